import { Callout } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { formatRange, formatValue, NO_VALUE } from 'tessera-esg/registry';
import { submissionsApi, type Review } from '../../../contract/submissions';
import { Loaded } from '../../ui/States';
import { useCall } from '../../ui/use-call';
import { messages } from './messages';
import { Facts, Panel } from './Panel';
import { SimilarNames } from './SimilarNames';

const tonnes = (value: number | null): string => formatValue(value, 'tCO2e');

/** The supplier's figure beside the estimate that it replaces. */
export function Effect({ review, figure }: { review: Review; figure: number }): ReactNode {
  const call = useCall(submissionsApi.estimate, { params: { id: review.id } }, { staleTime: 0 });
  const replaces = review.state === 'accepted' ? messages.hasReplaced : messages.willReplace;
  const help = call.data && (call.data.estimate === null ? messages.noEstimate : replaces);
  return (
    <Panel title={messages.effect} help={help}>
      <Loaded call={call}>
        {({ estimate }) => {
          const change = figure - (estimate ?? 0);
          return (
            <Facts
              look="large"
              facts={[
                [messages.estimate, estimate === null ? NO_VALUE : tonnes(estimate)],
                [messages.figure, tonnes(figure)],
                // Beside other figures of the supplier's, this is not what changes.
                [
                  messages.difference,
                  review.overlaps.length === 0 && `${change > 0 ? '+' : ''}${tonnes(change)}`,
                ],
              ]}
            />
          );
        }}
      </Loaded>
      <SimilarNames supplierId={review.supplierId} similar={call.data?.similar ?? []} />
      {review.overlaps.map(({ id, event, from, to, prevails }) => (
        <Callout key={id} intent="warning" icon={null} compact>
          <bdi>{messages.overlap(event, formatRange([from, to]), prevails)}</bdi>
        </Callout>
      ))}
    </Panel>
  );
}

import { Button, Callout, Spinner } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { checkMessages } from '../../../../contract/data-set-checks';
import type { DataSetStatus } from '../../../../contract/data-sets';
import { messages as ui } from '../../../ui/messages';
import { Section } from '../Section';
import { useKeepOlder } from '../use-steps';
import { qualityMessages as messages } from './messages';
import { Outliers } from './Outliers';
import { Overlaps } from './Overlaps';
import type { Checking } from './use-checks';

export const OVERLAPS_ID = 'overlaps';

interface Props {
  status: DataSetStatus;
  checking: Checking;
}

/** How the file sits with the data that is already there. */
export function PreviewChecks({ status, checking: { call, choice, choose } }: Props): ReactNode {
  const keepOlder = useKeepOlder(status);
  const checks = call.data;
  if (!checks && call.error) {
    return (
      <Callout intent="danger" icon={null} role="alert" className="callout-row">
        <bdi>{`${messages.checkFailed} ${call.error.message}`}</bdi>
        <Button size="small" text={ui.retry} onClick={() => void call.refetch()} />
      </Callout>
    );
  }
  if (!checks) {
    return (
      <div className="row muted state-loading" role="status">
        <Spinner size={16} intent="primary" aria-label={ui.loading} />
        {messages.checking}
      </div>
    );
  }
  const { replaces, overlaps } = checks;
  return (
    <>
      {replaces && (
        <Callout icon={null} role="status" className="callout-row">
          <bdi>{messages.replacing(checkMessages.nameOf(replaces), replaces.records)}</bdi>
          <Button
            size="small"
            text={messages.doNotReplace}
            loading={keepOlder.isPending}
            onClick={() => keepOlder.mutate(undefined)}
          />
        </Callout>
      )}
      {overlaps.length > 0 && (
        <div id={OVERLAPS_ID}>
          <Section title={messages.overlaps} help={messages.overlapsHelp} tone="doubt">
            <Overlaps overlaps={overlaps} choice={choice} onChoice={choose} />
          </Section>
        </div>
      )}
      <Outliers status={status} checks={checks} />
    </>
  );
}

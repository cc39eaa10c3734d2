import { Button, Callout } from '@blueprintjs/core';
import { Inbox } from '@blueprintjs/icons';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { formatDate, formatRange } from 'tessera-esg/registry';
import { submissionsApi, type Review } from '../../../contract/submissions';
import { Page } from '../../ui/Page';
import { paths } from '../../ui/paths';
import { useServices } from '../../ui/services';
import { Empty, Loaded } from '../../ui/States';
import { useCall, useRefresh } from '../../ui/use-call';
import { CommentDialog, type WayBack } from './CommentDialog';
import { Effect } from './Effect';
import { messages } from './messages';
import { Facts, Panel } from './Panel';
import { EarlierRounds, RoundDetails } from './Rounds';
import { RequestTag } from './RequestTag';

function Decisions({ review }: { review: Review }): ReactNode {
  const { api, notices } = useServices();
  const refresh = useRefresh();
  const [way, setWay] = useState<WayBack>();
  const { id, revision, state } = review;
  const accept = useMutation({
    mutationFn: () => api(submissionsApi.accept, { params: { id }, body: { revision } }),
    onSuccess: () => notices.success(messages.accepted),
    onError: (error) => notices.error(error.message),
    // New records change every chart.
    onSettled: () => refresh(),
  });
  return (
    <>
      {state === 'submitted' && (
        <>
          <Button
            text={messages.sendBack.open}
            disabled={accept.isPending}
            onClick={() => setWay('sendBack')}
          />
          <Button
            intent="primary"
            text={messages.accept}
            loading={accept.isPending}
            onClick={() => accept.mutate()}
          />
        </>
      )}
      {state === 'accepted' && (
        <Button text={messages.reopen.open} onClick={() => setWay('reopen')} />
      )}
      {way && <CommentDialog review={review} way={way} onClose={() => setWay(undefined)} />}
    </>
  );
}

function Submission({ review }: { review: Review }): ReactNode {
  const { state, from, to, deadline, dataSet } = review;
  const [latest, ...earlier] = review.rounds;
  const setAside = dataSet?.state !== 'completed' && dataSet;
  const source = submissionsApi.evidence;
  return (
    <>
      <Facts
        facts={[
          [messages.period, formatRange([from, to])],
          [messages.deadline, formatDate(deadline)],
          [messages.status, <RequestTag key="state" {...review} />],
        ]}
      />
      {!review.isAttached && (
        <Callout icon={null} role="status">
          <bdi>{messages.detached}</bdi>
        </Callout>
      )}
      {setAside && (
        <Callout intent="warning" icon={null} role="status">
          <bdi>{messages.notCounted(setAside.fileName, setAside.state)}</bdi>
        </Callout>
      )}
      {latest?.attributed && state !== 'returned' && !setAside && (
        <Effect review={review} figure={Number(latest.attributed)} />
      )}
      {latest ? (
        <Panel title={messages.figures} help={latest.attributed ? undefined : messages.noEmissions}>
          <RoundDetails round={latest} source={source} />
        </Panel>
      ) : (
        <div className="card">
          <Empty
            icon={<Inbox size={20} />}
            title={messages.nothingYet}
            description={messages.nothingYetHelp}
          />
        </div>
      )}
      <EarlierRounds rounds={earlier} source={source} />
    </>
  );
}

export function ReviewPage(): ReactNode {
  const params = { id: Number(useParams().submissionId) };
  // What is accepted must be what was read, so it never changes under the reader.
  const call = useCall(
    submissionsApi.review,
    { params },
    { gcTime: 0, refetchOnWindowFocus: false },
  );
  const review = call.data;
  return (
    <Page
      title={review?.supplierName ?? messages.submission}
      trail={[{ label: messages.management }, { label: messages.partners, to: paths.submissions }]}
      description={review && <bdi>{review.event}</bdi>}
      actions={review && <Decisions review={review} />}
    >
      <Loaded call={call}>{(loaded) => <Submission review={loaded} />}</Loaded>
    </Page>
  );
}

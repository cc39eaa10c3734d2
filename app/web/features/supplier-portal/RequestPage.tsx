import { Button, Callout } from '@blueprintjs/core';
import { Office } from '@blueprintjs/icons';
import { lazy, Suspense, useEffect, type ReactNode } from 'react';
import { useParams, useSearchParams } from 'react-router-dom';
import { formatDate, formatRange } from 'tessera-esg/registry';
import {
  portalApi,
  requestLink,
  submissionMessages,
  type OwnRequest,
} from '../../../contract/submissions';
import { Page } from '../../ui/Page';
import { paths } from '../../ui/paths';
import { Empty, Loaded, Loading } from '../../ui/States';
import { useCall } from '../../ui/use-call';
import { useUser } from '../../ui/user';
import { useSwitchOrganisation } from '../accounts';
import { EarlierRounds, Facts, Panel, RoundDetails, RequestTag } from '../submissions';
import { AnswerForm } from './AnswerForm';
import { messages } from './messages';

/** The stepper is large, and most suppliers type their figures. */
const SheetSteps = lazy(async () => ({ default: (await import('./sheet/SheetSteps')).SheetSteps }));

function Standing({ request }: { request: OwnRequest }): ReactNode {
  const { name } = useUser().organisation;
  const { state, isExpired, deadline, rounds } = request;
  return (
    <>
      {isExpired && (
        <Callout intent="danger" icon={null} role="status">
          <bdi>{submissionMessages.expired(deadline, name)}</bdi>
        </Callout>
      )}
      {state === 'returned' && (
        <Callout intent="warning" icon={null} role="status" className="request-words">
          <strong>
            <bdi>{messages.returned(name)}</bdi>
          </strong>
          <p>
            <bdi>{rounds[0]?.comment}</bdi>
          </p>
        </Callout>
      )}
      {(state === 'submitted' || state === 'accepted') && (
        <Callout intent="success" icon={null} role="status">
          <bdi>{state === 'accepted' ? messages.accepted(name) : messages.awaiting(name)}</bdi>
        </Callout>
      )}
    </>
  );
}

function Request({ request }: { request: OwnRequest }): ReactNode {
  const [search] = useSearchParams();
  const { state, isExpired, from, to, deadline, description, rounds } = request;
  const isSent = state === 'submitted' || state === 'accepted';
  const isOpen = !isSent && !isExpired;
  const hasSheet = isOpen && search.has('sheet');
  useEffect(() => {
    scrollTo(0, 0);
  }, [state, hasSheet]);
  if (hasSheet) {
    return (
      <Suspense fallback={<Loading />}>
        <SheetSteps request={request} />
      </Suspense>
    );
  }
  return (
    <>
      {description && (
        <p className="request-words">
          <bdi>{description}</bdi>
        </p>
      )}
      <Facts
        facts={[
          [messages.period, formatRange([from, to])],
          [messages.deadline, formatDate(deadline)],
          [messages.status, <RequestTag key="state" {...request} />],
        ]}
      />
      <Standing request={request} />
      {isOpen && <AnswerForm key={request.id} request={request} />}
      {isSent && rounds[0] && (
        <Panel title={messages.submittedFigures}>
          <RoundDetails round={rounds[0]} source={portalApi.evidence} />
        </Panel>
      )}
      <EarlierRounds rounds={rounds.slice(Number(isSent))} source={portalApi.evidence} />
    </>
  );
}

export function RequestPage(): ReactNode {
  const id = Number(useParams().requestId);
  const [search] = useSearchParams();
  const { organisation, organisations } = useUser();
  const switchTo = useSwitchOrganisation();
  // A link in a mail names its organisation, which the session may not.
  const other = organisations.find(
    (one) => one.id !== organisation.id && String(one.id) === search.get('organisation'),
  );
  const call = useCall(portalApi.request, { params: { id } }, { enabled: !other, gcTime: 0 });
  return (
    <Page
      title={call.data?.event ?? messages.request}
      trail={[{ label: messages.requests, to: paths.supplierPortal }]}
    >
      {other ? (
        <div className="card">
          <Empty icon={<Office size={20} />} title={messages.ofAnother(other.name)}>
            <Button
              intent="primary"
              text={messages.switchTo(other.name)}
              onClick={() => switchTo({ id: other.id, to: requestLink(id) })}
            />
          </Empty>
        </div>
      ) : (
        <Loaded call={call}>{(request) => <Request request={request} />}</Loaded>
      )}
    </Page>
  );
}

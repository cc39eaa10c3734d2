import { Button, Callout } from '@blueprintjs/core';
import { Disable, Time } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { Outlet } from 'react-router-dom';
import { supplierEventsFor } from '../../../../../machines/supplier-approval';
import { supplierRegistrationApi, type Standing } from '../../../../contract/supplier-registration';
import { LinkButton } from '../../../ui/LinkButton';
import { Page } from '../../../ui/Page';
import { paths } from '../../../ui/paths';
import { Empty, Loaded } from '../../../ui/States';
import { useCall } from '../../../ui/use-call';
import { useUser } from '../../../ui/user';
import { messages } from '../messages';
import { useOwnStep } from './use-own-step';

const LOOK_AGAIN_MS = 15_000;

/** Opens the routes inside it to an approved supplier, and tells any other where it stands. */
export function StandingGate(): ReactNode {
  const call = useCall(
    supplierRegistrationApi.standing,
    {},
    {
      refetchOnWindowFocus: 'always',
      refetchInterval: ({ state }) => state.data?.state === 'pending_approval' && LOOK_AGAIN_MS,
    },
  );
  return (
    <Loaded call={call}>
      {(standing) => (standing.state === 'approved' ? <Outlet /> : <NotApproved {...standing} />)}
    </Loaded>
  );
}

function wordsFor(
  { state, reason }: Standing,
  organisation: string,
): { title: string; description: ReactNode } {
  const words = messages.standing;
  if (state === 'pending_approval')
    return { title: words.pending(organisation), description: words.pendingHelp };
  if (state === 'rejected')
    return {
      title: words.rejected(organisation),
      description: <bdi className="supplier-reason">{reason}</bdi>,
    };
  return { title: words.detached(organisation), description: words.detachedHelp };
}

function NotApproved(standing: Standing): ReactNode {
  const { clientName } = useUser();
  const apply = useOwnStep('register');
  const mayApply = supplierEventsFor(standing.state, 'supplier', true).includes('register');
  return (
    <Page title={messages.portal} trail={[{ label: standing.name }]}>
      {apply.error && (
        <Callout intent="danger" icon={null} compact role="alert">
          {apply.error.message}
        </Callout>
      )}
      <div className="card">
        <Empty
          icon={mayApply ? <Disable size={20} /> : <Time size={20} />}
          {...wordsFor(standing, clientName)}
        >
          <LinkButton to={paths.supplierCompany} text={messages.editProfile} />
          {mayApply && (
            <Button
              intent="primary"
              text={messages.applyAgain}
              loading={apply.isPending}
              onClick={() => apply.mutate()}
            />
          )}
        </Empty>
      </div>
    </Page>
  );
}

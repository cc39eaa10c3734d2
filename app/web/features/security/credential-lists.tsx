import { Button, Tag } from '@blueprintjs/core';
import { Key } from '@blueprintjs/icons';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { securityApi, type ListedSession } from '../../../contract/security';
import type { Column } from '../../ui/DataTable';
import { Confirm } from '../../ui/Modal';
import { formatMoment } from '../../ui/moments';
import { ServerList } from '../../ui/ServerList';
import { useServices } from '../../ui/services';
import { Empty } from '../../ui/States';
import { useRefresh } from '../../ui/use-call';
import { useUser } from '../../ui/user';
import { messages } from './messages';
import { NewTokenDialog } from './NewTokenDialog';

export function Sessions(): ReactNode {
  const { api, notices } = useServices();
  const refresh = useRefresh();
  const endOthers = useMutation({
    mutationFn: () => api(securityApi.endOtherSessions, {}),
    onSuccess: () => notices.success(messages.endedOthers),
    onError: (error) => notices.error(error.message),
    onSettled: () => refresh(securityApi.sessions),
  });
  return (
    <CredentialList kind="sessions" help={messages.sessionsHelp}>
      <Button
        text={messages.endOthers}
        loading={endOthers.isPending}
        onClick={() => endOthers.mutate()}
      />
    </CredentialList>
  );
}

export function Tokens(): ReactNode {
  const [isAdding, setAdding] = useState(false);
  return (
    <CredentialList kind="tokens" help={messages.tokensHelp}>
      <Button text={messages.newToken} onClick={() => setAdding(true)} />
      {isAdding && <NewTokenDialog onClose={() => setAdding(false)} />}
    </CredentialList>
  );
}

interface CredentialListProps {
  kind: 'sessions' | 'tokens';
  help: string;
  /** The button beside its heading. */
  children: ReactNode;
}

function CredentialList({ kind, help, children }: CredentialListProps): ReactNode {
  const { timeZone } = useUser().organisation;
  const moment = (iso: string | null): ReactNode => (
    <bdi>{iso ? formatMoment(iso, timeZone) : messages.never}</bdi>
  );
  const columns: Column<ListedSession>[] = [
    {
      title: kind === 'tokens' ? messages.name : messages.device,
      cell: ({ name, address }) => (
        <>
          <bdi>{name || messages.unknownDevice}</bdi> <bdi className="muted">{address}</bdi>
        </>
      ),
    },
    { title: messages.organisation, minor: true, cell: (row) => <bdi>{row.organisation}</bdi> },
    { title: messages.lastUsed, sort: 'usedAt', cell: (row) => moment(row.usedAt) },
    {
      title: messages.expires,
      sort: 'expiresAt',
      minor: true,
      cell: (row) => moment(row.expiresAt),
    },
    {
      title: messages.actions,
      hideTitle: true,
      align: 'end',
      cell: (row) => (row.isCurrent ? <Tag minimal>{messages.current}</Tag> : <Revoke {...row} />),
    },
  ];
  return (
    <section className="stack credential-list">
      <div className="row">
        <div>
          <h2>{messages[kind]}</h2>
          <p className="muted">{help}</p>
        </div>
        {children}
      </div>
      <ServerList
        label={messages[kind]}
        endpoint={securityApi[kind]}
        read={(page) => page}
        columns={columns}
        rowKey={({ id }) => id}
        empty={<Empty icon={<Key size={20} />} title={messages.noTokens} />}
      />
    </section>
  );
}

function Revoke({ id, name: given }: ListedSession): ReactNode {
  const { api, notices } = useServices();
  const refresh = useRefresh();
  const [isAsking, setAsking] = useState(false);
  const name = given || messages.unknownDevice;
  const revoke = useMutation({
    mutationFn: () => api(securityApi.revoke, { params: { id } }),
    onSuccess: () => notices.success(messages.revoked),
    onError: (error) => notices.error(error.message),
    onSettled: () => refresh(securityApi.sessions, securityApi.tokens),
  });
  return (
    <>
      <Button
        size="small"
        text={messages.revoke}
        aria-label={messages.revokeOf(name)}
        onClick={() => setAsking(true)}
      />
      {isAsking && (
        <Confirm
          title={messages.revoke}
          question={messages.revokeQuestion(name)}
          action={messages.revoke}
          busy={revoke.isPending}
          onConfirm={() => revoke.mutate()}
          onCancel={() => setAsking(false)}
        />
      )}
    </>
  );
}

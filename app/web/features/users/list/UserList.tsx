import { Button, Callout, HTMLSelect } from '@blueprintjs/core';
import { More, People } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { formatDate, todayIn } from 'tessera-esg/registry';
import { accountsApi } from '../../../../contract/accounts';
import { PLACE_KINDS } from '../../../../contract/catalogue';
import { MEMBERSHIPS, usersApi, type ListedUser } from '../../../../contract/users';
import type { Column } from '../../../ui/DataTable';
import { ServerList } from '../../../ui/ServerList';
import { Empty } from '../../../ui/States';
import { useCall } from '../../../ui/use-call';
import { useUser } from '../../../ui/user';
import { holdsAll } from '../access/listed';
import { Avatar } from '../Avatar';
import { messages } from '../messages';
import { userPaths } from '../user-paths';
import { StatusTag } from './StatusTag';
import { UserMenu } from './UserMenu';

function accessOf({ permissions, roles, groups }: ListedUser): string {
  if (holdsAll(permissions)) return messages.administrator;
  const own = roles.length > 0 ? [messages.ownPermissions(roles.length)] : [];
  return [...groups.map(({ name }) => name), ...own].join(', ') || messages.noPermissions;
}

function dataOf({ restrictions, permissions }: ListedUser): string {
  const limits = PLACE_KINDS.flatMap((kind) => {
    const places = restrictions[kind]?.length;
    return places ? [messages.placeCount[kind](places)] : [];
  });
  return limits.join(', ') || (permissions.length > 0 ? messages.allData : '');
}

const columnsFor = (timeZone: string): Column<ListedUser>[] => [
  {
    title: messages.name,
    sort: 'name',
    cell: (user) => (
      <div className="person">
        <Avatar of={user} />
        <div>
          <Link to={userPaths.edit(user.id)}>
            <bdi>{user.displayName}</bdi>
          </Link>
          <bdi className="muted">{user.email}</bdi>
        </div>
      </div>
    ),
  },
  {
    title: messages.jobTitle,
    sort: 'jobTitle',
    minor: true,
    cell: ({ employeeData }) => <bdi>{employeeData.jobTitle}</bdi>,
  },
  { title: messages.access, minor: true, cell: (user) => <bdi>{accessOf(user)}</bdi> },
  { title: messages.data, minor: true, cell: (user) => <bdi>{dataOf(user)}</bdi> },
  { title: messages.status, sort: 'membership', cell: (user) => <StatusTag user={user} /> },
  {
    title: messages.added,
    sort: 'createdAt',
    minor: true,
    cell: ({ createdAt }) => (
      <bdi className="one-line">{formatDate(todayIn(timeZone, new Date(createdAt)))}</bdi>
    ),
  },
  {
    title: messages.actions,
    hideTitle: true,
    align: 'end',
    cell: (user) => (
      <UserMenu user={user}>
        <Button variant="minimal" icon={<More />} aria-label={messages.more(user.displayName)} />
      </UserMenu>
    ),
  },
];

export function UserList(): ReactNode {
  const { timeZone } = useUser().organisation;
  const [search, setSearch] = useSearchParams();
  const groups = useCall(accountsApi.groups, {}).data?.groups ?? [];
  const requests = useCall(usersApi.list, { query: { membership: 'requested', pageSize: 1 } });
  const waiting = requests.data?.total ?? 0;
  const membership = MEMBERSHIPS.find((each) => each === search.get('membership'));
  const group = search.get('group') ?? undefined;
  const narrow = (name: string, value: string): void => {
    const kept = Object.entries({ membership, group, [name]: value });
    setSearch(
      kept.flatMap(([key, set]): [string, string][] => (set ? [[key, set]] : [])),
      { replace: true },
    );
  };
  return (
    <>
      {waiting > 0 && membership !== 'requested' && (
        <Callout intent="warning" icon={null} compact className="row user-requests">
          {messages.waiting(waiting)}
          <Link to="?membership=requested">{messages.showThem}</Link>
        </Callout>
      )}
      <ServerList
        label={messages.people}
        endpoint={usersApi.list}
        read={(page) => page}
        columns={columnsFor(timeZone)}
        rowKey={({ id }) => id}
        empty={<Empty icon={<People size={20} />} title={messages.nobody} />}
        filter={{ membership, group }}
        controls={
          <>
            <HTMLSelect
              aria-label={messages.status}
              value={membership ?? ''}
              onChange={({ target }) => narrow('membership', target.value)}
              options={[
                { value: '', label: messages.anyStatus },
                ...MEMBERSHIPS.map((value) => ({ value, label: messages.memberships[value] })),
              ]}
            />
            <HTMLSelect
              className="group-filter"
              aria-label={messages.group}
              value={group ?? ''}
              onChange={({ target }) => narrow('group', target.value)}
              options={[
                { value: '', label: messages.anyGroup },
                ...groups.map(({ id, name }) => ({ value: id, label: name })),
              ]}
            />
          </>
        }
      />
    </>
  );
}

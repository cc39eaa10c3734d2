import { Button } from '@blueprintjs/core';
import { CaretDown } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { Navigate, useNavigate, useParams } from 'react-router-dom';
import { idOf } from '../../../../contract/endpoint';
import { userGroupsApi } from '../../../../contract/user-groups';
import { usersApi, type ManagedUser } from '../../../../contract/users';
import { Page } from '../../../ui/Page';
import { paths } from '../../../ui/paths';
import { Loaded } from '../../../ui/States';
import { useCall } from '../../../ui/use-call';
import { StatusTag } from '../list/StatusTag';
import { UserMenu } from '../list/UserMenu';
import { messages } from '../messages';
import { UserForm } from './UserForm';

const TRAIL = [{ label: messages.management }, { label: messages.users, to: paths.users }];

function WithChoices({ user }: { user?: ManagedUser }): ReactNode {
  const [groupsCall, filtersCall] = [
    useCall(userGroupsApi.list, {}),
    useCall(usersApi.filters, {}),
  ];
  return (
    <Loaded call={groupsCall}>
      {({ groups }) => (
        <Loaded call={filtersCall}>
          {({ filters }) => <UserForm user={user} groups={groups} filters={filters} />}
        </Loaded>
      )}
    </Loaded>
  );
}

function EditUser({ id }: { id: number }): ReactNode {
  // An edit never starts from a copy that was kept from an earlier visit.
  const call = useCall(usersApi.get, { params: { id } }, { gcTime: 0 });
  const navigate = useNavigate();
  const user = call.data;
  const leave = (): void => void navigate(paths.users, { state: { isDone: true } });
  return (
    <Page
      title={user?.displayName ?? messages.editUser}
      trail={TRAIL}
      actions={
        user && (
          <>
            <StatusTag user={user} />
            <UserMenu user={user} account={user} onGone={leave}>
              <Button text={messages.actions} endIcon={<CaretDown />} />
            </UserMenu>
          </>
        )
      }
    >
      <Loaded call={call}>{(loaded) => <WithChoices user={loaded} />}</Loaded>
    </Page>
  );
}

/** Adds someone, or edits the one whose id is in the address. */
export function UserPage(): ReactNode {
  const { id } = useParams();
  if (id === undefined) {
    return (
      <Page title={messages.addUser} trail={TRAIL}>
        <WithChoices />
      </Page>
    );
  }
  if (!idOf('user').isValidSync(id)) return <Navigate to="/404" replace />;
  return <EditUser key={id} id={Number(id)} />;
}

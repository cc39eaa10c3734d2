import { Menu, MenuDivider, MenuItem } from '@blueprintjs/core';
import { Download, Edit, Key } from '@blueprintjs/icons';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactElement, type ReactNode } from 'react';
import { urlOf } from '../../../../contract/client';
import { usersApi, type ListedUser, type ManagedUser } from '../../../../contract/users';
import { Dropdown } from '../../../ui/Dropdown';
import { MenuLink } from '../../../ui/MenuLink';
import { useServices } from '../../../ui/services';
import { useRefresh } from '../../../ui/use-call';
import { useUser } from '../../../ui/user';
import { ConfirmChange } from '../../../ui/ConfirmChange';
import { messages } from '../messages';
import { userPaths } from '../user-paths';
import { ERASE, NEXT_STEPS, REMOVE_FACTOR, type UserAction } from './actions';
import { PasswordDialog } from './PasswordDialog';

interface UserMenuProps {
  user: ListedUser;
  /** On the user's own page, which knows of their account too. */
  account?: Pick<ManagedUser, 'accountLock' | 'hasSecondFactor'>;
  onGone?: () => void;
  children: ReactElement;
}

export function UserMenu({ user, account, onGone, children }: UserMenuProps): ReactNode {
  const { api, notices } = useServices();
  const refresh = useRefresh();
  const isSelf = useUser().id === user.id;
  const [asking, setAsking] = useState<UserAction>();
  const [setsPassword, setSetsPassword] = useState(false);
  const request = { params: { id: user.id } };
  const act = useMutation({
    mutationFn: (action: UserAction) => action.run(api, request),
    onSuccess(_answer, { done, removes }) {
      notices.success(done);
      setAsking(undefined);
      if (removes) onGone?.();
      void refresh();
    },
    onError: (error, { question }) => question ?? notices.error(error.message),
  });
  if (!user.canManage && user.membership !== 'requested') return null;

  const item = (action: UserAction): ReactNode => (
    <MenuItem
      key={action.label}
      icon={action.icon}
      text={action.label}
      intent={action === ERASE ? 'danger' : 'none'}
      onClick={() => {
        act.reset();
        if (action.question) setAsking(action);
        else act.mutate(action);
      }}
    />
  );
  const mayReset = account && !account.accountLock && !isSelf;
  const hasJoined = user.membership === 'active' || user.membership === 'inactive';
  const menu = (
    <Menu>
      {!account && <MenuLink icon={<Edit />} text={messages.edit} to={userPaths.edit(user.id)} />}
      {NEXT_STEPS[user.membership].map(item)}
      {mayReset && (
        <MenuItem
          icon={<Key />}
          text={messages.setPassword}
          onClick={() => setSetsPassword(true)}
        />
      )}
      {mayReset && account.hasSecondFactor && item(REMOVE_FACTOR)}
      {hasJoined && (
        <>
          <MenuDivider />
          <MenuItem
            icon={<Download />}
            text={messages.exportData}
            href={urlOf(usersApi.exportData, request)}
            download
          />
          {item(ERASE)}
        </>
      )}
    </Menu>
  );
  return (
    <>
      <Dropdown content={menu}>{children}</Dropdown>
      {asking?.question && (
        <ConfirmChange
          action={asking.label}
          question={asking.question(user.displayName)}
          change={act}
          onConfirm={() => act.mutate(asking)}
          onCancel={() => setAsking(undefined)}
        />
      )}
      {setsPassword && <PasswordDialog user={user} onClose={() => setSetsPassword(false)} />}
    </>
  );
}

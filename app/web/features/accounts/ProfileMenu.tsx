import { Menu, MenuDivider, MenuItem } from '@blueprintjs/core';
import {
  Cog,
  Control,
  Home,
  Lightbulb,
  LogOut,
  Office,
  People,
  Person,
  Tick,
} from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { can } from '../../../contract/permissions';
import { Dropdown } from '../../ui/Dropdown';
import { MenuLink } from '../../ui/MenuLink';
import { paths } from '../../ui/paths';
import { ThemeChooser } from '../../ui/ThemeChooser';
import { useUser } from '../../ui/user';
import { messages } from './messages';
import { useSignOut, useSwitchOrganisation } from './session';

interface ProfileMenuProps {
  /** Only the admin area has a tutorial, and with it the profile and the directory. */
  onTutorial?: () => void;
  settings?: string;
}

export function ProfileMenu({ onTutorial, settings = paths.account }: ProfileMenuProps): ReactNode {
  const user = useUser();
  const signOut = useSignOut();
  const switchTo = useSwitchOrganisation();
  const initials = [user.firstName, user.lastName].map((name) => [...name][0] ?? '').join('');

  const menu = (
    <div className="profile-menu">
      <div className="profile-who">
        <strong className="one-line">{user.displayName}</strong>
        <span className="one-line muted">{user.email}</span>
      </div>
      <Menu>
        {user.organisations.length > 1 && (
          <>
            {user.organisations
              .toSorted((a, b) => a.id - b.id)
              .map(({ id, name }) => (
                <MenuItem
                  key={id}
                  icon={id === user.organisation.id ? <Tick /> : <Office />}
                  aria-current={id === user.organisation.id}
                  text={name}
                  onClick={() => switchTo({ id, to: '/' })}
                />
              ))}
            <MenuDivider />
          </>
        )}
        {onTutorial && (
          <>
            <MenuLink icon={<Person />} text={messages.profile} to={paths.profile} />
            <MenuLink icon={<People />} text={messages.directory} to={paths.directory} />
            <MenuLink icon={<Home />} text={messages.hub} to={paths.hub} />
          </>
        )}
        {!onTutorial && can(user.roles, 'admin-portal-access') && (
          <MenuLink icon={<Control />} text={messages.adminArea} to={paths.home} />
        )}
        <MenuLink icon={<Cog />} text={messages.settings} to={settings} />
        {onTutorial && (
          <MenuItem icon={<Lightbulb />} text={messages.tutorial} onClick={onTutorial} />
        )}
        <MenuItem
          icon={<LogOut className="mirrored" />}
          text={messages.logout}
          onClick={() => signOut()}
        />
      </Menu>
      <div className="profile-theme">
        <ThemeChooser size="small" />
      </div>
    </div>
  );
  return (
    <Dropdown content={menu}>
      <button
        type="button"
        className="avatar"
        aria-label={messages.profileMenu}
        data-initials={user.photoURL ? '' : initials}
      >
        {user.photoURL && <img src={user.photoURL} alt="" />}
      </button>
    </Dropdown>
  );
}

import { Menu, MenuDivider } from '@blueprintjs/core';
import { LayoutGrid, ShoppingCart } from '@blueprintjs/icons';
import { Fragment, type ReactNode } from 'react';
import { can, type Permission } from '../../contract/permissions';
import { Dropdown } from '../ui/Dropdown';
import { MenuLink } from '../ui/MenuLink';
import { paths } from '../ui/paths';
import { useUser } from '../ui/user';
import { messages } from './messages';
import { STUDIOS } from './navigation';

/** Whoever holds one of these has the Social Studio already, so has nothing to buy. */
const SOCIAL_STUDIO: Permission[] = [
  'manage_content',
  'manage_interest_groups',
  'manage_communications',
  'manage_settings',
];

export function ToolsMenu(): ReactNode {
  const { roles } = useUser();
  const menu = (
    <Menu>
      {STUDIOS.map(({ title, items }) => (
        <Fragment key={title}>
          <MenuDivider title={title} />
          {items.map(({ label, to, icon, needs }) => (
            <MenuLink key={to} to={to} icon={icon} text={label} disabled={!can(roles, needs)} />
          ))}
        </Fragment>
      ))}
      <MenuDivider />
      <MenuLink
        to={paths.pricing}
        icon={<ShoppingCart />}
        text={messages.buy}
        disabled={can(roles, SOCIAL_STUDIO)}
      />
    </Menu>
  );
  return (
    <Dropdown content={menu} className="tools-menu">
      <button type="button" className="band-button band-icon" aria-label={messages.tools}>
        <LayoutGrid size={14} />
      </button>
    </Dropdown>
  );
}

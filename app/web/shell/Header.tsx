import { Drawer } from '@blueprintjs/core';
import { Menu } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { ProfileMenu } from '../features/accounts';
import { DateRangeSelector } from '../features/date-range';
import { useAppearance } from '../ui/appearance';
import { Logo } from '../ui/Logo';
import { paths } from '../ui/paths';
import { useUser } from '../ui/user';
import { messages } from './messages';
import { NavLinks } from './NavLinks';
import { ToolsMenu } from './ToolsMenu';

const DRAWER_WIDTH = 280;

export function Header(): ReactNode {
  const { clientName } = useUser();
  const { direction } = useAppearance();
  const [drawerOpen, setDrawerOpen] = useState(false);
  const closeDrawer = (): void => setDrawerOpen(false);
  return (
    <header className="header">
      <button
        type="button"
        className="band-button band-icon drawer-button"
        aria-label={messages.openNavigation}
        onClick={() => setDrawerOpen(true)}
      >
        <Menu />
      </button>
      <Link to={paths.home} className="header-logo" aria-label={messages.home}>
        <Logo />
      </Link>
      <NavLinks className="header-nav" />
      <div className="header-end">
        <DateRangeSelector />
        <ToolsMenu />
        <bdi className="client-name one-line">{clientName}</bdi>
        <ProfileMenu />
      </div>
      <Drawer
        isOpen={drawerOpen}
        onClose={closeDrawer}
        title={clientName}
        size={DRAWER_WIDTH}
        position={direction === 'rtl' ? 'right' : 'left'}
      >
        <NavLinks className="drawer-nav" onFollow={closeDrawer} />
      </Drawer>
    </header>
  );
}

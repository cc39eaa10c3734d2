import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { ProfileMenu } from '../features/accounts';
import { DateRangeSelector } from '../features/date-range';
import { Bell } from '../features/notifications';
import { PaletteButton } from '../features/palette';
import { Logo } from '../ui/Logo';
import { paths } from '../ui/paths';
import { useUser } from '../ui/user';
import { ClientLogo } from './ClientLogo';
import { messages } from './messages';
import { screensFor } from './navigation';
import { SideDrawer } from './SideDrawer';
import { ToolsMenu } from './ToolsMenu';
import { TopNav } from './TopNav';

export function Header({ onTutorial }: { onTutorial: () => void }): ReactNode {
  const { roles } = useUser();
  return (
    <header className="header">
      <SideDrawer />
      <Link to={paths.home} className="header-logo" aria-label={messages.home}>
        <Logo />
      </Link>
      <TopNav />
      <div className="header-end">
        <DateRangeSelector />
        <PaletteButton screens={screensFor(roles)} />
        <Bell />
        <ToolsMenu />
        <ClientLogo />
        <ProfileMenu onTutorial={onTutorial} />
      </div>
    </header>
  );
}

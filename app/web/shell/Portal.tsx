import type { ReactElement, ReactNode } from 'react';
import { Link, Navigate, Outlet, useLocation } from 'react-router-dom';
import type { Permission } from '../../contract/permissions';
import { ProfileMenu, SampleBanner, SessionGate } from '../features/accounts';
import { Bell } from '../features/notifications';
import { Logo } from '../ui/Logo';
import { ClientLogo } from './ClientLogo';
import { messages } from './messages';
import './portal.css';

/** An area outside the admin's, made for a phone first. */
export interface PortalPlan {
  home: string;
  admits(roles: Permission[]): boolean;
  links: { label: string; to: string; icon: ReactElement }[];
}

export function Portal({ plan: { home, admits, links } }: { plan: PortalPlan }): ReactNode {
  const { pathname } = useLocation();
  const settings = `${home}/account`;
  // Home comes first, and stands for whatever no other link leads to.
  const current = [...links.map(({ to }) => to), settings].findLast((to) =>
    pathname.startsWith(to),
  );
  const frame = (
    <div className="portal">
      <a className="skip-link" href="#content">
        {messages.skip}
      </a>
      <header className="header">
        <Link to={home} className="header-logo" aria-label={messages.home}>
          <Logo />
        </Link>
        <nav className="portal-nav" aria-label={messages.navigation}>
          {links.map(({ label, to, icon }) => (
            <Link key={to} to={to} aria-current={to === current ? 'page' : undefined}>
              {icon}
              {label}
            </Link>
          ))}
        </nav>
        <div className="header-end">
          <ClientLogo />
          <Bell />
          <ProfileMenu settings={settings} />
        </div>
      </header>
      <main id="content" tabIndex={-1}>
        <SampleBanner />
        <Outlet />
      </main>
    </div>
  );
  return (
    <SessionGate>
      {({ roles }) => (admits(roles) ? frame : <Navigate to="/401" replace />)}
    </SessionGate>
  );
}

import { Drawer } from '@blueprintjs/core';
import { Menu } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { NavLink } from 'react-router-dom';
import { useAppearance } from '../ui/appearance';
import { useUser } from '../ui/user';
import { ClientLogo } from './ClientLogo';
import { messages } from './messages';
import { sectionsFor } from './navigation';

const DRAWER_WIDTH = 280;

/** The navigation on a narrow screen, and its button. */
export function SideDrawer(): ReactNode {
  const { roles } = useUser();
  const { direction } = useAppearance();
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <button
        type="button"
        className="band-button band-icon drawer-button"
        aria-label={messages.openNavigation}
        onClick={() => setOpen(true)}
      >
        <Menu />
      </button>
      <Drawer
        isOpen={isOpen}
        onClose={close}
        title={<ClientLogo />}
        size={DRAWER_WIDTH}
        position={direction === 'rtl' ? 'right' : 'left'}
      >
        <nav className="drawer-nav" aria-label={messages.navigation}>
          {sectionsFor(roles).map(({ title, items }) => (
            <div key={title} role="group" aria-label={title}>
              <span className="eyebrow" aria-hidden>
                {title}
              </span>
              {items.map(({ label, to, icon }) => (
                <NavLink key={to} to={to} onClick={close}>
                  {icon}
                  {label}
                </NavLink>
              ))}
            </div>
          ))}
        </nav>
      </Drawer>
    </>
  );
}

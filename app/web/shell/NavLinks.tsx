import type { ReactNode } from 'react';
import { NavLink } from 'react-router-dom';
import { useUser } from '../ui/user';
import { messages } from './messages';
import { sectionsFor } from './navigation';

/** The same links serve the header and the side drawer. */
export function NavLinks({
  className,
  onFollow,
}: {
  className: string;
  onFollow?: () => void;
}): ReactNode {
  return (
    <nav className={className} aria-label={messages.navigation}>
      {sectionsFor(useUser().roles).map(({ title, items, menuOnly }) => (
        <div key={title} role="group" aria-label={title} data-menu-only={menuOnly}>
          <span className="eyebrow" aria-hidden>
            {title}
          </span>
          {items.map(({ label, to, icon, compact }) => (
            <NavLink
              key={to}
              to={to}
              end={compact}
              title={compact ? label : undefined}
              data-compact={compact}
              onClick={onFollow}
            >
              {icon}
              <span className="nav-label">{label}</span>
            </NavLink>
          ))}
        </div>
      ))}
    </nav>
  );
}

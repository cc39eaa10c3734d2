import { Menu } from '@blueprintjs/core';
import { ChevronDown } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { matchPath, NavLink, useLocation } from 'react-router-dom';
import { Dropdown } from '../ui/Dropdown';
import { MenuLink } from '../ui/MenuLink';
import { useUser } from '../ui/user';
import { messages } from './messages';
import { sectionsFor, type Destination } from './navigation';
import { useFirstRow } from './use-first-row';

/** Prominent screens are links for as long as they fit. The rest are in their section's menu. */
export function TopNav(): ReactNode {
  const sections = sectionsFor(useUser().roles);
  const links = sections.flatMap(({ items }) => items.filter(({ prominent }) => prominent));
  const [row, { fit, slack }] = useFirstRow(links.length);
  const shown = links.slice(0, fit);
  return (
    <nav className="header-nav" aria-label={messages.navigation}>
      <div ref={row} className="header-links">
        {links.map(({ label, to }, at) => (
          <NavLink key={to} to={to} className="header-link" data-overflows={at >= fit}>
            {label}
          </NavLink>
        ))}
      </div>
      <div className="header-menus" style={{ insetInlineStart: -slack }}>
        {sections.map(({ title, short, items }) => {
          const rest = items.filter((item) => !shown.includes(item));
          const label = rest.length < items.length ? messages.more : short;
          return (
            rest.length > 0 && <SectionMenu key={title} title={title} label={label} items={rest} />
          );
        })}
      </div>
    </nav>
  );
}

interface SectionMenuProps {
  title: string;
  label: string;
  items: Destination[];
}

function SectionMenu({ title, label, items }: SectionMenuProps): ReactNode {
  const { pathname } = useLocation();
  const current = items.find(({ to }) => matchPath({ path: to, end: false }, pathname));
  const menu = (
    <Menu aria-label={title} className="section-menu">
      {items.map((item) => (
        <MenuLink
          key={item.to}
          to={item.to}
          icon={item.icon}
          text={item.label}
          aria-current={item === current && 'page'}
        />
      ))}
    </Menu>
  );
  return (
    <Dropdown content={menu} placement="bottom-start">
      <button type="button" className={current ? 'header-link active' : 'header-link'}>
        {label}
        <ChevronDown size={12} />
      </button>
    </Dropdown>
  );
}

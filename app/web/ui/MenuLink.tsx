import { MenuItem, type MenuItemProps } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { useLinkClickHandler } from 'react-router-dom';

export function MenuLink({ to, ...item }: MenuItemProps & { to: string }): ReactNode {
  const follow = useLinkClickHandler<HTMLElement>(to);
  return <MenuItem {...item} href={to} onClick={follow} />;
}

import { Inbox } from '@blueprintjs/icons';
import type { RouteObject } from 'react-router-dom';
import { can } from '../../contract/permissions';
import { paths } from '../ui/paths';
import { messages } from './messages';
import { Portal, type PortalPlan } from './Portal';
import { screen } from './screen';

const home = paths.supplierPortal;

const SUPPLIER_PORTAL: PortalPlan = {
  home,
  admits: (roles) => can(roles, 'supplier-portal-access'),
  links: [{ label: messages.portal.requests, to: home, icon: <Inbox /> }],
};

export const supplierRoutes: RouteObject[] = [
  {
    element: <Portal plan={SUPPLIER_PORTAL} />,
    children: [screen(`${home}/account`, () => import('../features/security'), 'AccountPage')],
  },
];

import { Control, Inbox, Office } from '@blueprintjs/icons';
import type { RouteObject } from 'react-router-dom';
import { can } from '../../contract/permissions';
import { paths } from '../ui/paths';
import { messages } from './messages';
import { Portal, type PortalPlan } from './Portal';
import { screen } from './screen';

const views = (): Promise<typeof import('../features/supplier-views')> =>
  import('../features/supplier-views');
const home = paths.supplierPortal;

const SUPPLIER_PORTAL: PortalPlan = {
  home,
  admits: (roles) => can(roles, 'supplier-portal-access'),
  links: [
    { label: messages.portal.requests, to: home, icon: <Inbox /> },
    { label: messages.portal.views, to: paths.portalViews, icon: <Control /> },
    { label: messages.portal.company, to: paths.supplierCompany, icon: <Office /> },
  ],
};

const suppliers = (): Promise<typeof import('../features/suppliers')> =>
  import('../features/suppliers');

/** Only for a supplier whom the organisation has approved. */
const approvedRoutes: RouteObject[] = [
  screen(paths.portalViews, views, 'SupplierViewsPage'),
  screen(`${paths.portalViews}/:viewId`, views, 'SupplierViewPage'),
  screen(home, () => import('../features/supplier-portal'), 'RequestsPage'),
  screen(`${home}/requests/:requestId`, () => import('../features/supplier-portal'), 'RequestPage'),
];

export const supplierRoutes: RouteObject[] = [
  screen(paths.supplierRegistration, suppliers, 'RegistrationPage'),
  {
    element: <Portal plan={SUPPLIER_PORTAL} />,
    children: [
      {
        lazy: async () => ({ Component: (await suppliers()).StandingGate }),
        children: approvedRoutes,
      },
      screen(paths.supplierCompany, suppliers, 'CompanyPage'),
      screen(`${home}/account`, () => import('../features/security'), 'AccountPage'),
    ],
  },
];

import { Navigate, type RouteObject } from 'react-router-dom';
import { READS_AUDIT } from '../../contract/audit';
import { INSIGHT_NAMES, insightLink } from '../../contract/insights';
import { OPENS_MARKETPLACE } from '../../contract/marketplace';
import {
  OPENS_VIEWS,
  PAGES,
  SECTIONS,
  type PageName,
  type SectionName,
} from '../../contract/views';
import { SetupPage } from '../features/setup';
import { CorporatePage, StoredViewPage, SummaryPage, ViewListPage } from '../features/views';
import { paths } from '../ui/paths';
import { Loading } from '../ui/States';
import { AdminArea, needing } from './AdminArea';
import { hubRoutes, socialStudioRoutes } from './hub-routes';
import { MaintenancePage } from './MaintenancePage';
import { NoticePage } from './NoticePage';
import { PlansPage } from './PlansPage';
import { auditorRoute, reportRoutes } from './report-routes';
import { Root } from './Root';
import { screen } from './screen';
import { signInRoutes } from './sign-in-routes';
import { supplierRoutes } from './supplier-routes';

const redirect = (path: string, to: string): RouteObject => ({
  path,
  element: <Navigate to={to} replace />,
});

const corporate = (path: string, page: PageName): RouteObject =>
  needing(PAGES[page], { path, element: <CorporatePage page={page} /> });

const cards = (path: string, section: SectionName): RouteObject =>
  needing(SECTIONS[section], { path, element: <SummaryPage key={section} section={section} /> });

const shared = (path: string, embedded: boolean): RouteObject => ({
  path,
  async lazy() {
    const { SharedPage } = await import('../features/share-links');
    return { element: <SharedPage embedded={embedded} /> };
  },
});

const dataPages = (list: string, upload: string): RouteObject[] => [
  needing(
    'manage_datasets_read',
    screen(list, () => import('../features/data-sets'), 'DataSetListPage'),
  ),
  needing(
    'manage_datasets_write',
    screen(upload, () => import('../features/data-sets'), 'UploadPage'),
  ),
];

type UserScreen = keyof typeof import('../features/users');

const userPage = (path: string, name: UserScreen): RouteObject =>
  screen(path, () => import('../features/users'), name);

const adminRoutes: RouteObject[] = [
  redirect('/', paths.home),
  redirect('/user', paths.account),
  redirect('/user/management', paths.comingSoon),
  corporate(paths.home, 'dashboard'),
  corporate('/general/dashboard', 'dashboard'),
  corporate('/general/environment', 'environment'),
  corporate('/general/social', 'social'),
  corporate('/general/governance', 'governance'),
  corporate('/general/suppliers', 'suppliers'),
  corporate(paths.partnersDashboard, 'partners'),
  ...INSIGHT_NAMES.map((page) => corporate(insightLink(page), page)),
  needing(
    OPENS_MARKETPLACE,
    screen(paths.marketplace, () => import('../features/marketplace'), 'MarketplacePage'),
  ),
  cards(paths.bookmarks, 'bookmarks'),
  cards(paths.partner, 'partner'),
  cards(paths.supplierViews, 'supplier'),
  screen(paths.account, () => import('../features/security'), 'AccountPage'),
  userPage(paths.profile, 'ProfilePage'),
  userPage(paths.directory, 'DirectoryPage'),
  userPage(paths.directoryCards, 'DirectoryPage'),
  needing(
    'manage_users',
    userPage(paths.users, 'UsersPage'),
    userPage(`${paths.users}/add-user`, 'UserPage'),
    userPage(`${paths.users}/edit-user/:id`, 'UserPage'),
  ),
  ...dataPages(paths.dataSets, paths.upload),
  needing(
    'manage_datasets_read',
    screen(paths.carbon, () => import('../features/carbon'), 'CarbonPage'),
  ),
  needing(
    'manage_settings',
    screen(paths.organisation, () => import('../features/organisation'), 'OrganisationPage'),
  ),
  needing(
    READS_AUDIT,
    screen(paths.audit, () => import('../features/audit'), 'AuditPage'),
  ),
  redirect('/dashboard/calendar', paths.events),
  needing(
    'manage_events',
    screen(paths.events, () => import('../features/events'), 'CalendarPage'),
  ),
  reportRoutes,
  ...socialStudioRoutes,
  needing(
    'manage_suppliers',
    screen(
      `${paths.partners}/submissions/:submissionId`,
      () => import('../features/submissions'),
      'ReviewPage',
    ),
  ),
  needing(
    ['manage_suppliers', 'manage_events'],
    screen(paths.partners, () => import('../features/partners'), 'PartnersPage'),
  ),
  needing('manage_beta_features', ...dataPages(paths.betaDataSets, paths.betaUpload)),
  needing('insights_reports_read', { path: paths.views, Component: ViewListPage }),
  needing(
    OPENS_VIEWS,
    { path: `${paths.bookmarks}/:viewId`, Component: StoredViewPage },
    { path: `${paths.supplierViews}/:viewId`, Component: StoredViewPage },
  ),
];

export const routes: RouteObject[] = [
  {
    errorElement: <NoticePage notice={500} reloads />,
    Component: Root,
    HydrateFallback: Loading,
    children: [
      ...signInRoutes,
      { path: paths.setup, Component: SetupPage },
      shared(`${paths.shared}/:token`, false),
      shared(`${paths.embed}/:token`, true),
      auditorRoute,
      ...supplierRoutes,
      ...hubRoutes,
      ...([401, 404, 500] as const).map((notice) => ({
        path: `/${notice}`,
        element: <NoticePage notice={notice} />,
      })),
      { path: paths.comingSoon, element: <NoticePage notice="comingSoon" /> },
      { path: paths.maintenance, Component: MaintenancePage },
      { path: paths.pricing, element: <PlansPage step="pricing" /> },
      { path: paths.payment, element: <PlansPage step="payment" /> },
      { Component: AdminArea, children: adminRoutes },
      redirect('*', '/404'),
    ],
  },
];

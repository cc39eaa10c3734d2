export { BuildDashboardButton } from './BuildDashboardButton';
export { ViewListPage } from './ViewListPage';
export { CorporatePage, StoredViewPage } from './ViewPage';

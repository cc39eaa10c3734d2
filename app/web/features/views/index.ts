import './views.css';

export { BuildDashboardButton } from './BuildDashboardButton';
export { openViewAhead } from './open-ahead';
export { PartnersDashboard } from './PartnersDashboard';
export { SummaryPage } from './SummaryPage';
export { ViewListPage } from './ViewListPage';
export { CorporatePage, StoredViewPage } from './ViewPage';

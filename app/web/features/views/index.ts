import './views.css';

export { BuildDashboardButton } from './BuildDashboardButton';
export { PartnersDashboard } from './PartnersDashboard';
export { SummaryPage } from './SummaryPage';
export { ViewListPage } from './ViewListPage';
export { CorporatePage, StoredViewPage } from './ViewPage';

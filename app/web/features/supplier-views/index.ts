import './supplier-views.css';

export { PreviewButton, previewedAt, usePreviewed } from './Preview';
export { PreviewedDashboard } from './PreviewedDashboard';
export { SupplierViewPage } from './SupplierViewPage';
export { SupplierViewsPage } from './SupplierViewsPage';

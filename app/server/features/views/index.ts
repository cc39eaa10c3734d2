export { setPinned } from './marks';
export { viewRoutes } from './routes';
export { readyToShow, trustedView } from './shared';
export { findSupplierView, findView, listSupplierViews, listViews, takenTitles } from './store';
export { createView, getEditableView, getOpenView, getPage, insist, updateView } from './views';

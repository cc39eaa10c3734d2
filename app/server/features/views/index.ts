export { viewRoutes } from './routes';
export { readyToShow, trustedView } from './shared';
export { findView, listViews, takenTitles } from './store';
export { createView, getEditableView, getOpenView, getPage, insist, updateView } from './views';

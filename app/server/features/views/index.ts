export { viewRoutes } from './routes';
export { readyToShow, trustedView } from './shared';
export { findView, takenTitles } from './store';
export { createView, getEditableView, getOpenView, getPage, insist, updateView } from './views';

export { viewRoutes } from './routes';
export { findView, takenTitles } from './store';
export { createView, getOpenView, getPage, insist, updateView } from './views';

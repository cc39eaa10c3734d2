export { frameworkRoutes } from './routes';
export { listFrameworks, loadManifest } from './store';

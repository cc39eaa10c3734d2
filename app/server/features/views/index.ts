export { viewRoutes } from './routes';
export { createView } from './views';

export { viewFileRoutes } from './routes';

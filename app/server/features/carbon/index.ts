export { carbonRoutes } from './routes';

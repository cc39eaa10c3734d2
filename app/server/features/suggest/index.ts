export { suggestRoutes } from './routes';

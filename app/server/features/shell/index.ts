export { refuseInMaintenance } from './maintenance';
export { shellRoutes } from './routes';

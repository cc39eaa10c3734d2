export { prepareInstallation } from './first-run';
export { setupRoutes } from './routes';

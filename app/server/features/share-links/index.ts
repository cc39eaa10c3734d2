export { shareLinkRoutes } from './routes';

export { sendDue } from './due';
export { subscriptionRoutes } from './routes';

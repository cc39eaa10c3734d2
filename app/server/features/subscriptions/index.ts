export { sendDue } from './due';
export { subscriptionRoutes } from './routes';
export { instantOf, nextTime } from './schedule';

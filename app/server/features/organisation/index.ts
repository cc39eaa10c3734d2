export { organisationRoutes } from './routes';
export { deliverMailOrTell } from './undelivered-mail';

export { supplierViewRoutes } from './routes';

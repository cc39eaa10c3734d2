export { submissionRoutes } from './routes';
export { readSupplierSheet } from './sheets/read-job';

export { submissionRoutes } from './routes';
export { addSampleSubmissions } from './sample';
export { readSupplierSheet } from './sheets/read-job';

export { submittedDocument } from './downloads';
export { removeDocuments } from './generate';
export { generateDocuments } from './job';
export { documentRoutes } from './routes';
export { documentTasks } from './task';

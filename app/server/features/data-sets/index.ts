export { cancelDataSet } from './confirm';
export { confirmedDataSets, unfinishedDataSets, type ConfirmedDataSet } from './confirmed';
export { fileWarnings } from './file-warnings';
export { guessMeanings } from './guess/guess-meaning';
export { importFile } from './import-file';
export { readDataSet } from './read-job';
export { readTask, workFiles } from './read-task';
export { dataSetRoutes } from './routes';

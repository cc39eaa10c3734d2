export { cancelDataSet } from './confirm';
export {
  confirmedDataSets,
  setAsideDataSets,
  unfinishedDataSets,
  type ConfirmedDataSet,
} from './confirmed';
export { withCellEdits } from './corrections';
export { fileWarnings } from './file-warnings';
export { checkMapping } from './guess/check-mapping';
export { guessMeanings } from './guess/guess-meaning';
export { hasRecordsFor } from './has-records';
export { importAtOnce, retractDataSet, type WrittenFile } from './import-at-once';
export { importFile } from './import-file';
export { provenanceOf, type Provenance } from './provenance';
export { activityIn, withIds } from './quality/activity-sql';
export { outlierSql } from './quality/outlier-sql';
export { qualityRoutes } from './quality/routes';
export { openTable } from './read/open-table';
export { textOf, type Table } from './read/table';
export { readDataSet } from './read-job';
export { readTask, workFiles } from './read-task';
export { dataSetRoutes } from './routes';
export { rawJobs } from './scans/jobs';
export { rawUploadRoutes } from './scans/routes';
export { rawTasks } from './scans/tasks';

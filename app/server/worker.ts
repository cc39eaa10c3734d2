import { rawTasks, readTask } from './features/data-sets';
import { readFactorsTask } from './features/factors';
import { readListTask } from './features/list-files';
import { documentTasks } from './features/report-documents';
import { serveTasks } from './platform/tasks';

serveTasks([readTask, readFactorsTask, readListTask, ...documentTasks, ...rawTasks]);

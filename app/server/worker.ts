import { rawTasks, readTask } from './features/data-sets';
import { readFactorsTask } from './features/factors';
import { documentTasks } from './features/report-documents';
import { readUsersTask } from './features/users';
import { serveTasks } from './platform/tasks';

serveTasks([readTask, readFactorsTask, readUsersTask, ...documentTasks, ...rawTasks]);

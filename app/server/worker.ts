import { rawTasks, readTask } from './features/data-sets';
import { readFactorsTask } from './features/factors';
import { serveTasks } from './platform/tasks';

serveTasks([readTask, readFactorsTask, ...rawTasks]);

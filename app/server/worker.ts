import { rawTasks, readTask } from './features/data-sets';
import { serveTasks } from './platform/tasks';

serveTasks([readTask, ...rawTasks]);

export { groupActivity } from './facts';
export { groupTitles } from './groups';
export { groupPersonalData } from './personal-data';
export { interestGroupRoutes } from './routes';
export { addSampleGroups } from './sample';

export { MOST_GROUPS } from './compute/tallies';
export { resolveMoments, runExactQuery } from './exact';
export { describeFields } from './fields';
export { listMembers, type Members } from './members';
export { DEFAULT_LIMIT } from './result';
export { queryRoutes } from './routes';
export { planningErrors, runQueries, runQuery } from './run';
export { listValues, type LabelValue } from './values';

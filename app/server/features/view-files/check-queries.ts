import { NO_DIMENSION } from '../../../contract/query';
import type { Dashboard } from '../../../contract/views';
import type { Actor } from '../../platform/actor';
import type { Services } from '../../platform/services';
import { planningErrors } from '../query';
import { fault } from './json';

/** The portal's cubes that have no records here yet. */
const OTHER_CUBES = /measure called "(suppliers|questionnaires|usage)\./;

/** A misspelt measure is refused. An unknown grouping only warns, since it may be a column still to come. */
export async function checkQueries(
  services: Services,
  actor: Actor,
  { viewCharts, filters, filterBy }: Dashboard,
  warn: (text: string) => void,
): Promise<void> {
  const named = [
    ...viewCharts.map(({ query }, at) => ({ path: `viewCharts[${at}].query`, query })),
    ...filters.map(({ filter }, at) => ({
      path: `filters[${at}]`,
      query: { measures: ['esg.count'], filters: [filter] },
    })),
    ...filterBy.map((member, at) => ({ path: `filterBy[${at}]`, query: { dimensions: [member] } })),
  ];
  const errors = await planningErrors(
    services,
    actor,
    named.map(({ query }) => query),
  );
  named.forEach(({ path }, at) => {
    const error = errors[at];
    if (!error) return;
    const problem = fault(path, error.message);
    if (error.code !== NO_DIMENSION && !OTHER_CUBES.test(error.message)) throw problem;
    warn(problem.message);
  });
}

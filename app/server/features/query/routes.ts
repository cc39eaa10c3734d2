import { queryApi as api } from '../../../contract/query';
import { route, type Route } from '../../platform/http/route';
import { describeFields } from './fields';
import { clockOf } from './plan/plan';
import { runQueries } from './run';
import { sourceRows } from './source-rows';
import { withReader } from './store/reader';

export const queryRoutes: Route[] = [
  route(api.run, async ({ services, actor, body, signal }) => ({
    dataVersion: actor.dataVersion,
    answers: await runQueries(services, actor, body.queries, signal),
  })),
  route(api.version, async ({ actor }) => ({ dataVersion: actor.dataVersion })),
  route(api.sourceRows, ({ services, actor, body, signal }) =>
    withReader(services, actor, signal, (reader) =>
      sourceRows(reader, clockOf(services, actor, body.query.timezone), body),
    ),
  ),
  route(api.fields, ({ services, actor, query, signal }) =>
    describeFields(services, actor, query, signal),
  ),
];

import { queryApi as api } from '../../../contract/query';
import { route, type Route } from '../../platform/http/route';
import { describeFields } from './fields';
import { runQueries } from './run';
import { pageOfSourceRows } from './source-rows';

export const queryRoutes: Route[] = [
  route(api.run, async ({ services, actor, body, signal }) => ({
    dataVersion: actor.dataVersion,
    answers: await runQueries(services, actor, body.queries, signal),
  })),
  route(api.version, async ({ actor }) => ({ dataVersion: actor.dataVersion })),
  route(api.sourceRows, ({ services, actor, body, signal }) =>
    pageOfSourceRows(services, actor, body, signal),
  ),
  route(api.fields, ({ services, actor, query, signal }) =>
    describeFields(services, actor, query, signal),
  ),
];

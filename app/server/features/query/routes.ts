import { queryApi as api } from '../../../contract/query';
import { factVersions, versionOf } from '../../platform/facts';
import { route, type Route } from '../../platform/http/route';
import { asDashboardReader, readableCubes } from './facts/reader';
import { describeAllFields } from './fields';
import { runQueries } from './run';
import { pageOfSourceRows } from './source-rows';

export const queryRoutes: Route[] = [
  route(api.run, async ({ services, actor, body, signal }) => ({
    dataVersion: actor.dataVersion,
    answers: await runQueries(services, actor, body.queries, signal),
  })),
  route(api.version, async ({ services, actor }) => {
    const versions = await factVersions(actor);
    const facts = readableCubes(services, actor).map((cube) => ({
      cube: cube.name,
      version: versionOf(cube, versions),
    }));
    return { dataVersion: actor.dataVersion, facts };
  }),
  route(api.sourceRows, ({ services, actor, body, signal }) =>
    pageOfSourceRows(services, asDashboardReader(actor), body, signal),
  ),
  route(api.fields, ({ services, actor, query, signal }) =>
    describeAllFields(services, asDashboardReader(actor), query, signal),
  ),
];

import { currentOptions, widgetQueries } from 'tessera-esg/registry';
import { expect, onTestFinished, test } from 'vitest';
import { accountsApi } from '../../app/contract/accounts';
import { isInsight } from '../../app/contract/insights';
import { PAGES, viewsApi } from '../../app/contract/views';
import { addSampleOrganisation } from '../../app/server/features/sample';
import { ask, drill, during } from '../api/support/query';
import { clientFor, PASSWORD } from '../api/support/server';
import { installation, ON_DUCKDB, ON_TRINO, TRINO_URL } from './support/trino';

const SEED = process.env.TESSERA_SAMPLE_TESTS;
const ONE_IN = 30;

async function tokenForSample(server) {
  const { admin } = await server.addOrganisation();
  await addSampleOrganisation(server.services, admin.id);
  const login = { body: { username: admin.email, password: PASSWORD } };
  const { user, accessToken } = (await server.visitor(accountsApi.login, login)).data;
  const params = { id: user.organisations.find(({ isSample }) => isSample).id };
  const client = clientFor(server.origin, accessToken);
  return (await client(accountsApi.switchOrganisation, { params })).data.accessToken;
}

async function queriesOfDashboards(client, registry) {
  const stored = (await client(viewsApi.list, { query: {} })).data.views;
  const views = await Promise.all([
    ...Object.keys(PAGES)
      .filter((page) => !isInsight(page))
      .map((page) => client(viewsApi.page, { params: { page } })),
    ...stored.map(({ viewId: id }) => client(viewsApi.get, { params: { id } })),
  ]);
  const queries = views
    .flatMap(({ viewCharts }) => viewCharts)
    .flatMap((chart) => {
      const widget = registry.get(chart.chartType);
      const query = { ...chart.query, timeDimensions: during('1y') };
      return Object.values(widgetQueries(widget, query, currentOptions(widget, chart)));
    });
  return [...new Map(queries.map((query) => [JSON.stringify(query), query])).values()];
}

test.skipIf(!TRINO_URL)(
  "Trino and DuckDB give the same answers and source rows on the sample's dashboards",
  async () => {
    const { servers, stop } = await installation([ON_DUCKDB, ON_TRINO], '2026-10-14T12:00Z');
    onTestFinished(stop);
    const token = await tokenForSample(servers[0]);
    const [duckDb, trino] = servers.map(({ origin }) => clientFor(origin, token));
    const all = await queriesOfDashboards(duckDb, servers[0].services.registry);
    expect(all.length).toBeGreaterThan(2 * ONE_IN);

    const chosen = all.filter((_, at) => !SEED || at % ONE_IN === Number(SEED) % ONE_IN);
    for (const [at, query] of chosen.entries()) {
      const name = JSON.stringify(query);
      expect.soft(await ask(trino, query), name).toEqual(await ask(duckDb, query));
      if (at % 5 > 0 || !/"(esg|emissions)\./.test(JSON.stringify(query.measures))) continue;
      expect
        .soft(await drill(trino, query, 1, 50), name)
        .toEqual(await drill(duckDb, query, 1, 50));
    }
  },
  1800_000,
);

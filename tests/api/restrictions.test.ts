import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { catalogueApi } from '../../app/contract/catalogue';
import { coverageApi } from '../../app/contract/coverage';
import { cubeApi } from '../../app/contract/cube';
import { dataSetSourcesApi } from '../../app/contract/data-set-sources';
import { dataSetsApi } from '../../app/contract/data-sets';
import { inventoryApi } from '../../app/contract/inventory';
import { organisationApi } from '../../app/contract/organisation';
import { ADMIN_PERMISSIONS } from '../../app/contract/permissions';
import { queryApi } from '../../app/contract/query';
import { shareLinksApi } from '../../app/contract/share-links';
import { suggestApi } from '../../app/contract/suggest';
import { usersApi } from '../../app/contract/users';
import { viewsApi } from '../../app/contract/views';
import { ask, drill, during, labelsOf, totalOf, uploadRows, where } from './support/query';
import { startServer } from './support/server';
import { change, placesOf } from './support/users';

// Two users with different restrictions ask the same things, one after the other and after the
// admin, so that an answer cached for one would reach the next.

const NORTH = { site: 'Aberdeen', meter: 'Boilerhouse', department: 'Drilling', amount: 7351 };
const SOUTH = { site: 'Penzance', meter: 'Quayside', department: 'Fishing', amount: 4297 };
const YEAR = ['2024-01-01', '2024-12-31'];
const TOTAL = { measures: ['esg.data'] };
const BY_SITE = { ...TOTAL, dimensions: ['esg.location'] };

let server, admin, places, dataSet, indicator, view;
const users = new Map();

beforeAll(async () => {
  server = await startServer({ now: '2024-06-15T12:00:00Z' });
  const org = await server.addOrganisation();
  ({ admin } = org);
  dataSet = await uploadRows(
    admin,
    [NORTH, SOUTH].map(({ site, meter, department, amount }) => ({
      Indicator: 'Electricity',
      Location: site,
      Department: department,
      Meter: meter,
      Data: amount,
      Data_Unit: 'kWh',
      Emission_Factor: 1000,
      Emission_Factor_Unit: 'kgCO2e/kWh',
    })),
  );
  places = await placesOf(admin);
  [indicator] = (await admin(catalogueApi.listIndicators, { query: {} })).items;
  const viewCharts = [
    {
      key: 'a',
      chartType: 'table',
      version: 1,
      title: 'Sites',
      query: BY_SITE,
      options: {},
      layouts: {},
    },
  ];
  ({ perspective: view } = await admin(viewsApi.create, {
    body: { viewTitle: 'Sites', dateRange: YEAR, viewCharts },
  }));
  for (const side of [NORTH, SOUTH]) {
    const user = await org.addUser({ roles: ADMIN_PERMISSIONS });
    await change(admin, user, { restrictions: { location: [places[side.site]] } });
    users.set(side, user);
  }
});
afterAll(() => server.stop());

const textOf = async (response) => (await response).text();
const ANSWERS = {
  charts: (client) => ask(client, BY_SITE),
  'filter choices': (client) => ask(client, { dimensions: ['esg.location', 'esg.department'] }),
  'choices of a label column': async (client) => {
    const fields = await client(queryApi.fields, { query: {} });
    const { member } = fields.groupings.find(({ title }) => title === 'Meter');
    return [fields, await ask(client, { dimensions: [member] })];
  },
  suggestions: async (client) => {
    const prompts = [NORTH, SOUTH].map(({ site }) => `electricity in ${site.toLowerCase()}`);
    const answers = prompts.map((prompt) => client(suggestApi.suggest, { query: { prompt } }));
    return Promise.all(answers);
  },
  'source rows, which exports also page through': (client) => drill(client, TOTAL),
  'the Cube API': async (client) => [
    await client(cubeApi.post, { body: { query: BY_SITE } }),
    await client(cubeApi.get, { query: { query: JSON.stringify(BY_SITE) } }),
    await client(cubeApi.meta),
  ],
  'the inventory': async (client) => [
    await client(inventoryApi.listYears),
    await client(inventoryApi.inventory, { query: { year: 2024 } }),
  ],
  coverage: (client) => client(coverageApi.coverage, { params: { id: indicator.id }, query: {} }),
  'the list of names': (client) => client(catalogueApi.listNames, { query: {} }),
  'the list of locations': (client) => client(organisationApi.locations, { query: {} }),
  'a prefilled template': (client) =>
    textOf(
      client.fetch(dataSetSourcesApi.filledTemplate, {
        params: { type: 'environment' },
        query: { format: 'csv' },
      }),
    ),
  'places to restrict to': async (client) => (await client(usersApi.filters)).filters.location,
  'a shared link': async (client) => {
    const link = await client(shareLinksApi.create, { params: { id: view.viewId }, body: {} });
    const params = { token: link.token };
    return server.visitor(shareLinksApi.run, {
      params,
      body: { queries: [{ ...BY_SITE, timeDimensions: during(YEAR) }] },
    });
  },
};

const wordsOf = (side) =>
  new RegExp([...Object.values(side), NORTH.amount + SOUTH.amount].join('|'));

describe('Q14', () => {
  test.each(Object.entries(ANSWERS))('each sees only their own in %s', async (_name, answer) => {
    const seen = async (client) => JSON.stringify(await answer(client));
    const whole = await seen(admin);
    for (const [own, other] of [
      [NORTH, SOUTH],
      [SOUTH, NORTH],
    ]) {
      const shown = await seen(users.get(own));
      expect(whole).toMatch(wordsOf(other));
      expect(shown).toMatch(wordsOf(own));
      expect(shown).not.toMatch(wordsOf(other));
    }
  });

  test('totals are their own, and a filter for the other site finds nothing', async () => {
    expect(await totalOf(admin, TOTAL)).toBe(11_648);
    expect(await totalOf(users.get(NORTH), TOTAL)).toBe(7351);
    expect(await totalOf(users.get(SOUTH), TOTAL)).toBe(4297);
    const north = { ...TOTAL, filters: [where('esg.location', 'equals', NORTH.site)] };
    expect((await drill(users.get(NORTH), north)).total).toBe(1);
    expect((await drill(users.get(SOUTH), north)).total).toBe(0);
  });

  test('neither gets the original file, which holds rows of both', async () => {
    const request = { params: { id: dataSet.id } };
    expect(await textOf(admin.fetch(dataSetsApi.downloadOriginal, request))).toContain(SOUTH.site);
    for (const user of users.values()) {
      for (const call of ['downloadOriginal', 'downloadRejected', 'dataSetStatus']) {
        expect((await user.fetch(dataSetsApi[call], request)).status, call).toBe(404);
      }
      expect((await user(dataSetsApi.listDataSets, { query: {} })).items).toEqual([]);
    }
  });

  test('a new restriction acts on the next query, and on files that they brought before it', async () => {
    const user = users.get(NORTH);
    await change(admin, user, { restrictions: {} });
    const rows = [NORTH, SOUTH].map(({ site }) => ({
      Indicator: 'Water',
      Location: site,
      Data: 1,
    }));
    const both = { params: { id: (await uploadRows(user, rows)).id } };
    await change(admin, user, { restrictions: { location: [places.Aberdeen] } });
    const own = {
      params: { id: (await uploadRows(user, [{ ...rows[0], Date: '2024-02-15' }])).id },
    };
    expect((await user.fetch(dataSetsApi.downloadOriginal, own)).status).toBe(200);
    expect((await user.fetch(dataSetsApi.downloadOriginal, both)).status).toBe(404);
    expect((await user.fetch(dataSetsApi.dataSetStatus, both)).status).toBe(404);

    await change(admin, user, { restrictions: { department: [places.Fishing] } });
    expect(labelsOf(await ask(user, BY_SITE))).toEqual(['Penzance']);
  });
});

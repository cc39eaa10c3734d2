import { afterAll, beforeAll, expect, test } from 'vitest';
import { catalogueApi as api } from '../../app/contract/catalogue';
import { coverageApi } from '../../app/contract/coverage';
import { ADMIN_PERMISSIONS } from '../../app/contract/permissions';
import { withTargets } from '../../widgets/kit/goals/options';
import {
  drill,
  during,
  organisationWith,
  rowsOf,
  totalOf,
  uploadRows,
  where,
} from './support/query';
import { startServer } from './support/server';

let server;
beforeAll(async () => {
  server = await startServer({ now: '2026-03-10T12:00:00Z' });
});
afterAll(() => server.stop());

async function idsOf(client, kind) {
  const { items } = await client(api.listNames, { query: { kind, pageSize: 100 } });
  return Object.fromEntries(items.map(({ name, id }) => [name, id]));
}
const limitedTo = (org, ...location) =>
  org.addUser({ roles: ADMIN_PERMISSIONS, restrictions: { location } });
const data = (indicator) => ({ member: 'esg.data', indicator });
const months = (Indicator, Location, figures, more = {}) =>
  figures.flatMap((Data, at) => {
    const Date = `2024-${String(at + 1).padStart(2, '0')}-01`;
    return Data === null ? [] : { Date, Indicator, Location, Data, ...more };
  });

test('merging spellings breaks no chart, ratio or restriction, and can be undone', async () => {
  const acme = await organisationWith(
    server,
    [
      { Indicator: 'Power', Location: 'Leeds', Data: 1000, Data_Unit: 'kWh' },
      { Indicator: 'Powre', Location: 'Leeds.', Data: 2 },
      { Indicator: 'Solar', Location: 'York', Data: 300, Data_Unit: 'kWh' },
      { Indicator: 'Water', Location: 'York', Data: 5, Data_Unit: 'm3' },
      { Indicator: 'Share', Location: 'York', Data: 1, Data_Unit: '%' },
    ],
    {
      meanings: {
        Power: { code: null },
        Powre: { unit: 'MWh', code: 'energy.electricity' },
        Solar: { code: null },
        Share: { aggregation: 'ratio', numerator: 'Solar', denominator: 'Powre' },
      },
    },
  );
  const [kpi, place] = [await idsOf(acme, 'indicator'), await idsOf(acme, 'location')];
  const user = await limitedTo(acme, 'Leeds.');
  const merge = (kind, id, into, client = acme) =>
    client(api.merge, { params: { kind, id }, body: { into } });
  const suggested = async (kind) =>
    (await acme(api.listDuplicates, { params: { kind } })).items.map(({ from }) => from.name);
  expect([await suggested('indicator'), await suggested('location')]).toEqual([
    ['Powre'],
    ['Leeds.'],
  ]);
  await expect(merge('indicator', kpi.Water, kpi.Power)).rejects.toThrow(/m3.*kWh/);
  await expect(merge('indicator', kpi.Solar, kpi.Powre)).rejects.toThrow(/two sides/);
  await expect(merge('location', place.York, place['Leeds.'], user)).rejects.toThrow(/restrict/);

  const charts = { measures: [kpi.Powre, 'energy.electricity', kpi.Share].map(data) };
  expect(await rowsOf(acme, charts)).toEqual([[2, 2, 15]]);
  await merge('indicator', kpi.Powre, kpi.Power);
  await merge('location', place['Leeds.'], place.Leeds);
  expect(await rowsOf(acme, charts)).toEqual([[3000, 3000, 10]]);
  const byPlace = { measures: ['esg.data'], dimensions: ['esg.location'] };
  const filters = [where('esg.kpi', 'equals', 'Powre'), where('esg.location', 'equals', 'Leeds.')];
  expect(await rowsOf(user, { ...byPlace, filters })).toEqual([['Leeds', 3000]]);

  await uploadRows(acme, [
    { Date: '2024-05-01', Indicator: 'Powre', Location: 'Leeds.', Data: 500, Data_Unit: 'kWh' },
  ]);
  expect(await rowsOf(user, byPlace)).toEqual([['Leeds', 3500]]);
  expect(Object.keys(await idsOf(acme, 'location'))).toEqual(['Leeds', 'York']);

  await acme(api.undoMerge, { params: { kind: 'indicator', id: kpi.Powre } });
  await acme(api.undoMerge, { params: { kind: 'location', id: place['Leeds.'] } });
  expect(await rowsOf(acme, charts)).toEqual([[2.5, 2.5, 12]]);
  expect(await rowsOf(user, byPlace)).toEqual([['Leeds.', 2.5]]);
});

test('a year’s target is read by month, and only by figures that hold all it is for', async () => {
  const kWh = { Data_Unit: 'kWh' };
  const acme = await organisationWith(
    server,
    [
      ...months('Gas', 'Leeds', [10, 20, 30], { ...kWh, Meter: 'A' }),
      ...months('Gas', 'Leeds', [0.001, 0.002, 0.003], { Data_Unit: 'MWh', Meter: 'B' }),
      ...months('Gas', 'York', [5, 5], kWh),
      ...months('Staff', 'Leeds', [40, 41, 42]),
      ...months('Staff', 'York', [8, 9]),
      ...months('Trained', 'Leeds', ['yes', 'no']),
      ...months('Trained', 'York', ['yes']),
      ...months('Waste', 'Leeds', [9], { Target: 7 }),
      { Indicator: 'Water', Date: '2024-01-01', End_Date: '2024-12-31', Data: 900 },
    ],
    { meanings: { Staff: { aggregation: 'level' }, Trained: { aggregation: 'share' } } },
  );
  const [kpi, place] = [await idsOf(acme, 'indicator'), await idsOf(acme, 'location')];
  const set = (name, value, locationId = null, client = acme, revision = undefined) =>
    client(api.setTarget, {
      params: { id: kpi[name] },
      body: { year: 2024, locationId, value, revision },
    });
  await set('Gas', 1200);
  await set('Gas', 600, place.Leeds);
  await set('Staff', 60);
  await set('Trained', 90);
  await set('Trained', 80, place.York);
  await set('Waste', 1200);
  await set('Water', 1000);
  const goals = (name, query = {}, client = acme) =>
    rowsOf(client, {
      ...query,
      measures: withTargets({ measures: [data(kpi[name])] }, ['target']).measures,
    });
  const [byPlace, byMonth] = [['esg.location'], ['esg.date.month']].map((dimensions) => ({
    dimensions,
  }));

  // York has yet to report March, so only Leeds's own target counts for it.
  expect(await goals('Gas')).toEqual([[76, 250, 76]]);
  expect((await goals('Gas', byMonth)).map((row) => row[2])).toEqual([100, 100, 50]);
  expect(await goals('Gas', byPlace)).toEqual([
    ['Leeds', 66, 150, 66],
    ['York', 10, null, null],
  ]);
  const covered = withTargets({ measures: [data(kpi.Gas)] }, ['target']).measures[2];
  expect((await drill(acme, { measures: [covered] })).total).toBe(8);
  const meterA = { filters: [where('esg.attr_meter', 'equals', 'A')] };
  expect(await goals('Gas', meterA)).toEqual([[60, null, null]]);
  expect(await goals('Staff')).toEqual([[51, 60, 51]]);
  expect((await goals('Staff', byMonth)).map((row) => row[2])).toEqual([60, 60, 60]);
  expect(await goals('Trained', byPlace)).toEqual([
    ['York', 100, 80, 100],
    ['Leeds', 50, 90, 50],
  ]);
  expect(await goals('Waste')).toEqual([[9, 7, 9]]);
  expect(await goals('Water')).toEqual([[900, 1000, 900]]);
  const half = { timeDimensions: during(['2024-01-01', '2024-06-30']) };
  expect((await goals('Water', half))[0][1]).toBe(500);

  const user = await limitedTo(acme, 'York');
  expect(await goals('Gas', {}, user)).toEqual([[10, null, null]]);
  expect((await user(api.listTargets, { params: { id: kpi.Gas }, query: {} })).total).toBe(0);
  await expect(set('Gas', 1, place.Leeds, user)).rejects.toMatchObject({ status: 403 });
  await expect(set('Gas', 1)).rejects.toMatchObject({ status: 409 });
  await set('Gas', null, null, acme, 1);
  expect(await goals('Gas')).toEqual([[76, 150, 66]]);
  expect(await totalOf(acme, { measures: [{ member: 'esg.target', indicator: kpi.Gas }] })).toBe(
    150,
  );
});

test('an average’s target takes in the sites with their own and those with the one that is set', async () => {
  const acme = await organisationWith(
    server,
    [
      ...months('Warmth', 'Leeds', [21, 22, 23], { Target: 20 }),
      ...months('Warmth', 'York', [17, 18, 19]),
    ],
    { meanings: { Warmth: { aggregation: 'mean' } } },
  );
  const { Warmth: id } = await idsOf(acme, 'indicator');
  await acme(api.setTarget, { params: { id }, body: { year: 2024, locationId: null, value: 18 } });
  expect(await totalOf(acme, { measures: [{ member: 'esg.target', indicator: id }] })).toBe(19);
});

test('coverage shows gaps and outliers, to each user for their own places', async () => {
  const acme = await organisationWith(server, [
    ...months('Gas', 'Leeds', [10, 11, null, 12000, 13, 12]),
    ...months('Gas', 'Opened', [null, null, null, 4, 5]),
    { Indicator: 'Gas', Location: 'York', Date: '2024-01-01', End_Date: '2024-03-31', Data: 91 },
  ]);
  const params = { id: (await idsOf(acme, 'indicator')).Gas };
  const grid = (client, query = {}) => client(coverageApi.coverage, { params, query });
  const drawn = ({ items }) =>
    items.map(
      ({ location, cells }) => `${location} ${cells.map(({ state }) => state[0]).join('')}`,
    );
  const all = await grid(acme);
  expect(drawn(all)).toEqual(['Leeds nnnnnnrrgorr', 'Opened nnnnnnnnnrrg', 'York nnnnnnsssggg']);
  expect(all.summary).toEqual({ locations: 3, due: 15, gaps: 5, outliers: 1 });
  expect([all.months[11], all.items[2].cells[7].value]).toEqual(['2024-06', 29]);
  expect(await grid(acme, { until: '2024-03', faulty: true })).toMatchObject({
    total: 1,
    hasLater: true,
  });
  expect(drawn(await grid(acme, { page: 2, pageSize: 2 }))).toEqual(['York nnnnnnsssggg']);
  expect(drawn(await grid(await limitedTo(acme, 'Opened')))).toEqual(['Opened nnnnnnnnnnrr']);
});

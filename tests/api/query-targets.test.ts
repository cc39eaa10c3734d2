import { labelledRows } from 'tessera-esg/registry';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { queryApi } from '../../app/contract/query';
import { withTargets } from '../../widgets/kit/goals/options';
import { ask, organisationWith, rowsOf } from './support/query';
import { startServer } from './support/server';

let server;
beforeAll(async () => {
  server = await startServer({ now: '2026-03-10T12:00:00Z' });
});
afterAll(() => server.stop());

const within = (member, other) => ({
  member,
  filters: [{ member: other, operator: 'measureFilter' }],
});

test('a measure can keep to the records that have a target', async () => {
  const gas = { Indicator: 'Gas', Data_Unit: 'kWh' };
  const acme = await organisationWith(server, [
    { ...gas, Location: 'A', Data: 80, Target: 100 },
    { ...gas, Location: 'A', Data: 50, Date: '2024-02-02' },
    { ...gas, Location: 'B', Data: 7 },
    { Indicator: 'Water', Data_Unit: 'm3', Location: 'C', Data: 1 },
  ]);
  const measures = ['esg.data', 'esg.target', within('esg.data', 'esg.target')];
  const filters = [{ member: 'esg.kpi', operator: 'equals', values: ['Gas'] }];
  expect(await rowsOf(acme, { measures, filters, dimensions: ['esg.location'] })).toEqual([
    ['A', 130, 100, 80],
    ['B', 7, null, null],
  ]);
  const fields = await acme(queryApi.fields, { query: {} });
  expect(fields.measures.filter((one) => one.targeted).map((one) => one.title)).toEqual(['Gas']);
  await expect(ask(acme, { measures: [within('esg.data', 'esg.nope')] })).rejects.toThrow(/nope/);
});

test('emissions are set against only their own targets, not one in kWh or an offset’s', async () => {
  const factor = { Emission_Factor: 500, Emission_Factor_Unit: 'kgCO2e/kWh' };
  const acme = await organisationWith(server, [
    { Indicator: 'Gas', Data: 4, Data_Unit: 'kWh', Target: 5, ...factor },
    { Indicator: 'Emissions', Data: 9, Data_Unit: 'tCO2e', Target: 10 },
    { Indicator: 'Carbon offsets', Data: 3, Data_Unit: 'tCO2e', Target: 70 },
  ]);
  const { measures } = withTargets({ measures: ['emissions.co2e'] }, ['target']);
  expect(await rowsOf(acme, { measures })).toEqual([[11, 10, 9]]);
});

test('a row has its own earlier value and its own good direction', async () => {
  const acme = await organisationWith(
    server,
    [
      { Indicator: 'Gas', Date: '2024-01-01', Data: 10 },
      { Indicator: 'Gas', Date: '2025-01-01', Data: 8 },
      { Indicator: 'Training', Date: '2025-01-01', Data: 3 },
    ],
    { meanings: { Gas: { goodDirection: 'down' }, Training: { goodDirection: 'up' } } },
  );
  const result = await ask(acme, {
    measures: ['esg.data'],
    dimensions: ['esg.kpi'],
    timeDimensions: [{ dimension: 'esg.date', dateRange: ['2025-01-01', '2025-12-31'] }],
    compare: 'previousYear',
  });
  expect(labelledRows(result)).toEqual([
    ['Gas', 8],
    ['Training', 3],
  ]);
  expect(result.rows).toMatchObject([
    { previous: [10], goodDirections: ['down'] },
    { previous: [null], goodDirections: ['up'] },
  ]);
});

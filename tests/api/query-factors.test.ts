import { labelledRows } from 'tessera-esg/registry';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { queryApi } from '../../app/contract/query';
import lineage from '../../widgets/emissions_lineage/definition';
import { workingsOf } from '../../widgets/emissions_lineage/workings';
import { ask, drill, organisationWith } from './support/query';
import { startServer } from './support/server';

const record = (Indicator, Data, Data_Unit, Emission_Factor, Emission_Factor_Unit) => ({
  Indicator,
  Data,
  Data_Unit,
  Emission_Factor,
  Emission_Factor_Unit,
});

let server;
let acme;
beforeAll(async () => {
  server = await startServer({ now: '2026-03-10T12:00:00Z' });
  const rows = [
    record('Power', 10_000, 'kWh', 0.2, 'kgCO2e/kWh'),
    record('Power', 5, 'MWh', 0.2, 'kgCO2e/kWh'),
    record('Power', 4000, 'kWh', 0.25, 'kgCO2e/kWh'),
    record('Power', 700, 'kWh'),
    record('Landfill', 3, 't', 500, 'kgCO2e'),
    record('Leaks', 9, 'tCO2e'),
    record('Stock', 10, 'kg', 10, 'kgCO2e/kg'),
    record('Stock', 30, 'kg', 10, 'kgCO2e/kg'),
  ];
  acme = await organisationWith(server, rows, { meanings: { Stock: { aggregation: 'mean' } } });
});
afterAll(() => server.stop());

test('emissions group by the factor as written, and its filter finds the rows', async () => {
  const measures = ['emissions.co2e'];
  const result = await ask(acme, { measures, dimensions: ['esg.factor'] });
  expect(labelledRows(result)).toEqual([
    ['(none)', 9],
    ['0.2 kgCO2e/kWh', 3],
    ['500 kgCO2e/t', 1.5],
    ['0.25 kgCO2e/kWh', 1],
    ['10 kgCO2e/kg', 0.4],
  ]);
  const rows = await drill(acme, { measures, filters: [result.groupings[0].categories[1].filter] });
  expect(rows.items.map(({ value }) => value)).toEqual([10_000, 5]);
});

test('the factor is not offered as a field', async () => {
  const members = (await acme(queryApi.fields, { query: {} })).groupings.map(
    ({ member }) => member,
  );
  expect(members).toContain('esg.kpi');
  expect(members).not.toContain('esg.factor');
});

test('the lineage works each factor out apart, and claims no product that does not hold', async () => {
  const query = {
    measures: ['emissions.co2e'],
    dimensions: ['esg.kpi', 'esg.sector', 'esg.scope'],
  };
  const factors = await ask(acme, lineage.queries(query, {}).factors);
  const sources = (await ask(acme, query)).groupings[0].categories;
  const of = (name) =>
    workingsOf(
      factors,
      sources.find(({ label }) => label === name),
      sources,
    ).map(({ kind, activity, factor, emissions }) => [kind, activity, factor, emissions]);
  expect(of('Power')).toEqual([
    ['product', '15,000 kWh', '0.2 kgCO2e/kWh', '3 tCO2e'],
    ['product', '4,000 kWh', '0.25 kgCO2e/kWh', '1 tCO2e'],
    ['noFactor', '700 kWh', undefined, undefined],
  ]);
  expect(of('Landfill')).toEqual([['product', '3 t', '500 kgCO2e/t', '1.5 tCO2e']]);
  expect(of('Leaks')).toEqual([['reported', undefined, undefined, '9 tCO2e']]);
  expect(of('Stock')).toEqual([['perRecord', undefined, '10 kgCO2e/kg', '0.4 tCO2e']]);
});

import { afterAll, beforeAll, expect, test } from 'vitest';
import { frameworksApi } from '../../app/contract/frameworks';
import { reportsApi } from '../../app/contract/reports';
import { figuresOf } from '../../app/server/features/report-figures';
import { decide, GAS, GRID, used } from './support/carbon';
import { factored, importManifest, manifestOf, monthly, SOURCES } from './support/frameworks';
import { startReport } from './support/reports';
import { startServer } from './support/server';
import { templateCsv, uploadCsv } from './support/upload';

let server;
beforeAll(async () => {
  server = await startServer({ now: '2025-06-01T12:00:00Z' });
});
afterAll(() => server.stop());

const YEAR = ['2024-01-01', '2024-12-31'];
const near = (value) => expect.closeTo(value, 9);
const at = (Location, more = {}) => ({ Location, ...more });
const UNEVEN = 'No change is given, as the two periods are not equally complete.';

/** An organisation with these rows. `figure` takes a shipped source's uuid, or a source. */
async function withRows(...rows) {
  const { admin } = await server.addOrganisation();
  await uploadCsv(admin, templateCsv(rows.flat()));
  async function figure(source, dates = YEAR) {
    const asker = { services: server.services, actor: await admin.actor() };
    const { topics } = manifestOf({ one: SOURCES[source] ?? source });
    return (await figuresOf(asker, topics, dates)).one;
  }
  return { admin, figure };
}

test('SECR gives the UK share, an intensity and the factors, with the method that made them', async () => {
  const { admin, figure } = await withRows(
    monthly('2023-01', 12, 'Electricity', 2000, 'kWh', at('Leeds')),
    monthly('2024-01', 12, 'Electricity', 1.5, 'MWh', at('Leeds')),
    monthly('2023-01', 24, 'Natural gas', 1000, 'kWh', at('York')),
    monthly('2023-01', 24, 'Electricity', 4000, 'kWh', at('Lyon', factored(2, 0.05, 'kWh'))),
    used(
      'Process emissions',
      2,
      'tCO2e',
      '2023-01-01',
      at('Leeds', { Scope: 1, End_Date: '2023-12-31' }),
    ),
    used(
      'Process emissions',
      2,
      'tCO2e',
      '2024-01-01',
      at('Leeds', { Scope: 1, End_Date: '2024-12-31' }),
    ),
  );
  await decide(admin, {
    rules: [
      ['Electricity', GRID],
      ['Natural gas', GAS],
    ],
    sites: [
      { name: 'Leeds', country: 'GB', floorArea: 400 },
      { name: 'Lyon', country: 'FR', share: 50, floorArea: 200 },
    ],
    contracts: [{ at: ['Leeds'] }],
  });
  const keys = ['secr-total', 'secr-uk-energy', 'secr-intensity', 'secr-scope-2-market'];
  await importManifest(
    admin,
    manifestOf(Object.fromEntries(keys.map((key) => [key, SOURCES[key]]))),
  );
  const report = await startReport(admin, [], { frameWork: 'House' });
  const { figures, method } = await report.content();

  // The published factors: grid 0.20705 and gas 0.1829 for 2024, 0.207074 and 0.182929 for 2023.
  const [grid, gas, lyon] = [18 * 0.20705, 12 * 0.1829, 24 * 0.05];
  const total = figures['secr-total'];
  expect(total).toMatchObject({ value: near(grid + gas + lyon + 2), gaps: [] });
  expect(total.previous.value).toBeCloseTo(24 * 0.207074 + 12 * 0.182929 + lyon + 2, 4);
  expect(total.trend).toBeCloseTo(-11.99, 2);
  const set = expect.stringContaining('2024');
  expect(total.factors).toMatchObject([
    {
      set,
      factor: '0.20705 kgCO2e/kWh',
      activity: { value: 18_000, unit: 'kWh' },
      tonnes: near(grid),
    },
    {
      set,
      factor: '0.1829 kgCO2e/kWh',
      activity: { value: 12_000, unit: 'kWh' },
      tonnes: near(gas),
    },
    { name: 'Process emissions, given as emissions', factor: null, tonnes: 2 },
    {
      name: 'Electricity',
      set: null,
      activity: { value: 24_000, unit: 'kWh' },
      tonnes: near(lyon),
    },
  ]);
  expect(figures['secr-scope-2-market'].value).toBeCloseTo(lyon, 9);
  expect(figures['secr-uk-energy']).toMatchObject({
    ...{ value: near(3000 / 54), unit: '%', previous: { value: 60 }, goodDirection: 'neutral' },
    parts: [{ value: 30_000 }, { value: 54_000 }],
    gaps: ['York has no country in the site register, and is taken to be in the United Kingdom.'],
  });
  expect(figures['secr-intensity']).toMatchObject({
    ...{ value: near((grid + lyon + 2) / 500), unit: 'tCO2e/m2' },
    parts: [{ value: near(grid + lyon + 2) }, { value: 500, unit: 'm2' }],
    gaps: ['It leaves out York, for want of a floor area.'],
  });
  const query = { key: 'secr-uk-energy', side: 1, page: 1, pageSize: 100 };
  const { items } = await admin(reportsApi.rows, { params: report.params, query });
  expect(items.reduce((all, { kwh }) => all + kwh, 0)).toBe(54_000);

  const said = method.flatMap(({ paragraphs }) => paragraphs).join('\n');
  for (const part of [
    'every site counts in full, except: Lyon at 50%.',
    `The factors come from ${total.factors[0].set}`,
    'the year in which it took place',
    'Some emissions were uploaded as such',
    'Green tariff (0 kgCO2e/kWh)',
    'Missing days are not filled',
  ]) {
    expect(said).toContain(part);
  }

  await decide(admin, { settings: { country: 'FR' }, sites: [] });
  expect(await figure('secr-uk-energy')).toMatchObject({
    value: 0,
    previous: { value: 0 },
    gaps: [],
  });
});

test('E10: months that a site has not reported are named, and are not a saving', async () => {
  const { admin, figure } = await withRows(
    monthly('2023-01', 29, 'Electricity', 100, 'kWh', at('Leeds')),
    monthly('2023-01', 21, 'Electricity', 100, 'kWh', at('York')),
    monthly('2025-01', 5, 'Electricity', 100, 'kWh', at('York')),
  );
  expect(await figure('secr-energy')).toMatchObject({
    ...{ value: 2100, previous: { value: 2400 }, trend: null, notes: [UNEVEN] },
    gaps: ['Grid electricity at York: no records for Oct 2024 to Dec 2024.'],
  });

  await decide(admin, { sites: [{ name: 'York', closed: '2024-09-30' }] });
  expect(await figure('secr-energy')).toMatchObject({ trend: -12.5, notes: [], gaps: [] });
  expect(await figure('secr-energy', ['2025-01-01', '2025-12-31'])).toMatchObject({
    ...{ value: 500, trend: null },
    gaps: ['The period has not ended, so the figure is for part of it.'],
  });

  await decide(admin, {
    rules: [['Electricity', GRID]],
    settings: { estimateGaps: true },
    sites: [],
  });
  const filled = await figure('secr-energy');
  // 92 days at the mean of September's and January's daily use make 301.7 kWh.
  expect(filled.gaps).toEqual(['12.6% of it is estimated.']);
});

test('activity without a factor is a gap, and a factor in only one year gives no trend', async () => {
  const { figure } = await withRows(
    monthly('2023-01', 24, 'Natural gas', 1000, 'kWh', factored(1, 0.2, 'kWh')),
    monthly('2023-01', 12, 'Diesel', 100, 'l', factored(1, 2.5, 'l')),
    monthly('2024-01', 12, 'Diesel', 100, 'l'),
    monthly('2024-01', 12, 'Electricity', 100, 'kWh'),
  );
  const lacking = (name) => [`It lacks ${name}, for want of an emission factor.`];
  expect(await figure('secr-scope-1')).toMatchObject({
    ...{ value: 2.4, previous: { value: 5.4 }, trend: null, gaps: lacking('Diesel') },
    notes: ['No change is given, as only one of the periods has a factor for Diesel.'],
    breakdown: {
      rows: [
        { label: 'Natural gas', value: 2.4, previous: 2.4 },
        { label: 'Diesel', value: null, previous: 3 },
      ],
    },
  });
  expect(await figure('secr-scope-2')).toMatchObject({ value: null, gaps: lacking('Electricity') });
  // Electricity was not recorded at all the year before.
  expect((await figure('secr-energy')).notes).toEqual([
    'A year earlier: Grid electricity: no records for the whole period.',
    UNEVEN,
  ]);
});

test('last year is in the same unit, and what cannot be added or compared says so', async () => {
  const annual = (name, value, unit, year, more) => used(name, value, unit, `${year}-12-31`, more);
  const { admin, figure } = await withRows(
    annual('General waste', 30_000, 'kg', 2023, at('Leeds')),
    annual('General waste', 8000, 'kg', 2023, at('York')),
    annual('General waste', 2000, 'kg', 2023, at('Hull')),
    [
      ['Leeds', 0.5],
      ['York', 1.5],
      ['Hull', 0.25],
    ].flatMap(([site, tonnes]) =>
      monthly(
        '2024-01',
        12,
        'Mixed refuse',
        tonnes,
        't',
        at(site, { Indicator_Code: 'waste.general' }),
      ),
    ),
    [annual('Revenue', 90, 'EUR', 2023), annual('Sales', 100, 'GBP', 2024)],
    [annual('Headcount', 40, 'people', 2024), annual('Leavers', 5, undefined, 2024)],
    monthly('2024-01', 12, 'Water', 10, 'm3', at('Leeds', { Method: 'billed' })),
    monthly('2024-01', 12, 'Water metered', 10, 'm3', at('Leeds', { Method: 'metered' })),
    [
      ['North', 4],
      ['South', 9],
    ].map(([Company, gap]) =>
      annual('Mean gender pay gap', gap, '%', 2024, { Company, Indicator_Code: 'meanPayGap' }),
    ),
  );
  const measures = [{ member: 'esg.data', indicator: 'waste' }];
  const selector = { measures, dimensions: [{ member: 'esg.location', top: 1 }] };
  expect(await figure({ id: 'query', selector })).toMatchObject({
    ...{ value: 27, unit: 't', previous: { value: 40 }, trend: -32.5, gaps: [] },
    breakdown: {
      rows: [
        { label: 'York', value: 18, previous: 8 },
        { label: 'Other', value: 9, previous: 32 },
      ],
    },
  });
  expect(await figure('vsme-b1-turnover')).toMatchObject({
    ...{ value: 100, unit: 'GBP', previous: { value: null }, trend: null },
    notes: expect.arrayContaining(['No change is given, as the earlier figure is in EUR.']),
  });
  expect(await figure('vsme-b1-turnover', null)).toMatchObject({
    ...{ value: null, previous: null },
    notes: [expect.stringContaining('units that cannot be added')],
  });
  expect(await figure('vsme-b8-turnover')).toMatchObject({ value: 12.5, unit: '%' });
  expect((await figure('gri-303-3')).gaps).toEqual([
    expect.stringContaining(
      'at Leeds: bills and meter readings for the same months are both counted',
    ),
  ]);
  expect(await figure('vsme-b10-pay-gap')).toMatchObject({
    ...{ value: null, notes: [expect.stringContaining('no one total')] },
    breakdown: {
      rows: [
        { label: 'South', value: 9, unit: '%' },
        { label: 'North', value: 4 },
      ],
    },
  });
  const { id } = await importManifest(admin, manifestOf({ waste: SOURCES['waste-total'] }));
  const prefilled = { params: { id }, query: { timeRange: '2024' } };
  expect((await admin(frameworksApi.prefilled, prefilled)).data).toEqual([
    { uuid: 'waste', prefilledValue: 27, prefilledUnit: 't', prefilledTrend: -32.5 },
  ]);
});

test('waste that is recorded both by kind and by route is pointed out', async () => {
  const { figure } = await withRows(
    used('Non-hazardous waste', 10, 't'),
    used('Waste to landfill', 10, 't'),
  );
  expect((await figure('waste-total')).gaps).toEqual([
    'It adds Non-hazardous waste and Waste to landfill, and some of these may include others.',
  ]);
});

test('car travel that gives no kWh is a gap in SECR’s energy, and none in GRI’s', async () => {
  const { figure } = await withRows(
    used('Electricity', 500, 'kWh', '2024-03-01', factored(2, 0.2, 'kWh')),
    used('Car travel', 1000, 'km', '2024-03-01', factored(3, 0.17, 'km')),
    used('Taxi travel', 100, 'km', '2024-03-01', factored(3, 0.2, 'km')),
  );
  expect(await figure('secr-energy')).toMatchObject({
    value: 500,
    gaps: ['It lacks Car travel, for want of a published factor that gives the kWh.'],
  });
  expect((await figure('gri-302-1')).gaps).toEqual([]);
});

test('a query that fails spoils only its own figure', async () => {
  const { admin } = await withRows(used('Water', 5, 'm3'));
  const broken = {
    id: 'query',
    selector: { measures: ['esg.data'], dimensions: ['esg.attr_gone'] },
  };
  const { topics } = manifestOf({ broken, water: SOURCES['gri-303-3'] });
  const asker = { services: server.services, actor: await admin.actor() };
  expect(await figuresOf(asker, topics, YEAR)).toMatchObject({
    broken: { value: null, gaps: [expect.stringMatching(/could not be worked out.*attr_gone/)] },
    water: { value: 5, previous: { value: null }, trend: null },
  });
});

test('a figure of one scope says how much was uploaded without a scope', async () => {
  const { figure } = await withRows(
    used('Total emissions', 65, 'tCO2e', '2024-01-01', { End_Date: '2024-12-31' }),
    used('Flights', 2, 'tCO2e', '2023-01-01', { Scope: 1, End_Date: '2023-12-31' }),
  );
  expect(await figure('secr-scope-1')).toMatchObject({
    value: null,
    gaps: expect.arrayContaining([expect.stringMatching(/^65.tCO2e in this period has no scope/)]),
  });
  const before = await figure('secr-scope-1', ['2023-01-01', '2023-12-31']);
  expect([before.value, before.gaps]).toEqual([2, []]);
});

import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { dataSetsApi } from '../../app/contract/data-sets';
import { queryApi } from '../../app/contract/query';
import { FULL } from '../support/full';
import { ask, during, totalOf, uploadRows, where } from './support/query';
import { startServer } from './support/server';

const RUNS = FULL ? 1000 : 100;
const MEANINGS = {
  Power: { aggregation: 'sum', unit: 'kWh' },
  Gas: { aggregation: 'sum', unit: 'kWh' },
  Score: { aggregation: 'mean' },
  Staff: { aggregation: 'level' },
};
/** More than 63 months apart, which is as many as one row of a roll-up spans. */
const EARLY = ['2019-11', '2019-12', '2020-01'];
const LATE = [
  '2024-09',
  '2024-10',
  '2024-11',
  '2024-12',
  '2025-01',
  '2025-02',
  '2025-03',
  '2025-04',
];
const named = (word, count) => Array.from({ length: count }, (_, at) => `${word} ${at + 1}`);
const oneOf = (values) => fc.constantFrom(...values);

function rowsOf(seed, count, { months, sites, teams, more = {} }) {
  const record = fc.record({
    Indicator: oneOf(Object.keys(MEANINGS)),
    Company: oneOf(['North', null]),
    Location: oneOf([...named('Site', sites), ...(sites > 1 ? [null] : [])]),
    Department: oneOf(named('Team', teams)),
    month: oneOf(months),
    day: fc.integer({ min: 1, max: 28 }),
    cents: fc.integer({ min: -500, max: 900_000 }),
    variant: fc.boolean(),
    ...more,
  });
  return fc
    .sample(fc.noBias(record), { seed, numRuns: count })
    .filter(({ Location, month }) => Location !== 'Site 2' || month < '2025-03')
    .map(({ month, day, cents, variant, ...labels }) => {
      const row = {
        ...labels,
        Date: `${month}-${String(day).padStart(2, '0')}`,
        Data: cents / 100,
      };
      const bill = { Date: `${month}-10`, End_Date: `${Number(month.slice(0, 4)) + 1}-01-20` };
      const factor = { Emission_Factor: 0.233, Emission_Factor_Unit: 'kgCO2e/kWh' };
      const own = {
        Power: { ...factor, Data_Unit: variant ? 'MWh' : 'kWh', Category: 'Grid' },
        Gas: { ...factor, Data_Unit: 'kWh', Scope: 1, ...(variant && month < '2025' && bill) },
        Score: variant ? { Comparison_Data: day, Comparison_Data_Set: 'Peers' } : { Target: 5 },
        Staff: { Gender: variant ? 'female' : 'male' },
      };
      return { ...row, ...own[labels.Indicator] };
    });
}

// Between them they have every shape of roll-up, labels that none keeps, and too few rows for any.
const FILES = [
  rowsOf(1, 9000, { months: [EARLY[0], LATE[4]], sites: 2, teams: 2 }),
  rowsOf(2, 24_000, { months: [...EARLY, ...LATE], sites: 9, teams: 10 }),
  rowsOf(3, 12_000, { months: LATE, sites: 3, teams: 1, more: { Meter: oneOf(['A', null]) } }),
  rowsOf(4, 12_000, { months: LATE.slice(4), sites: 12, teams: 2 }),
  rowsOf(5, 100, { months: LATE, sites: 4, teams: 3 }),
];
const RESTRICTIONS = [
  { company: ['North'] },
  { location: ['Site 1', 'Site 2'] },
  { department: ['Team 1'], location: ['Site 2', 'Site 3'] },
];

async function installation(rollUps) {
  const env = { TESSERA_ROLL_UPS: rollUps, TESSERA_TRINO_URL: '' };
  const server = await startServer({ now: '2025-05-10T12:00:00Z', env });
  const { admin, addUser } = await server.addOrganisation();
  const ids = [];
  for (const rows of FILES) ids.push((await uploadRows(admin, rows, { meanings: MEANINGS })).id);
  const { roles } = await admin.actor();
  const users = [admin];
  for (const restrictions of RESTRICTIONS) users.push(await addUser({ roles, restrictions }));
  const sql = (text) =>
    server.services.engine.withConnection(async (connection) =>
      (await connection.runAndReadAll(text)).getRows().flat(),
    );
  return { server, admin, users, ids, sql };
}

let tuned;
let plain;
beforeAll(async () => {
  [tuned, plain] = await Promise.all([installation('on'), installation('off')]);
});
afterAll(() => Promise.all([tuned.server.stop(), plain.server.stop()]));

const VALUES = {
  kpi: Object.keys(MEANINGS),
  company: ['North', null],
  location: [...named('Site', 3), null],
  department: named('Team', 2),
  category: ['Grid', null],
  unit: ['kWh', 'MWh', null],
  gender: ['male', null],
  scope: ['1', '2'],
  dataSet: ['1', '2', '3'],
  comparisonSet: ['Peers'],
  source: ['Electricity'],
  supplier: [null],
  attr_meter: ['A', null],
};
const maybe = (arbitrary, freq = 2) => fc.option(arbitrary, { nil: undefined, freq });
const member = oneOf(Object.keys(VALUES)).map((name) => `esg.${name}`);
const month = oneOf(['2019-01', ...EARLY, ...LATE, '2026-01']);
const range = fc
  .tuple(month, month, oneOf(['01', '01', '12']), oneOf(['end', 'end', '15', '15T12:00']))
  .map(([a, b, first, last]) => {
    const [from, to] = [a, b].sort();
    const end = new Date(Date.UTC(Number(to.slice(0, 4)), Number(to.slice(5)), 0)).getUTCDate();
    return [`${from}-${first}`, `${to}-${last === 'end' ? end : last}`];
  });
const onLabel = member.chain((name) =>
  fc.record({
    member: fc.constant(name),
    operator: oneOf(['equals', 'notEquals']),
    values: fc.subarray(VALUES[name.slice(4)], { minLength: 1 }),
  }),
);
const onDate = fc
  .tuple(oneOf(['inDateRange', 'notInDateRange']), range)
  .map(([operator, dates]) => where('esg.date', operator, ...dates));
const filter = fc.oneof(
  { arbitrary: onLabel, weight: 4 },
  { arbitrary: onDate, weight: 1 },
  { arbitrary: fc.record({ or: fc.tuple(onLabel, onLabel) }), weight: 1 },
);
const of = (name, source = 'esg.data') => ({
  member: source,
  filters: [where('esg.kpi', 'equals', name)],
});
const measure = oneOf([
  ...Object.keys(MEANINGS).map((name) => of(name)),
  ...['esg.data', 'esg.count', 'esg.female', 'emissions.co2e', 'emissions.energy'],
  of('Score', 'esg.refData'),
  of('Score', 'esg.target'),
  { numerator: 'emissions.co2e', denominator: of('Staff') },
]);
const query = fc
  .record({
    measures: fc.array(measure, { minLength: 1, maxLength: 2 }),
    dimensions: fc.uniqueArray(member, { maxLength: 2 }),
    top: maybe(fc.integer({ min: 1, max: 3 })),
    filters: fc.array(filter, { maxLength: 2 }),
    dates: maybe(range),
    granularity: maybe(oneOf(['auto', 'week', 'month', 'month', 'quarter', 'year'])),
    compare: maybe(fc.constant('previousYear')),
  })
  .map(({ dimensions, top, dates, granularity, ...rest }) => ({
    ...rest,
    dimensions: dimensions.map((name) => (top ? { member: name, top } : name)),
    timeDimensions: during(dates, granularity),
  }));
const user = fc.nat(RESTRICTIONS.length * 2).map((at) => Math.max(at - RESTRICTIONS.length, 0));

async function expectSameAnswers(seed, numRuns) {
  const seen = { figures: 0, shortfalls: 0 };
  const property = fc.asyncProperty(fc.noBias(query), fc.noBias(user), async (asked, at) => {
    const [result, expected] = await Promise.all(
      [tuned, plain].map(({ users }) => ask(users[at], asked)),
    );
    expect(result).toEqual(expected);
    if (result.rows.some(({ values }) => values.some(Boolean))) seen.figures++;
    if (result.coverage) seen.shortfalls++;
  });
  await fc.assert(property, { seed, numRuns, endOnFailure: true });
  expect(seen.figures).toBeGreaterThan(numRuns / 2);
  return seen;
}

test('random queries have the same answers with roll-ups as without, for restricted users too', async () => {
  expect((await expectSameAnswers(1, RUNS)).shortfalls).toBeGreaterThan(0);
  const made = await tuned.sql(
    `SELECT DISTINCT unnest(string_split(tables, ',')) FROM rolled WHERE tables <> ''`,
  );
  const all = await tuned.sql(
    `SELECT table_name FROM duckdb_tables() WHERE table_name LIKE 'by\\_%' ESCAPE '\\'`,
  );
  expect(made.sort()).toEqual(all.sort());
  expect(await plain.sql('FROM rolled')).toEqual([]);
}, 900_000);

test('the fields are the same, whole and within dates or a data set', async () => {
  const parts = [{}, { from: '2024-10-12', to: '2025-01-31' }, { dataSet: tuned.ids[1] }];
  for (const [at, within] of [0, 2].flatMap((at) => parts.map((within) => [at, within]))) {
    const [fields, expected] = await Promise.all(
      [tuned, plain].map(({ users }) => users[at](queryApi.fields, { query: within })),
    );
    expect(fields.measures.length).toBeGreaterThan(4);
    expect(fields).toEqual(expected);
  }
});

test('a withdrawn data set leaves the roll-ups too', async () => {
  for (const { admin, ids } of [tuned, plain])
    await admin(dataSetsApi.withdrawDataSet, { params: { id: ids[0] } });
  await expectSameAnswers(2, 20);
  expect(
    await tuned.sql(`FROM by_month_department_location WHERE data_set_id = ${tuned.ids[0]}`),
  ).toEqual([]);
});

test('a total of large data sets comes from their roll-ups alone', async () => {
  await tuned.sql(`DELETE FROM records WHERE data_set_id <> ${tuned.ids.at(-1)}`);
  const total = await totalOf(tuned.admin, {
    measures: ['esg.count'],
    filters: [where('esg.company', 'notEquals', 'South')],
  });
  expect(total).toBe(FILES.slice(1).flat().length);
});

import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { FULL } from '../support/full';
import { ask, drill, during, organisationWith, where } from './support/query';
import { startServer } from './support/server';

const RUNS = FULL ? 500 : 80;
const DAY = 86_400_000;
const iso = (day) => new Date(Date.UTC(2023, 10, 1) + day * DAY).toISOString().slice(0, 10);
const MEANINGS = { Gas: 'sum', Power: 'sum', Staff: 'level', Score: 'mean', Wait: 'median' };
const COLUMNS = { location: 'Location', category: 'Category', attr_meter: 'Meter' };
const LABELS = ['A', 'B', 'C', null];
const label = fc.constantFrom(...LABELS);
const day = fc.integer({ min: 0, max: 200 });

const records = fc
  .sample(
    fc.noBias(
      fc.record({
        Indicator: fc.constantFrom(...Object.keys(MEANINGS)),
        Location: label,
        Category: label,
        Meter: label,
        first: day,
        length: fc.constantFrom(1, 1, 10, 45),
        Data: fc.integer({ min: -500, max: 5000 }).map((cents) => cents / 100),
        Data_Unit: fc.constantFrom('kWh', 'kWh', 'kWh', 'MWh'),
        factor: fc.constantFrom(0.25, 2, null),
      }),
    ),
    { seed: 7, numRuns: 300 },
  )
  .map((record, at) => ({
    ...record,
    row: at + 2,
    length: record.Indicator === 'Power' ? 1 : record.length,
    kWh: record.Data * (record.Data_Unit === 'MWh' ? 1000 : 1),
  }));

let server;
let acme;
beforeAll(async () => {
  server = await startServer({ now: '2026-03-10T12:00:00Z' });
  const rows = records.map(({ first, length, factor, row, kWh, ...cells }) => ({
    ...cells,
    Date: iso(first),
    End_Date: iso(first + length - 1),
    Emission_Factor: factor,
    Emission_Factor_Unit: factor && 'kgCO2e/kWh',
  }));
  const meanings = Object.entries(MEANINGS).map(([name, aggregation]) => [
    name,
    { aggregation, unit: 'kWh' },
  ]);
  acme = await organisationWith(server, rows, { meanings: Object.fromEntries(meanings) });
});
afterAll(() => server.stop());

// The reference takes each record one day at a time.
const days = records.flatMap((record) =>
  Array.from({ length: record.length }, (_, at) => ({ record, date: iso(record.first + at) })),
);
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const groups = (items, keyOf) => {
  const found = new Map();
  for (const item of items) found.set(keyOf(item), [...(found.get(keyOf(item)) ?? []), item]);
  return found;
};

function passes(item, filter) {
  if (filter.or) return filter.or.some((one) => passes(item, one));
  const { member, operator, values } = filter;
  const holds =
    member === 'esg.date'
      ? values[0] <= item.date && item.date <= values[1]
      : values.includes(item.record[COLUMNS[member.slice(4)]]);
  return holds !== operator.startsWith('not');
}

function bucketOf(date, granularity) {
  const at = new Date(date);
  if (granularity === 'week')
    return new Date(at - ((at.getUTCDay() + 6) % 7) * DAY).toISOString().slice(0, -1);
  const month =
    at.getUTCMonth() - (at.getUTCMonth() % { month: 1, quarter: 3, year: 12 }[granularity]);
  return new Date(Date.UTC(at.getUTCFullYear(), month)).toISOString().slice(0, -1);
}

function figureOf(subject, items) {
  if (items.length === 0) return null;
  if (subject === 'emissions')
    return sum(items.map(({ record }) => (record.kWh * record.factor) / 1000 / record.length));
  const values = [...new Set(items.map(({ record }) => record))]
    .map(({ kWh }) => kWh)
    .sort((a, b) => a - b);
  switch (MEANINGS[subject]) {
    case 'sum':
      return sum(items.map(({ record }) => record.kWh / record.length));
    case 'mean':
      return sum(values) / values.length;
    case 'median':
      return (values[(values.length - 1) >> 1] + values[values.length >> 1]) / 2;
    default: {
      const series = groups(
        items,
        ({ record }) => `${record.Location} ${record.Category} ${record.Meter}`,
      );
      const age = ({ date, record }) => `${date} ${iso(record.first)}`;
      return sum(
        [...series.values()].flatMap((own) => {
          const latest = own.map(age).sort().at(-1);
          return own.filter((item) => age(item) === latest).map(({ record }) => record.kWh);
        }),
      );
    }
  }
}

const member = fc.constantFrom(...Object.keys(COLUMNS).map((name) => `esg.${name}`));
const range = fc.tuple(day, day).map((ends) => ends.map(iso).sort());
const simpleFilter = fc.oneof(
  fc.record({
    member,
    operator: fc.constantFrom('equals', 'notEquals'),
    values: fc.subarray(LABELS, { minLength: 1, maxLength: 2 }),
  }),
  fc.record({
    member: fc.constant('esg.date'),
    operator: fc.constantFrom('inDateRange', 'notInDateRange'),
    values: range,
  }),
);
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 3 });
const cases = fc.noBias(
  fc.record({
    subject: fc.constantFrom('emissions', ...Object.keys(MEANINGS)),
    dates: maybe(range),
    granularity: maybe(fc.constantFrom('week', 'month', 'quarter', 'year')),
    by: maybe(member),
    top: maybe(fc.integer({ min: 1, max: 4 })),
    filters: fc.array(
      fc.oneof(simpleFilter, fc.record({ or: fc.tuple(simpleFilter, simpleFilter) })),
      { maxLength: 2 },
    ),
    pick: fc.nat(),
  }),
);

const near = (value) => (value === null ? null : expect.closeTo(value, 6));

test('random queries agree with a plain reference, and a category selects just its records', async () => {
  let filled = 0;
  const property = fc.asyncProperty(
    cases,
    async ({ subject, dates, granularity, by, top, filters, pick }) => {
      const isEmissions = subject === 'emissions';
      const measures = [
        isEmissions
          ? 'emissions.co2e'
          : { member: 'esg.data', filters: [where('esg.kpi', 'equals', subject)] },
      ];
      const dimensions = by ? [top ? { member: by, top } : by] : [];
      const result = await ask(acme, {
        measures,
        dimensions,
        filters,
        timeDimensions: during(dates, granularity),
      });

      const all = [...filters, ...(dates ? [where('esg.date', 'inDateRange', ...dates)] : [])];
      const items = days
        .filter(({ record }) => (isEmissions ? record.factor : record.Indicator === subject))
        .filter((item) => all.every((filter) => passes(item, filter)));
      const labelOf = ({ record }) => record[COLUMNS[by?.slice(4)]];
      const kept = [...groups(items, labelOf)]
        .sort(([, a], [, b]) => figureOf(subject, b) - figureOf(subject, a))
        .map(([value]) => value)
        .slice(0, top);
      const cells = groups(items, (item) =>
        JSON.stringify([
          ...(granularity ? [bucketOf(item.date, granularity)] : []),
          ...(by ? [kept.includes(labelOf(item)) ? labelOf(item) : 'Other'] : []),
        ]),
      );

      const categoriesOf = ({ at }) =>
        at.map((position, column) => result.groupings[column].categories[position]);
      const idOf = (row) =>
        JSON.stringify(categoriesOf(row).map(({ value, other }) => (other ? 'Other' : value)));
      expect(Object.fromEntries(result.rows.map((row) => [idOf(row), row.values[0]]))).toEqual(
        Object.fromEntries([...cells].map(([id, own]) => [id, near(figureOf(subject, own))])),
      );
      expect(result.measures[0].total).toEqual(near(figureOf(subject, items)));
      if (result.rows.length === 0) return;

      filled++;
      const row = result.rows[pick % result.rows.length];
      const narrowed = {
        measures,
        timeDimensions: during(dates),
        filters: [...filters, ...categoriesOf(row).map(({ filter }) => filter)],
      };
      expect((await ask(acme, narrowed)).measures[0].total).toEqual(near(row.values[0]));
      const behind = (await drill(acme, narrowed)).items;
      expect(new Set(behind.map((item) => item.row))).toEqual(
        new Set(cells.get(idOf(row)).map(({ record }) => record.row)),
      );
      if (subject === 'Power') {
        expect(sum(behind.map(({ value, unit }) => value * (unit === 'MWh' ? 1000 : 1)))).toEqual(
          near(row.values[0]),
        );
      }
    },
  );
  await fc.assert(property, { seed: 11, numRuns: RUNS, endOnFailure: true });
  expect(filled).toBeGreaterThan(RUNS / 2);
}, 1800_000);

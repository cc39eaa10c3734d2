import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EMPTY_BOOK, newSite } from '../../../contract/carbon-book';
import { libraryOf } from '../factors';
import { account, totalOf } from './account';
import { dayOf, isoOf } from './days';

const METHODS = ['metered', 'billed', 'spend', 'estimate'];
const START = dayOf('2024-11-01');
const indicator = { id: 1, name: 'Electricity', code: 'energy.electricity', aggregation: 'sum' };
const day = fc.integer({ min: START, max: START + 120 });
const run = fc.tuple(day, fc.nat(50)).map(([from, more]) => ({ from, to: from + more }));

const record = fc.record({
  location: fc.constantFrom(1, 2),
  method: fc.constantFrom(...METHODS),
  days: run,
  daily: fc.integer({ min: 1, max: 900 }),
});
const daysIn = ({ from, to }) =>
  Array.from({ length: Math.max(0, to - from + 1) }, (_, at) => from + at);

/** Each record is an activity, at half a kilogram for each kWh. Gives the total on each basis. */
async function totals(records, book) {
  const activities = records.map((one, id) => ({
    ...{
      id,
      stream: 1,
      indicator,
      unit: 'kWh',
      scope: 2,
      named: null,
      cadence: { step: 'period' },
    },
    ...{ own: { column: 'product', toKg: 1 }, ...one },
  }));
  function amountOf({ activity: { days, daily }, window }) {
    const value =
      daily * daysIn(days).filter((one) => one >= window.from && one <= window.to).length;
    return { value, product: value / 2, records: 1 };
  }
  const { lines } = await account(
    {
      activities,
      datesOf: async () => new Map(activities.map(({ id, days }) => [id, [days]])),
      amountsOf: async () => amountOf,
    },
    { book: { ...EMPTY_BOOK, ...book }, library: libraryOf([]), yearStart: '12-10' },
  );
  const sum = (basis) =>
    lines[basis].reduce((all, one) => all + totalOf(one, amountOf(one.stretch)), 0);
  return { location: sum('location'), market: sum('market') };
}

/** The reference looks at one site and one day at a time. */
function countedDays(records, opened) {
  return records.flatMap((one) =>
    daysIn(one.days)
      .filter((date) => one.location !== 1 || date >= opened)
      .filter((date) =>
        records.every(
          (other) =>
            other.location !== one.location ||
            METHODS.indexOf(other.method) >= METHODS.indexOf(one.method) ||
            !daysIn(other.days).includes(date),
        ),
      )
      .map((date) => ({ date, kwh: one.daily * (one.location === 1 ? 0.25 : 1) })),
  );
}

test('any mix of sources, site dates and certificates gives what a day-by-day count does', async () => {
  const certificates = fc.record({ days: run, kwh: fc.integer({ min: 1, max: 40_000 }) });
  const property = fc.asyncProperty(
    fc.array(record, { maxLength: 8 }),
    day,
    certificates,
    async (records, opened, { days, kwh }) => {
      const dates = { from: isoOf(days.from), to: isoOf(days.to) };
      const { location, market } = await totals(records, {
        sites: [{ ...newSite(1), opened: isoOf(opened), share: 25 }],
        contracts: [
          { id: 'a', name: 'a', supply: 'electricity', locations: [], value: 0, kwh, ...dates },
        ],
      });
      const counted = countedDays(records, opened);
      const used = (some) => some.reduce((all, one) => all + one.kwh, 0);
      const coverable = used(counted.filter(({ date }) => date >= days.from && date <= days.to));
      expect(location).toBeCloseTo(used(counted) / 2, 6);
      expect(market).toBeCloseTo((used(counted) - Math.min(kwh, coverable)) / 2, 6);
    },
  );
  await fc.assert(property, { seed: 6, numRuns: 300 });
});

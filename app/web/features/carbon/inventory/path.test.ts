import { expect, test } from 'vitest';
import type { ReductionTarget } from '../../../../contract/carbon-book';
import type { ReportingYear } from '../../../../contract/inventory';
import { pathAt, progressOf } from './path';

const TARGET: ReductionTarget = {
  id: 'a',
  name: 'Near term',
  scopes: [1, 2],
  basis: 'location',
  baseYear: 2020,
  baseline: null,
  targetYear: 2024,
  reductionPercent: 36,
  path: 'linear',
};

/** Scope 2 is half as much market-based, and Scope 3 is always 500. */
const year = (at: number, one: number | null, two: number, whole = true): ReportingYear => ({
  year: at,
  dates: [`${at}-01-01`, `${at}-12-31`],
  months: whole ? 12 : 4,
  openScopes: [],
  whole,
  scopes: [
    ...(one === null ? [] : [{ scope: 1, location: one, market: one }]),
    { scope: 2, location: two, market: two / 2 },
    { scope: 3, location: 500, market: 500 },
  ],
});
const BASE = year(2020, 40, 60);

test.each([
  ['linear', 2020, 100],
  ['linear', 2022, 82],
  ['linear', 2030, 64],
  ['compound', 2022, 80],
  ['compound', 2024, 64],
] as const)('a %s path from 100 allows in %i %i', (path, at, allowed) => {
  expect(pathAt({ ...TARGET, path }, 100, at)).toBeCloseTo(allowed, 9);
});

test('the latest whole year is judged, and a partial one is not', () => {
  const { years, verdict } = progressOf(TARGET, [
    BASE,
    year(2022, 40, 43),
    year(2023, 5, 5, false),
  ]);
  expect(years.map(({ actual }) => actual)).toEqual([100, null, 83, 10, null]);
  expect(verdict).toMatchObject({ state: 'off', latest: { year: 2022 } });
});

test.each([
  ['on', {}, [BASE, year(2022, 40, 42)]],
  // From 70 the path allows 57.4, and the year has 61.
  ['off', { basis: 'market' }, [BASE, year(2022, 40, 42)]],
  ['on', { baseline: 200 }, [year(2022, 80, 84)]],
  ['noBase', {}, [year(2022, 40, 42)]],
  ['partialBase', {}, [year(2020, 4, 6, false), year(2022, 40, 42)]],
  ['tooEarly', {}, [BASE, year(2021, 1, 1, false)]],
  ['lacking', {}, [BASE, year(2022, null, 42)]],
  ['lacking', {}, [{ ...BASE, openScopes: [2] }, year(2022, 10, 10)]],
] as const)('a target is %s with %o', (state, change, years) => {
  expect(progressOf({ ...TARGET, ...change }, [...years]).verdict.state).toBe(state);
});

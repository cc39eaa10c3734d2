import {
  groupingsOf,
  memberOf,
  withDates,
  withFilters,
  withGroupings,
  type DateRange,
  type MeasureColumn,
  type Query,
  type QueryResult,
} from 'tessera-esg/registry';
import type { Calculation, Source } from '../../../contract/frameworks';
import type { Figure } from '../../../contract/report-content';
import { percentChange } from '../../../contract/report-reading';
import { sidesOf, type Desk } from './asking';
import { breakdownOf, MOST_LINES } from './breakdown';
import { check, goesByCountry, merged } from './checks';
import { words } from './messages';
import { yearBefore } from './periods';
import { describeSides } from './sides';
import { scaleBetween, statingOf } from './units';
import { unscopedGaps } from './unscoped';
import { factorsOf, partsOf } from './workings';

interface Reading {
  query: Query;
  result: QueryResult;
  column?: MeasureColumn;
  total: number | null;
  /** The units of the records that do not convert to the one asked for. */
  leftOut: (string | null)[];
}

async function read(
  desk: Desk,
  { selector, unit }: Calculation,
  dates?: DateRange,
): Promise<Reading> {
  const ask = async (query: Query, leftOut: Reading['leftOut'] = []): Promise<Reading> => {
    const result = await desk.ask(query);
    const [column] = result.measures;
    return { query, result, column, total: column?.total ?? null, leftOut };
  };
  const all = await ask(withDates(selector, dates));
  if (!unit || sidesOf(selector).length > 1) return all;
  const fits = (one: { unit: string | null }): boolean =>
    scaleBetween(one.unit, unit) !== undefined;
  const kinds = all.column?.mixedUnits ?? (all.column && all.total !== null ? [all.column] : []);
  const leftOut = kinds.filter((one) => !fits(one)).map((one) => one.unit);
  const kept = all.column?.mixedUnits?.find(fits);
  if (kept) return ask(withFilters(all.query, [kept.filter]), leftOut);
  return leftOut.length > 0 ? { ...all, total: null, leftOut } : all;
}

/** The first calculation that gives a figure, or else the first that has records, or the first. */
async function choose(
  desk: Desk,
  source: Source,
  dates?: DateRange,
): Promise<[Calculation, Reading]> {
  let chosen: [Calculation, Reading] = [source, await read(desk, source, dates)];
  for (const calculation of source.otherwise ?? []) {
    if (chosen[1].total !== null) break;
    const reading = await read(desk, calculation, dates);
    const saysMore = reading.column?.totalReason && !chosen[1].column?.totalReason;
    if (reading.total !== null || saysMore) chosen = [calculation, reading];
  }
  return chosen;
}

function whyNone(
  { column, result }: Reading,
  parts: Figure['parts'],
  needs = words.needs,
): string[] {
  if (column?.mixedUnits) return [words.mixed(column.mixedUnits.map(({ unit }) => unit))];
  if (column?.totalReason) return [words.noTotal[column.totalReason]];
  // The records are there, and the figure's gaps name those that lack a factor.
  if (result.emissions?.uncalculated) return [words.needsFactors];
  const [lacking, other] = parts.filter(({ value }) => value === null);
  const what = lacking && !other ? words.sideMissing(lacking.title) : words.noData;
  return [`${what} ${needs}`, ...(result.available ? [words.available(result.available)] : [])];
}

/** The share of a country where no site is, of a whole that is known, is a true zero. */
function isNoneOfWhole({ query, result }: Reading, [above, below]: Figure['parts']): boolean {
  const isShare = above?.value === null && Boolean(below?.value) && above.unit === below?.unit;
  return isShare && goesByCountry(query) && !result.emissions?.uncalculated;
}

export async function figureOf(desk: Desk, source: Source, dates?: DateRange): Promise<Figure> {
  const [calculation, now] = await choose(desk, source, dates);
  const earlier = dates && yearBefore(dates);
  const before = earlier && { ...(await read(desk, calculation, earlier)), dates: earlier };
  const { query } = now;
  const [parts, sides, factors, found, unscoped] = await Promise.all([
    partsOf(desk, query),
    describeSides(desk, query),
    factorsOf(desk, query),
    check(desk, query, dates && before && [{ query, dates }, before]),
    unscopedGaps(desk, query),
  ]);
  const isZero = isNoneOfWhole(now, parts);
  const wasZero =
    before?.total === null && isNoneOfWhole(before, await partsOf(desk, before.query));
  const [total, unit] = isZero ? [0, '%'] : [now.total, now.column?.unit];
  const [totalBefore, unitBefore] = wasZero ? [0, '%'] : [before?.total, before?.column?.unit];

  const hasUnit = total !== null || now.result.rows.length > 0;
  const stating = statingOf(
    calculation,
    (hasUnit ? unit : (unitBefore ?? unit)) ?? null,
    parts.length > 0,
  );
  const [value, previous] = [stating.of(total, unit), stating.of(totalBefore, unitBefore)];
  const groupings = groupingsOf(query);
  const isCut = groupings.some((one) => typeof one !== 'string');
  const uncut =
    isCut && before && (await desk.ask(withGroupings(before.query, groupings.map(memberOf))));

  const isOtherUnit = value !== null && previous === null && typeof totalBefore === 'number';
  const [unfair] = isOtherUnit ? [words.why.unit(unitBefore ?? null)] : found.unfair;
  const isCompared = value !== null && (previous !== null || isOtherUnit);
  const trend = unfair ? null : percentChange(previous, value);
  const points = trend && stating.unit === '%' ? (value ?? 0) - (previous ?? 0) : 0;
  const { notes, gaps } = merged([
    { notes: value === null ? whyNone(now, parts, source.needs) : [] },
    { gaps: now.leftOut.length > 0 ? [words.leftOut(now.leftOut, calculation.unit ?? '')] : [] },
    { gaps: unscoped },
    value === null ? { gaps: found.gaps.filter((gap) => gap !== words.unfinished) } : found,
    { notes: points ? [words.inPoints(points)] : [] },
    { notes: isCompared && unfair ? [words.noTrend(unfair)] : [] },
    { notes: now.result.rows.length > MOST_LINES ? [words.cutShort(MOST_LINES)] : [] },
  ]);
  return {
    query,
    value,
    unit: stating.unit,
    previous: before ? { query: before.query, dates: before.dates, value: previous } : null,
    trend,
    goodDirection: goesByCountry(query) ? 'neutral' : (now.column?.goodDirection ?? 'neutral'),
    breakdown: breakdownOf(now.result, uncut || before?.result, stating, isCut),
    parts: parts.some((part) => part.value !== null) ? parts : [],
    sides,
    times: stating.times * (parts.length > 0 && unit === '%' ? 100 : 1),
    factors,
    notes,
    gaps,
  };
}

/** It reads as no data, and warns the reviewer. */
export function failedFigure({ selector }: Source, reason: string, dates?: DateRange): Figure {
  return {
    ...{ query: withDates(selector, dates), value: null, unit: null, previous: null, trend: null },
    ...{ goodDirection: 'neutral', breakdown: null, parts: [], sides: [], times: 1 },
    ...{ factors: [], notes: [] },
    gaps: [words.failed(reason)],
  };
}

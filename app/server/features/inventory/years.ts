import {
  shiftDays,
  withDates,
  type Calendar,
  type DateRange,
  type Filter,
  type Query,
  type QueryResult,
} from 'tessera-esg/registry';
import { SCOPES } from '../../../contract/factors';
import { EMISSIONS, type OnBothBases, type ReportingYear } from '../../../contract/inventory';
import { monthsCovered } from './months';

/** Every figure comes from a query, so it keeps to the user's restrictions and equals a chart's. */
export interface Asker extends Calendar {
  ask(query: Query): Promise<QueryResult>;
}

export const BOTH_BASES = [EMISSIONS.location, EMISSIONS.market];

/** The rows that have a figure, with the values that they are grouped by. */
export function figuresIn(result: QueryResult): (OnBothBases & { keys: (string | null)[] })[] {
  return result.rows
    .filter(({ values }) => values.some((value) => value !== null))
    .map(({ at, values: [location = null, market = null] }) => ({
      keys: at.map((position, by) => result.groupings[by]?.categories[position]?.value ?? null),
      location,
      market,
    }));
}

export const numberIn = (key?: string | null): number | null => (key ? Number(key) : null);

export function datesOfYear(year: number, { fiscalYearStart }: Calendar): DateRange {
  return [`${year}-${fiscalYearStart}`, shiftDays(`${year + 1}-${fiscalYearStart}`, -1)];
}

async function openScopesOn({ ask }: Asker, dates: DateRange): Promise<number[]> {
  const lacks = async (filters: Filter[]): Promise<boolean> =>
    Boolean(
      (await ask(withDates({ measures: [EMISSIONS.location], filters }, dates))).emissions
        ?.uncalculated,
    );
  if (!(await lacks([]))) return [];
  const open = await Promise.all(
    SCOPES.map((scope) =>
      lacks([{ member: 'emissions.scope', operator: 'equals', values: [`${scope}`] }]),
    ),
  );
  return SCOPES.filter((_, at) => open[at]);
}

export async function listYears(asker: Asker): Promise<ReportingYear[]> {
  const by = async (interval: string): Promise<ReturnType<typeof figuresIn>> =>
    figuresIn(
      await asker.ask({
        measures: BOTH_BASES,
        dimensions: [`esg.date.${interval}`, 'emissions.scope'],
        fiscal: true,
      }),
    );
  const [yearly, monthly] = await Promise.all([by('year'), by('month')]);
  const yearOf = ({ keys }: { keys: (string | null)[] }): number => Number(keys[0]?.slice(0, 4));

  const years = [...new Set(yearly.map(yearOf))].map(async (year) => {
    const dates = datesOfYear(year, asker);
    const scopes = yearly
      .filter((row) => yearOf(row) === year)
      .map(({ keys, ...figures }) => ({ scope: numberIn(keys[1]), ...figures }))
      .sort((a, b) => (a.scope ?? 4) - (b.scope ?? 4));
    // Electricity flows every month, so its gaps show where one annual figure would hide them.
    const telling = scopes.some(({ scope }) => scope === 2)
      ? monthly.filter(({ keys }) => keys[1] === '2')
      : monthly;
    const months = monthsCovered(
      telling.flatMap(({ keys }) => keys[0] ?? []),
      dates,
    );
    const whole = months === 12 && dates[1] < asker.today;
    return { year, dates, months, whole, scopes, openScopes: await openScopesOn(asker, dates) };
  });
  return Promise.all(years);
}

import type { Query, QueryResult, ScopedMeasure } from 'tessera-esg/registry';
import type { Indicator } from '../../../contract/catalogue';
import { Refusal } from '../../platform/errors';
import { sourceOfIndicator } from '../accounting';
import { keyedRows, reshaped, type Desk } from './asking';
import { monthOf } from './months';

/**
 * What a month without records means: for a `steady` flow or a `level`, that it is missing. For an
 * `occasional` one, perhaps that nothing happened, and a `rare` one may have a whole year of none.
 */
export type Flow = 'steady' | 'level' | 'occasional' | 'rare';

/** One thing at one site, or at all sites if it is not expected at each. */
export interface Series {
  what: string;
  site: string | null;
  flow: Flow;
  /** In order of month. */
  amounts: Map<number, number>;
  /** Bills and meter readings both count in some month. */
  isDoubled: boolean;
}

export interface Profile {
  series: Map<string, Series>;
  indicators: string[];
  /** False where there are too many sites to tell them apart. */
  bySite: boolean;
}

const STEADY = /^(energy|water|wastewater|waste\.(?!hazardous)|emissions|revenue|production)/;
const RARE = /^(refrigerant|incidents|waste\.hazardous)/;
const MOST_ROWS = 20_000;

function flowOf({ code, aggregation }: Indicator): Flow {
  if (aggregation === 'level') return 'level';
  if (STEADY.test(code ?? '')) return 'steady';
  return RARE.test(code ?? '') ? 'rare' : 'occasional';
}

async function byMonth(desk: Desk, query: Query, measures: ScopedMeasure[]): Promise<QueryResult> {
  const ask = (more: string[]): Promise<QueryResult> =>
    desk.ask({
      ...reshaped(query, measures, ['esg.date.month', 'esg.kpi', ...more]),
      limit: MOST_ROWS,
    });
  // Emissions and energy are counted once already.
  const fine = measures[0]?.member.startsWith('esg.')
    ? ['esg.location', 'esg.method']
    : ['esg.location'];
  try {
    const result = await ask(fine);
    if (!result.truncated) return result;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  return ask([]);
}

/** What the first measure is made of, month by month. Others only show that there are records. */
export async function profileOf(
  desk: Desk,
  query: Query,
  measures: ScopedMeasure[],
): Promise<Profile> {
  const result = await byMonth(desk, query, measures);
  const rows = keyedRows(result).flatMap(({ keys: [start, name, site = null, method], values }) => {
    const indicator = desk.indicators.get(name ?? '');
    return start && indicator ? [{ start, indicator, site, method, value: values[0] ?? 0 }] : [];
  });
  const sourceOf = new Map(rows.map(({ indicator }) => [indicator, '']));
  for (const indicator of sourceOf.keys()) sourceOf.set(indicator, sourceOfIndicator(indicator));
  // A month that has only the cost of gas is not a month without gas.
  const steady = new Set(
    [...sourceOf].flatMap(([one, what]) => (flowOf(one) === 'steady' ? what : [])),
  );

  const series = new Map<string, Series>();
  const isMetered = new Map<string, boolean>();
  for (const { start, indicator, method, value, ...row } of rows) {
    const source = sourceOf.get(indicator) ?? indicator.name;
    const isSteady =
      flowOf(indicator) === 'steady' || (indicator.code === 'spend' && steady.has(source));
    const flow = isSteady ? 'steady' : flowOf(indicator);
    const what = isSteady ? source : indicator.name;
    const site = isSteady || flow === 'level' ? row.site : null;
    const [key, month] = [JSON.stringify([what, site]), monthOf(start)];
    const one = series.get(key) ?? { what, site, flow, amounts: new Map(), isDoubled: false };
    one.amounts.set(month, (one.amounts.get(month) ?? 0) + Math.abs(value));
    one.isDoubled ||= isSteady && isMetered.get(key + month) === (method !== 'metered');
    isMetered.set(key + month, method === 'metered');
    series.set(key, one);
  }
  const indicators = [...sourceOf.keys()].map(({ name }) => name).sort();
  return { series, indicators, bySite: result.groupings.length > 2 };
}

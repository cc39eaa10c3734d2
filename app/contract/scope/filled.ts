import {
  groupingsOf,
  hasValues,
  isTimeGrouping,
  memberOf,
  withFilters,
  withGroupings,
  type Measure,
  type Query,
  type QueryResult,
  type ScopedMeasure,
} from 'tessera-esg/registry';
import type { View, ViewChart } from '../views';
import { without } from './without';

// A shipped page covers more topics than most organisations report, so it hides what has no records at all.

/** Over all time, so that a chart stays whichever dates are chosen. */
export function totalOf({ query }: ViewChart): Query {
  const [first] = groupingsOf(query);
  // A chart by location has nothing to say until some record names a location.
  const labels = first && !isTimeGrouping(first) ? [memberOf(first)] : [];
  return {
    ...withFilters(
      withGroupings(query, []),
      labels.map((member) => ({ member, operator: 'set' })),
    ),
    timeDimensions: [],
  };
}

/** The positions of a chart's measures that have records. None, if the whole chart has none. */
export function filledMeasures({ query }: ViewChart, total: QueryResult | undefined): number[] {
  const all = query.measures?.map((_, at) => at) ?? [];
  if (!total) return all;
  if (!hasValues(total)) return [];
  const [row] = total.rows;
  return all.filter((at) => row?.values[at] !== null || row.reasons?.[at]);
}

/** A page with only what is filled, given each chart's `filledMeasures` by its key. */
export function onlyFilled(
  view: View,
  filled: Record<string, number[]>,
): { content: View; hidden: number } {
  const empty = Object.keys(filled).filter((key) => filled[key]?.length === 0);
  const trimmed = (chart: ViewChart): ViewChart => {
    const measures = chart.query.measures?.filter((_, at) => filled[chart.key]?.includes(at));
    const whole = !measures?.length || measures.length === chart.query.measures?.length;
    return whole ? chart : { ...chart, query: { ...chart.query, measures } };
  };
  // Columns that somebody chose stay, even while they are empty.
  const viewCharts = view.isDefault ? view.viewCharts.map(trimmed) : view.viewCharts;
  const kindsShown = view.viewCharts.filter(({ key }) => filled[key]?.length).map(supplierCountsOf);
  const isAwaited = (chart: ViewChart): boolean => {
    const kind = supplierCountsOf(chart);
    return !kind || kindsShown.includes(kind) || !kindsShown.some(Boolean);
  };
  const awaited = view.viewCharts.filter((chart) => empty.includes(chart.key) && isAwaited(chart));
  return { content: without({ ...view, viewCharts }, empty), hidden: awaited.length };
}

function baseOf(measure: Measure): ScopedMeasure {
  if (typeof measure === 'string') return { member: measure };
  return 'numerator' in measure ? baseOf(measure.numerator) : measure;
}

/** Counts of suppliers are kept here or uploaded. Whoever has one kind is not waiting for the other. */
function supplierCountsOf({ query }: ViewChart): 'kept' | 'uploaded' | undefined {
  const { member, indicator } = baseOf(query.measures?.[0] ?? '');
  if (member.startsWith('suppliers.')) return 'kept';
  return String(indicator).startsWith('suppliers.') ? 'uploaded' : undefined;
}

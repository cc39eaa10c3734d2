import {
  ALL_TIME,
  FIGURE,
  formatRange,
  formatValue,
  type Query,
  type QueryResult,
} from 'tessera-esg/registry';
import { messages } from './messages';

/** How a chart stands apart from the dashboard around it. */
export interface Aside {
  ownDates: boolean;
  /** The labels of the dashboard's filters that it does not follow. */
  unheard: string[];
  /** The reader has filtered the dashboard. */
  filtered: boolean;
}

export function cautionFor({ rows, truncated }: QueryResult, { limit }: Query): string | undefined {
  const reason = rows
    .flatMap(({ reasons = [] }) => reasons)
    .find((each) => each && each !== 'mixedUnits');
  if (reason) return messages.reasons[reason];
  return truncated && limit === undefined ? messages.truncated : undefined;
}

/** What the header and the filter bar would lead a reader to get wrong about a chart. */
export function scopeNotes(
  result: QueryResult,
  { filters = [] }: Query,
  { ownDates, unheard }: Aside,
): string[] {
  const [measure] = result.measures;
  if (!measure) return [];
  const unfollowed = [...unheard, ...(result.unfiltered ?? [])];
  // A legend needs two series, so a lone one would go unnamed.
  const [only, another] = result.groupings[0]?.granularity
    ? (result.groupings[1]?.categories ?? [])
    : [];
  const limits = filters.flatMap((filter) => {
    if (!('member' in filter) || filter.member !== FIGURE) return [];
    const words = messages.figureLimits[filter.operator];
    return words ? [`${words} ${formatValue(Number(filter.values?.[0]), measure.unit)}`] : [];
  });
  return [
    ...(only?.value && !another ? [only.label] : []),
    ...(ownDates && !result.previous
      ? [result.dateRange ? formatRange(result.dateRange) : ALL_TIME]
      : []),
    ...(unfollowed.length > 0 ? [messages.notFilteredBy(unfollowed)] : []),
    ...(limits.length > 0 ? [messages.onlyFigures(limits)] : []),
  ];
}

import {
  isTimeGrouping,
  withGroupings,
  withoutFigureFilters,
  type Query,
} from 'tessera-esg/registry';

/** Named columns past this many fold into Other. */
const MOST_NAMED = 24;

/** The margins come from queries of their own: averages, ratios and levels are not sums of cells. */
export function pivotQueries(query: Query): Record<string, Query> {
  const down = query.dimensions?.slice(0, -1) ?? [];
  const last = query.dimensions?.at(-1);
  if (!last || down.length === 0) return {};
  const foldable = typeof last === 'string' && !isTimeGrouping(last);
  const across = foldable ? { member: last, top: MOST_NAMED } : last;
  const whole = { ...withoutFigureFilters(query), limit: undefined, offset: undefined };
  return {
    main: { ...query, dimensions: [...down, across] },
    rowTotals: withGroupings(whole, down),
    columnTotals: withGroupings(whole, [across]),
  };
}

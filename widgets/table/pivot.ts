import {
  isTimeGrouping,
  withGroupings,
  type Category,
  type Mark,
  type Query,
  type QueryResult,
  type ResultRow,
  type WidgetData,
} from 'tessera-esg/registry';
import { messages } from './messages';

/** Named columns past this many fold into Other. */
const MOST_NAMED = 24;
/** With more columns than this, the table stays a list. */
const MOST_COLUMNS = 400;

/** The margins come from queries of their own: averages, ratios and levels are not sums of cells. */
export function pivotQueries(query: Query): Record<string, Query> {
  const down = query.dimensions?.slice(0, -1) ?? [];
  const last = query.dimensions?.at(-1);
  if (!last || down.length === 0) return {};
  const foldable = typeof last === 'string' && !isTimeGrouping(last);
  const across = foldable ? { member: last, top: MOST_NAMED } : last;
  const whole = { ...query, limit: undefined, offset: undefined };
  return {
    main: { ...query, dimensions: [...down, across] },
    rowTotals: withGroupings(whole, down),
    columnTotals: withGroupings(whole, [across]),
  };
}

export interface Pivot {
  /** With one measure for each column of figures. */
  result: QueryResult;
  /** What each of those columns stands for. */
  columns: { measure: number; categories: Mark['categories'] }[];
}

const keyOf = (categories: (Category | undefined)[]): string =>
  JSON.stringify(categories.map((category) => [category?.value, category?.other]));

function byCategories(result: QueryResult | undefined): Map<string, ResultRow> {
  return new Map(
    result?.rows.map((row) => [
      keyOf(row.at.map((at, column) => result.groupings[column]?.categories[at])),
      row,
    ]),
  );
}

/** Turns the last grouping into columns, if there are two groupings and not too many columns. */
export function pivotOf(
  main: QueryResult,
  { rowTotals, columnTotals }: Omit<WidgetData, 'main'>,
  withTotal: boolean,
): Pivot | undefined {
  const down = main.groupings.slice(0, -1);
  const across = main.groupings.at(-1)?.categories ?? [];
  if (down.length === 0 || across.length * main.measures.length > MOST_COLUMNS) return undefined;
  const [ofRow, ofColumn] = [byCategories(rowTotals), byCategories(columnTotals)];
  // The column of totals has no category.
  const columns = [...across, ...(withTotal ? [undefined] : [])].flatMap((category, at) =>
    main.measures.map((column, measure) => ({ category, at, column, measure })),
  );

  const lines = new Map<string, { at: number[]; cells: Map<number | undefined, ResultRow> }>();
  for (const row of main.rows) {
    const at = row.at.slice(0, -1);
    const line = lines.get(at.join()) ?? { at, cells: new Map() };
    lines.set(at.join(), line);
    line.cells.set(row.at.at(-1), row);
  }
  const inOrder = [...lines.values()].sort(
    (a, b) => a.at.map((position, column) => position - (b.at[column] ?? 0)).find(Boolean) ?? 0,
  );
  const rows = inOrder.map(({ at, cells }): ResultRow => {
    const total = ofRow.get(
      keyOf(at.map((position, column) => down[column]?.categories[position])),
    );
    const own = columns.map((each) => ({
      ...each,
      row: each.category ? cells.get(each.at) : total,
    }));
    return {
      at,
      values: own.map(({ row, measure }) => row?.values[measure] ?? null),
      units: own.map(({ row, measure }) => row?.units?.[measure] ?? null),
      reasons: own.map(({ row, measure }) => row?.reasons?.[measure] ?? null),
    };
  });

  const measures = columns.map(({ category, column, measure }) => {
    const name = category?.label ?? (column.additive ? messages.total : messages.overall);
    const title = main.measures.length > 1 ? messages.column(name, column.title) : name;
    if (!category) return { ...column, title };
    const margin = column.mixedUnits ? undefined : ofColumn.get(keyOf([category]));
    const totalReason = margin ? (margin.reasons?.[measure] ?? undefined) : column.totalReason;
    return { ...column, title, total: margin?.values[measure] ?? null, totalReason };
  });
  return {
    result: { ...main, groupings: down, measures, rows },
    columns: columns.map(({ measure, category }) => ({
      measure,
      categories: category ? [{ label: category.label, filter: category.filter }] : [],
    })),
  };
}

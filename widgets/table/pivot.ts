import {
  type Category,
  type Mark,
  type QueryResult,
  type ResultRow,
  type WidgetData,
} from 'tessera-esg/registry';
import { titleWithUnit } from '../kit/results';
import { messages } from './messages';

/** With more columns than this, the table stays a list. */
const MOST_COLUMNS = 400;

export interface Pivot {
  /** With one measure for each column of figures. */
  result: QueryResult;
  /** Every column has the same unit, which the first heading names. */
  oneUnit: boolean;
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
    const margin = ofColumn.get(keyOf([category]));
    const total = margin?.values[measure] ?? null;
    // A column that has a total is all in one unit, even if its neighbours are in others.
    const own = column.mixedUnits &&
      total !== null && { unit: margin?.units?.[measure] ?? null, mixedUnits: undefined };
    return {
      ...column,
      ...own,
      title,
      total,
      totalReason: margin?.reasons?.[measure] ?? undefined,
    };
  });
  const [unit = null, ...otherUnits] = new Set(measures.map((column) => column.unit));
  const oneUnit = otherUnits.length === 0;
  const groupings = down.map((grouping, at) =>
    at === 0 && oneUnit
      ? { ...grouping, title: titleWithUnit({ title: grouping.title, unit }) }
      : grouping,
  );
  return {
    oneUnit,
    result: { ...main, groupings, measures, rows },
    columns: columns.map(({ measure, category }) => ({
      measure,
      categories: category ? [{ label: category.label, filter: category.filter }] : [],
    })),
  };
}

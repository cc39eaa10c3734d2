import { sum } from 'd3';
import type { QueryResult, ResultRow } from 'tessera-esg/registry';
import { categoriesOf } from '../kit/results';
import { messages } from './messages';

export { rowsWithGaps } from '../kit/gaps';

/** Columns count the groupings first, then the measures. */
export interface Sort {
  column: number;
  descending: boolean;
}

const collator = new Intl.Collator('en', { numeric: true });

/** Missing values and Other stay last in both directions. */
export function sortedRows(result: QueryResult, rows: ResultRow[], sort?: Sort): ResultRow[] {
  if (!sort) return rows;
  const grouping = result.groupings[sort.column];
  const keyOf = ({ at, values }: ResultRow): string | number | null => {
    if (!grouping) return values[sort.column - result.groupings.length] ?? null;
    const position = at[sort.column] ?? -1;
    return grouping.granularity ? position : (grouping.categories[position]?.label ?? null);
  };
  return rows
    .map((row) => {
      const other = categoriesOf(result, row).some((category) => category.other);
      return { row, key: keyOf(row), tier: other ? 2 : keyOf(row) === null ? 1 : 0 };
    })
    .sort((a, b) => {
      const order =
        typeof a.key === 'string' && typeof b.key === 'string'
          ? collator.compare(a.key, b.key)
          : Number(a.key) - Number(b.key);
      return a.tier - b.tier || (sort.descending ? -order : order);
    })
    .map(({ row }) => row);
}

/** Figures sort largest first and names from A. A third click restores the query's order. */
export function nextSort(
  sort: Sort | undefined,
  column: number,
  figures: boolean,
): Sort | undefined {
  if (sort?.column !== column) return { column, descending: figures };
  return sort.descending === figures ? { column, descending: !figures } : undefined;
}

/** Says so when the last row is not the sum of the rows above it. */
export function totalLabel({ measures, rows }: QueryResult): string {
  if (measures.some(({ additive }) => !additive)) return messages.overall;
  const complete = measures.every(({ total }, measure) => {
    const shown = sum(rows, ({ values }) => values[measure]);
    const scale = sum(rows, ({ values }) => Math.abs(values[measure] ?? 0));
    return total === null || Math.abs(total - shown) <= scale * 1e-9;
  });
  return complete ? messages.total : messages.totalOfAll;
}

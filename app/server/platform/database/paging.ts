import { sql, type RawBuilder, type SelectQueryBuilder, type SqlBool } from 'kysely';
import type { ListQuery } from '../../../contract/lists';

export interface ListColumns {
  /** The columns that a search looks in. */
  search: string[];
  /** The column for each sort that the contract names. */
  sorts: Record<string, string>;
  /** Those that are never null. PostgreSQL can then read their indexes backwards. */
  filled?: string[];
  /** The order when none is asked for. Its column is unique, so it also settles ties. */
  fallback: [column: string, direction: 'asc' | 'desc'];
}

const DEFAULT_PAGE_SIZE = 10;

/** One page of a list that is in memory and in order, searched in the text of each item. */
export function pageIn<Item>(
  items: Item[],
  { search = '', page = 1, pageSize = DEFAULT_PAGE_SIZE }: ListQuery,
  textOf: (item: Item) => string,
): { items: Item[]; total: number } {
  const found = items.filter((item) =>
    textOf(item).toLowerCase().includes(search.trim().toLowerCase()),
  );
  return { items: found.slice((page - 1) * pageSize, page * pageSize), total: found.length };
}

/** Whatever the case. SQLite lowers only A to Z, so the other letters that are sought are replaced. */
function holds(column: string, search: string): RawBuilder<SqlBool> {
  const sought = search.toLowerCase();
  const letters = [...new Set(sought.match(/(?![a-z])\p{Ll}/gu))].filter(
    (letter) => letter.toUpperCase().length === 1,
  );
  const lowered = letters.reduce(
    (text, letter) => sql`replace(${text}, ${letter.toUpperCase()}, ${letter})`,
    sql`lower(${sql.ref(column)})`,
  );
  const pattern = (text: string): string => `%${text.replace(/[!%_]/g, '!$&')}%`;
  return sql`(${lowered} like ${pattern(sought)} escape '!'
    or lower(${sql.ref(column)}) like lower(${pattern(search)}) escape '!')`;
}

/** One page of a selection, searched and sorted as the list's query asks. */
export async function pageOf<DB, From extends keyof DB, Row>(
  selection: SelectQueryBuilder<DB, From, Row>,
  { search, sort, direction = 'asc', page = 1, pageSize = DEFAULT_PAGE_SIZE }: ListQuery,
  columns: ListColumns,
): Promise<{ rows: Row[]; total: number }> {
  const matches = columns.search.map((column) => holds(column, search?.trim() ?? ''));
  const found = search
    ? selection.where(sql<SqlBool>`(${sql.join(matches, sql` or `)})`)
    : selection;

  const [counted] = await found
    .clearSelect()
    .select(sql<number>`count(*)`.as('total'))
    .execute();
  const column = sort && columns.sorts[sort];
  const sorted = column
    ? found.orderBy(sql.ref(column), (by) =>
        columns.filled?.includes(column) ? by[direction]() : by[direction]().nullsLast(),
      )
    : found;
  const rows = await sorted
    .orderBy(sql.ref(columns.fallback[0]), columns.fallback[1])
    .limit(pageSize)
    .offset((page - 1) * pageSize)
    .execute();
  return { rows, total: Number(Object.values(counted ?? {})[0]) };
}

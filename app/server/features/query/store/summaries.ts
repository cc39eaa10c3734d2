import { ACTIVITY_COLUMNS } from '../../../platform/activity';
import { bucketsOf, touches } from '../plan/buckets';
import { ALWAYS, DAY, spanOf, type Span } from '../plan/spans';
import { allOf, isIn, not } from '../sql';
import { AMOUNTS, type RolledUp, type Shape } from './roll-ups';

/** What stands in for a reader's records, in a statement that only adds up, counts or lists them. */
export interface RollUps {
  organisationId: number;
  dataSets: number[];
  rolledUp: RolledUp[];
  /** What keeps the records to those that the reader may see. */
  conditions: string[];
  /** The dates that the records are kept to. */
  within?: Span;
}

export interface Wanted {
  /** The expressions that the statement filters and groups by. */
  by: string[];
  /** It has no need to know the records' streams. */
  anyStream?: boolean;
  /** The dates that it takes, which are no part of `by`. */
  within?: Span;
}

/** What a row of any shape has. `date` is the first of its records', and the other two the last. */
const MERGED = ['month_number', 'date', 'last_date', 'time', ...AMOUNTS];
const ALWAYS_BLANK = ['working'];
const BLANK_TYPES: Record<string, string> = {
  ...ACTIVITY_COLUMNS,
  working: 'INTEGER',
  known_supplier: 'INTEGER',
  known_as: 'VARCHAR',
};
const COLUMNS = new Set([
  ...Object.keys(BLANK_TYPES),
  ...MERGED,
  ...['data_set_id', 'indicator_id', 'company_id', 'department_id', 'location_id'],
  ...['stream', 'named_factor', 'activity_key'],
]);
const DATES_KEPT = {
  day: ['month_number', 'date', 'last_date'],
  month: ['month_number'],
  years: [],
};

/** The records' columns that these expressions name. A name inside a text is none. */
function columnsIn(expressions: string[]): string[] {
  const words = expressions.join(' ').match(/'[^']*'|[a-z_]+/g) ?? [];
  return [...new Set(words)].filter((word) => COLUMNS.has(word));
}

/** Those of the moments that fall among a data set's dates. */
function cutsThrough(ends: number[], { dates }: RolledUp): number[] {
  const extent = spanOf(dates);
  return ends.filter((end) => end > extent.from && end < extent.until);
}

function smallestFor(one: RolledUp, columns: string[], ends: number[]): Shape | undefined {
  const isWhole = cutsThrough(ends, one).length === 0;
  return one.shapes.find(({ keeps, grain }) => {
    const known = [...keeps, ...DATES_KEPT[grain], ...one.blank, ...ALWAYS_BLANK];
    return (isWhole || grain !== 'years') && columns.every((name) => known.includes(name));
  });
}

/** The months that a span with these ends takes only part of. */
function splitMonths(ends: number[], one: RolledUp): number[] {
  const months = bucketsOf('month');
  return cutsThrough(ends, one).flatMap((end) => {
    const month = months.numberAt(end);
    return months.spanOf(month).from === end ? [] : month;
  });
}

/**
 * A subquery in which a row stands for `held` records, whose amounts it adds up. Each data set comes
 * from its smallest roll-up that keeps what is wanted, or else as its records. Undefined if all would.
 */
export function summaryOf(
  { rollUps }: { rollUps?: RollUps },
  { by, anyStream, within = ALWAYS }: Wanted,
): string | undefined {
  if (!rollUps) return undefined;
  const { organisationId, dataSets, rolledUp, conditions, within: own = ALWAYS } = rollUps;
  const ends = [within.from, within.until, own.from, own.until].filter(Number.isFinite);
  if (rolledUp.length === 0 || ends.some((end) => end % DAY !== 0)) return undefined;
  const columns = columnsIn([...by, ...conditions, anyStream ? '' : 'stream']);
  const chosen = rolledUp.flatMap((one) => {
    const shape = dataSets.includes(one.dataSet) && smallestFor(one, columns, ends);
    return shape ? { ...one, shape } : [];
  });
  if (chosen.length === 0) return undefined;

  const named = [...new Set([...MERGED, ...columns])];
  const partOf = (selected: string[], table: string, ids: number[], more: string[]): string[] => {
    const taken = [`organisation_id = ${organisationId}`, isIn('data_set_id', ids), ...more];
    return ids.length > 0 ? [`SELECT ${selected.join()} FROM ${table} WHERE ${allOf(taken)}`] : [];
  };
  const asRecords = (ids: number[], more: string[] = []): string[] =>
    partOf([...named, 'last_date > date AS period, 1 AS months, 1 AS held'], 'records', ids, more);

  const parts = [...new Set(chosen.map(({ shape }) => shape))].flatMap((shape) => {
    const alike = chosen.filter((one) => one.shape === shape);
    const ids = alike.map(({ dataSet }) => dataSet);
    const selected = named.map((name) =>
      MERGED.includes(name) || shape.keeps.includes(name)
        ? name
        : `CAST(NULL AS ${BLANK_TYPES[name]}) AS ${name}`,
    );
    const merged = (more: string[]): string[] =>
      partOf([...selected, 'period, months, held'], shape.table, ids, more);
    const split = shape.grain === 'month' ? alike.flatMap((one) => splitMonths(ends, one)) : [];
    if (split.length === 0) return merged([]);
    const isSplit = isIn('month_number', [...new Set(split)]);
    return [...merged([not(isSplit)]), ...asRecords(ids, [isSplit])];
  });
  const others = dataSets.filter((id) => !chosen.some(({ dataSet }) => dataSet === id));
  const all = `(${[...parts, ...asRecords(others)].join(' UNION ALL ')})`;
  const visible = [...conditions, ...touches(own)];
  return visible.length > 0 ? `(FROM ${all} WHERE ${allOf(visible)})` : all;
}

export interface Source {
  from: string;
  /** How many records the rows stand for, or those of them that meet the condition. */
  count(condition?: string): string;
}

/** The summary where there is one and `records` are the reader's own, or else just those. */
export function sourceOf(
  reader: { records: string; rollUps?: RollUps },
  wanted: Wanted,
  records = reader.records,
): Source {
  const summary = records === reader.records ? summaryOf(reader, wanted) : undefined;
  if (!summary)
    return { from: records, count: (only) => (only ? `count_if(${only})` : 'count(*)') };
  return {
    from: summary,
    count: (only) => `coalesce(sum(held)${only ? ` FILTER (${only})` : ''}, 0)`,
  };
}

import type { ColumnRole, Mapping } from '../../../../contract/data-set-mapping';
import { dataSetMessages as messages } from '../../../../contract/data-sets';
import { groupBy } from '../group-by';
import { soundsLikeRate } from '../guess/guess-meaning';
import { anyQuantity } from '../read/numbers';
import { anyPeriod, type Period } from '../read/periods';
import { textOf, type Cell, type Row } from '../read/table';
import { MOST_TOTAL_ROWS } from './check-totals';
import { PLACES } from './left-out';

/** A label so named may be the sum of the others, or the only place where its figure is given. */
export const EVERYTHING =
  /^(overall|combined|all( \p{L}+)?|(whole|entire|total) \p{L}+|\p{L}+[ -](wide|total))$/iu;
/** Periods that can hold others, with their length in months. */
const SPANS: [RegExp, number][] = [
  [/^(\d{4}[- ]?)?q[1-4]\b/i, 3],
  [/^(\d{4}[- ]?)?h[12]\b/i, 6],
  [/^(\d{4}$|fy ?\d|(ytd|full year|year|annual)\b)/i, 12],
];
/** A label on more rows of a column than this is not compared, to bound the memory used. */
const MOST_SUSPECTS = 20_000;
const MOST_DOUBTS = 10;

/** The other rows that have one text in the suspect's column, added up. */
interface Part {
  text: string;
  firstRow: number;
  rows: number;
  sums: number[];
}

const monthsIn = (text: string): number => SPANS.find(([span]) => span.test(text))?.[1] ?? 1;
const periodIn = (text: string): Period | undefined => anyPeriod(text) ?? anyPeriod(`${text} 2000`);
const numberIn = (cell: Cell | undefined): number => Number(anyQuantity(cell ?? '')?.value ?? NaN);
const keyOf = (cells: Cell[], positions: number[]): string =>
  positions.map((at) => textOf(cells[at]).toLowerCase()).join('\n');

/** What a period may add up: the shortest ones inside it, or those just above it, as in a fiscal Q1. */
function partsOfSpan(text: string, row: number, all: Part[]): Part[][] {
  const shortest = all.reduce((least, part) => Math.min(least, monthsIn(part.text)), 12);
  if (shortest >= monthsIn(text)) return [];
  const parts = all.filter((part) => monthsIn(part.text) === shortest);
  const { date = '', end = '' } = periodIn(text) ?? {};
  const inside = parts.filter((part) => {
    const start = periodIn(part.text)?.date;
    return start !== undefined && start >= date && start <= end;
  });
  const above = parts.filter(({ firstRow }) => firstRow < row).slice(-monthsIn(text) / shortest);
  return [inside, above];
}

/** The label columns, or the date columns where there are none. */
export function namingColumns({ columns }: Mapping): number[] {
  const having = (role: ColumnRole): number[] =>
    columns.flatMap((column, at) => (column.role === role ? [at] : []));
  return having('label').length > 0 ? having('label') : having('date');
}

/** Finds the rows that sound like a total without being called one, and that do add up the others. */
export class TotalRows {
  readonly numbers = new Set<number>();
  /** About the rows that sound like totals but do not add up, and so are kept. */
  readonly doubts: string[] = [];

  /** Rows with figures but no label, as AutoSum leaves them. */
  readonly unlabelled: Row[] = [];

  private readonly naming: number[];
  private readonly names: number[];
  private readonly amounts: number[];
  private readonly watched: { at: number; dated: boolean; suspects: Row[]; mixed: boolean }[];

  constructor(private readonly mapping: Mapping) {
    const columns = mapping.columns.map((column, at) => ({ ...column, at }));
    const naming = columns.filter(({ role }) => role === 'label' || role === 'date');
    this.naming = naming.map(({ at }) => at);
    this.names = namingColumns(mapping);
    this.amounts = columns
      .filter(({ role, field, unit }) => role === 'value' && !field && !/[%/]/.test(unit ?? ''))
      .filter(({ indicator = '' }) => !soundsLikeRate(indicator))
      .map(({ at }) => at);
    this.watched = naming
      .filter(({ role, field = '' }) =>
        role === 'date' ? /^(date|month)$/.test(field) : !/indicator|unit|supplier/.test(field),
      )
      .map(({ at, role }) => ({ at, dated: role === 'date', suspects: [], mixed: false }));
  }

  /** Shown every row of data, it keeps those that sound like totals, and says if it did. */
  notice(row: Row): boolean {
    const bare = this.names.length > 0 && !this.names.some((at) => textOf(row.cells[at]));
    if (bare && this.unlabelled.length <= MOST_TOTAL_ROWS) this.unlabelled.push(row);
    let sounds = bare;
    for (const column of this.watched) {
      const { at, dated, suspects } = column;
      if (suspects.length > MOST_SUSPECTS) continue;
      const text = textOf(row.cells[at]);
      if (dated ? monthsIn(text) > 1 : EVERYTHING.test(text)) {
        suspects.push(row);
        sounds = true;
      } else if (text) column.mixed = true;
    }
    return sounds;
  }

  /** Compares what was noticed with the other rows, which takes another scan only if there is any. */
  async settle(scan: (visit: (row: Row) => void) => Promise<void>): Promise<void> {
    for (const { at, dated, suspects, mixed } of this.watched) {
      const lengths = new Set(suspects.map(({ cells }) => monthsIn(textOf(cells[at]))));
      if (suspects.length === 0 || suspects.length > MOST_SUSPECTS) continue;
      if (!mixed && lengths.size === 1) continue;
      const partsOf = await this.gather(at, dated, suspects, scan);
      for (const [text, rows] of groupBy(suspects, ({ cells }) => textOf(cells[at]))) {
        const choices = (row: Row): Part[][] =>
          dated ? partsOfSpan(text, row.number, partsOf(row)) : [partsOf(row)];
        const compared = rows.filter((row) => choices(row).some(({ length }) => length > 0));
        const sums = compared.filter((row) => choices(row).some((one) => this.addsUp(row, one)));
        // `All Saints` may equal the other schools in one month, but not in most.
        const isTotal = sums.length > compared.length / 2;
        if (isTotal) for (const { number } of sums) this.numbers.add(number);
        const kept = compared.find(({ number }) => !this.numbers.has(number));
        const overlaps = kept && (choices(kept)[0]?.length || !periodIn(text));
        if (
          overlaps &&
          this.doubts.length < MOST_DOUBTS &&
          !PLACES.includes(this.mapping.columns[at]?.field ?? '')
        ) {
          this.doubts.push(messages.unequalTotal(text, kept.number));
        }
      }
    }
  }

  /** A suspect's fellows are the rows that share whichever other labels it fills in. */
  private async gather(
    at: number,
    dated: boolean,
    suspects: Row[],
    scan: (visit: (row: Row) => void) => Promise<void>,
  ): Promise<(suspect: Row) => Part[]> {
    const shapes = new Map<string, { shared: number[]; groups: Map<string, Map<string, Part>> }>();
    const groupOf = new Map<Row, Map<string, Part>>();
    for (const row of suspects) {
      const shared = this.naming.filter((other) => other !== at && textOf(row.cells[other]));
      const shape = shapes.get(shared.join()) ?? { shared, groups: new Map() };
      const group = shape.groups.get(keyOf(row.cells, shared)) ?? new Map();
      shapes.set(shared.join(), shape);
      shape.groups.set(keyOf(row.cells, shared), group);
      groupOf.set(row, group);
    }
    await scan(({ number, cells }) => {
      if (!dated && EVERYTHING.test(textOf(cells[at]))) return;
      const text = dated ? textOf(cells[at]) : '';
      for (const { shared, groups } of shapes.values()) {
        const group = groups.get(keyOf(cells, shared));
        if (!group) continue;
        const part = group.get(text) ?? { text, firstRow: number, rows: 0, sums: [] };
        part.rows++;
        part.sums = this.amounts.map((of, i) => (part.sums[i] ?? 0) + (numberIn(cells[of]) || 0));
        group.set(text, part);
      }
    });
    return (suspect) => [...(groupOf.get(suspect)?.values() ?? [])];
  }

  private addsUp({ cells }: Row, parts: Part[]): boolean {
    const rows = parts.reduce((count, part) => count + part.rows, 0);
    const figures = this.amounts.flatMap((at, index) => {
      const stated = numberIn(cells[at]);
      const sum = parts.reduce((all, { sums }) => all + (sums[index] ?? 0), 0);
      return Number.isNaN(stated) ? [] : [{ stated, sum }];
    });
    // One figure that equals one other is too likely to be chance.
    if (rows * figures.length < 2) return false;
    return figures.every(({ stated, sum }) => {
      const rounding = 0.5 * rows * 10 ** -(String(stated).split('.')[1]?.length ?? 0);
      return Math.abs(stated - sum) <= Math.min(rounding, Math.abs(stated) * 0.005) + 1e-6;
    });
  }
}

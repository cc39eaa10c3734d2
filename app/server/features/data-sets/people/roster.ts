import type { Mapping } from '../../../../contract/data-set-mapping';
import type { RowCounts } from '../../../../contract/data-set-preview';
import type { PersonColumn } from '../../../../contract/people-data';
import { CellReader } from '../convert/cell-reader';
import type { Problem } from '../convert/row-context';
import { isBlank, textOf, type Cell, type Table } from '../read/table';
import { personReader, type Person } from './person';

/** The file's people, and the rows that are not taken. */
export interface Roster extends Pick<RowCounts, 'rejectedRows' | 'leftOutRows'> {
  people: Person[];
  reader: CellReader;
}

type Layout = Pick<Mapping, 'headerRow' | 'headerRows' | 'dateOrder' | 'decimalMark'>;

const TOTAL = /^((grand|sub)[ -]?)?totals?\b(?! ?(energies|rewards?))|^average$/i;
const HIDDEN = 'not shown, as it may be private';

function whyLeftOut(cells: Cell[], columns: PersonColumn[]): 'total' | 'heading' | 'note' | false {
  const texts = cells.map(textOf);
  const filled = texts.filter(Boolean);
  if (TOTAL.test(filled[0] ?? '')) return 'total';
  if (filled.length === 1 && columns.length > 2) return 'note';
  return texts.every((text, at) => !text || columns[at]?.heading.endsWith(text)) && 'heading';
}

/** Someone who left and came back has two rows that do not overlap. */
const overlap = (a: Person, b: Person): boolean =>
  (a.start ?? '') <= (b.leaving ?? '9') && (b.start ?? '') <= (a.leaving ?? '9');

async function readOnce(table: Table, columns: PersonColumn[], layout: Layout): Promise<Roster> {
  const reader = new CellReader(layout);
  const roster: Roster = { people: [], rejectedRows: [], leftOutRows: [], reader };
  const read = personReader(columns, reader);
  const idColumn = columns.find(({ use }) => use === 'id')?.heading ?? '';
  const latest = new Map<string, { row: number; person: Person }>();
  let usualLength = Infinity;

  function problemsOf(row: number, cells: Cell[]): Problem[] {
    // A comma in a name moves every later cell along, and pay could land under Department.
    if (cells.length > usualLength || !isBlank(cells.slice(columns.length))) {
      const reason = `The row has ${cells.length} cells, but there are ${columns.length} headings. Put quotation marks round any cell that holds the separator`;
      return [{ column: '', reason }];
    }
    if (usualLength === Infinity) usualLength = Math.max(cells.length, columns.length);
    const { person, id, problems } = read(cells);
    if (problems.length > 0) return problems;
    const key = `${person.snapshot} ${id}`;
    const earlier = latest.get(key);
    if (earlier && overlap(earlier.person, person)) {
      const reason = `${idColumn} is the same as in row ${earlier.row}. Give each person one row`;
      return [{ column: idColumn, reason }];
    }
    if (id) latest.set(key, { row, person });
    roster.people.push(person);
    return [];
  }

  await table.scan(({ number: row, cells }) => {
    if (row < layout.headerRow + layout.headerRows || isBlank(cells)) return true;
    const reason = whyLeftOut(cells, columns);
    if (reason) roster.leftOutRows.push({ row, reason, text: HIDDEN });
    const problems = reason ? [] : problemsOf(row, cells);
    if (problems.length > 0) roster.rejectedRows.push({ row, problems });
    return true;
  });
  return roster;
}

/** Reads the file again if its dates or numbers speak against what was assumed. */
export async function readRoster(
  table: Table,
  columns: PersonColumn[],
  layout: Layout,
): Promise<Roster> {
  const roster = await readOnce(table, columns, layout);
  const { orders, marks } = roster.reader;
  const dateOrder = layout.dateOrder ?? orders.evident ?? orders.assumed;
  const decimalMark = layout.decimalMark ?? marks.evident ?? marks.assumed;
  if (dateOrder === orders.assumed && decimalMark === marks.assumed) return roster;
  return readOnce(table, columns, { ...layout, dateOrder, decimalMark });
}

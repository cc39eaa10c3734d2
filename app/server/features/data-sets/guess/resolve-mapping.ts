import { parse } from 'node:path';
import type { ColumnMapping, Mapping, MappingHints } from '../../../../contract/data-set-mapping';
import { Refusal } from '../../../platform/errors';
import { leftOutTest } from '../convert/left-out';
import { isMissing } from '../read/numbers';
import { firstRows, textOf, type Cell, type Row, type Table } from '../read/table';
import { checkMapping } from './check-mapping';
import { financialColumns, financialPositions } from './financial-template';
import { financialYear } from './financial-year';
import { findHeader, headingsOf, type Header } from './find-header';
import { guessColumns } from './guess-columns';
import { withMethod } from './guess-labels';
import { profileColumns, sampleRows } from './profile';
import { templateColumns } from './template';

export interface Resolved {
  mapping: Mapping;
  /** The columns as they were before any hint. */
  guessed: ColumnMapping[];
  template: boolean;
  /** A few different values from each column. */
  examples: string[][];
  /** What says what the file is about: its title rows, its sheet's name and its own. */
  titles: string[];
}

const OPENING_ROWS = 220;
const MAX_COLUMNS = 2000;

function applyHints(guessed: ColumnMapping[], hints: ColumnMapping[] = []): ColumnMapping[] {
  const named = hints.flatMap(({ heading, since, times }) => [
    heading,
    since ?? heading,
    times ?? heading,
  ]);
  const unknown = named.find((name) => !guessed.some(({ heading }) => heading === name));
  if (unknown !== undefined) throw new Refusal(`The file has no column headed "${unknown}".`);
  return guessed.map((column) => {
    const hint = hints.find(({ heading }) => heading === column.heading);
    if (hint) return hint.role === 'date' ? { ...hint, field: hint.field ?? 'date' } : hint;
    const displaced = column.field && hints.some(({ field }) => field === column.field);
    return displaced ? { heading: column.heading, role: 'label' } : column;
  });
}

function examplesIn(rows: Cell[][], at: number): string[] {
  const texts = new Set(rows.map((cells) => textOf(cells[at])).filter((text) => !isMissing(text)));
  return [...texts].slice(0, 3).map((text) => text.slice(0, 80));
}

/** Lines of a letter, which only its commas split into cells. */
function isProse(columns: ColumnMapping[], rows: Cell[][]): boolean {
  if (columns.some(({ role }) => role === 'date')) return false;
  const headings = columns.map(({ heading }) => heading.replace(/^Column \d+$/, ''));
  const lines = [headings, ...rows].map((cells) => cells.map(textOf).filter(Boolean));
  const isSentence = (texts: string[]): boolean => /^(\S+ ){4}.*[.!]$/.test(texts.join(' '));
  const isLine = (texts: string[]): boolean => texts.length < 2 || isSentence(texts);
  return lines.every(isLine) && lines.some(isSentence);
}

function headerOf(
  table: Table,
  opening: Row[],
  { headerRow, headerRows = 1 }: MappingHints,
): Header {
  if (table.stacked) return { headerRow: 1, headerRows: 1 };
  return headerRow ? { headerRow, headerRows } : findHeader(opening);
}

/** The table's headings alone, which needs only its first rows. */
export async function headingsIn(table: Table, hints: MappingHints): Promise<string[]> {
  const opening = await firstRows(table, OPENING_ROWS);
  return headingsOf(opening, headerOf(table, opening, hints));
}

/** The hints, with everything that they leave out guessed from the file. */
export async function resolveMapping(
  table: Table,
  fileName: string,
  hints: MappingHints,
  currency: string,
): Promise<Resolved> {
  checkMapping(hints);
  const opening = await firstRows(table, OPENING_ROWS);
  const header = headerOf(table, opening, hints);
  const headings = headingsOf(opening, header);
  if (headings.length === 0) throw new Refusal(`Row ${header.headerRow} has no headings.`);
  if (headings.length > MAX_COLUMNS) {
    throw new Refusal(`The file has ${headings.length} columns. At most ${MAX_COLUMNS} are read.`);
  }
  const titles =
    table.titles ??
    [
      ...opening
        .slice(0, header.headerRow - 1)
        .map(({ cells }) => cells.map(textOf).join(' ').trim()),
      /^(sheet ?\d*|data)$/i.test(table.sheet ?? '') ? '' : (table.sheet ?? ''),
      parse(fileName).name.replace(/_|(?<!\d)-|-(?!\d)/g, ' '),
    ].filter((title) => title && !title.startsWith('sep='));

  const firstRow = header.headerRow + header.headerRows;
  const template = templateColumns(headings);
  const sample = template
    ? opening.slice(firstRow - 1).map(({ cells }) => cells)
    : await sampleRows(table, firstRow, headings.length);
  const guessFrom = (rows: Cell[][]): ColumnMapping[] =>
    financialColumns(headings, rows, currency) ??
    guessColumns(profileColumns(headings, rows), rows.length, titles, currency);

  let guessed = template ?? guessFrom(sample);
  // Total rows and footnotes distort a guess, but only a guess can tell which they are.
  const whyLeftOut = leftOutTest({ ...header, columns: guessed }, Boolean(template));
  const rows = sample.filter((cells) => !whyLeftOut(cells));
  if (!template && rows.length < sample.length) guessed = guessFrom(rows);
  guessed = withMethod(guessed, rows);

  const columns = applyHints(guessed, hints.columns);
  const counts = !columns.some(({ role, field }) => role === 'value' && !field);
  if (counts && !hints.columns && isProse(columns, sample)) {
    throw new Refusal(
      'The file holds sentences, not a table. It needs a row of headings with figures or dates under them.',
    );
  }
  const year = financialYear(columns, rows, titles);
  const countAs = counts ? hints.countAs || 'Count' : undefined;
  return {
    mapping: {
      ...hints,
      ...header,
      columns,
      countAs,
      ...(financialPositions(headings) && { method: hints.method ?? 'spend' }),
      period: hints.period ?? year.period,
      firstMonth: hints.firstMonth ?? year.firstMonth,
      yearStart: hints.yearStart ?? year.yearStart,
    },
    guessed,
    template: template !== undefined,
    examples: headings.map((_, at) => examplesIn(rows, at)),
    titles,
  };
}

import { ALIKE_SHEETS, type MappingHints } from '../../../../contract/data-set-mapping';
import { Refusal } from '../../../platform/errors';
import type { Table } from '../read/table';
import { headingsKey, layoutOf, recall, type Memory } from './recall';
import { headingsIn, resolveMapping, type Resolved } from './resolve-mapping';
import { alikeSheets, stackSheets, type Sheet } from './stack-sheets';

export interface Chosen extends Resolved {
  table: Table;
  /** The sheets that are, or could be, read together. */
  alike: string[];
  /** The earlier file that this one is read like, and whether that settles every column. */
  recalled?: { memory: Memory; whole: boolean };
}

function sheetOf(book: Table, alike: Sheet[], sheet: string | undefined): Table {
  if (sheet === undefined || !book.openSheet) return book;
  if (sheet !== ALIKE_SHEETS) return book.openSheet(sheet);
  if (alike.length > 0) return stackSheets(book, alike);
  throw new Refusal('No two sheets are laid out alike, so they cannot be read together.');
}

/** Where earlier files had their table. A choice of sheet holds only among the same sheets. */
function openingsOf(book: Table, memories: Memory[]): MappingHints[] {
  const openings = memories.flatMap(({ mapping: { sheet, headerRow, headerRows }, sheets }) => {
    const holds = !sheet || sheet === ALIKE_SHEETS || sheets.join('\n') === book.sheets.join('\n');
    return holds ? [{ sheet }, { sheet, headerRow, headerRows }] : [];
  });
  return [...new Map(openings.map((each) => [JSON.stringify(each), each])).values()];
}

/** Picks the sheet or sheets and their mapping: by the hints, else from memory, else by a guess. */
export async function chooseTable(
  book: Table,
  fileName: string,
  hints: MappingHints,
  memories: Memory[],
  currency: string,
): Promise<Chosen> {
  const sheets = await alikeSheets(book, fileName, currency);
  const alike = sheets.map(({ name }) => name);

  async function fromMemory(opening: MappingHints): Promise<Chosen | undefined> {
    const table = sheetOf(book, sheets, opening.sheet);
    const key = headingsKey(await headingsIn(table, opening));
    const fitting = memories.filter(
      ({ mapping: { sheet, columns } }) =>
        sheet === opening.sheet && headingsKey(columns.map(({ heading }) => heading)) === key,
    );
    if (fitting.length === 0) return undefined;
    const guess = await resolveMapping(table, fileName, opening, currency);
    const memory = fitting.find(({ layout }) => layout === layoutOf(guess.guessed));
    if (!memory) return undefined;
    const { mapping, whole } = recall(guess, memory);
    return { ...guess, mapping, table, alike, recalled: { memory, whole } };
  }

  for (const opening of openingsOf(book, memories)) {
    try {
      const chosen = await fromMemory(opening);
      if (chosen) return chosen;
    } catch (error) {
      // Another file's layout need not suit this one.
      if (!(error instanceof Refusal)) throw error;
    }
  }
  const table = sheetOf(book, sheets, hints.sheet);
  return { ...(await resolveMapping(table, fileName, hints, currency)), table, alike };
}

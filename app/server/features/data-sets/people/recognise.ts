import type { MappingHints } from '../../../../contract/data-set-mapping';
import {
  peopleMessages as messages,
  SHARED_USES,
  type PersonColumn,
} from '../../../../contract/people-data';
import { Refusal } from '../../../platform/errors';
import { findHeader, headingsOf, type Header } from '../guess/find-header';
import { profileColumns } from '../guess/profile';
import { templateColumns } from '../guess/template';
import { firstRows, isBlank, textOf, type Table } from '../read/table';
import { guessUses, looksLikePeople } from './guess-uses';

export interface Extract {
  header: Header;
  columns: PersonColumn[];
  /** The rows above the headings. */
  titles: string[];
}

const OPENING_ROWS = 220;
const MOST_COLUMNS = 2000;

function withHints(guessed: PersonColumn[], hints: PersonColumn[]): PersonColumn[] {
  const isExclusive = ({ use }: PersonColumn): boolean => !SHARED_USES.includes(use);
  for (const hint of hints) {
    if (!guessed.some(({ heading }) => heading === hint.heading)) {
      throw new Refusal(messages.noSuchColumn(hint.heading));
    }
    const rival = isExclusive(hint) && hints.find((one) => one !== hint && one.use === hint.use);
    if (rival) throw new Refusal(messages.usedTwice(hint.heading, rival.heading));
  }
  return guessed.map((column) => {
    const isDisplaced = isExclusive(column) && hints.some(({ use }) => use === column.use);
    const hint = hints.find(({ heading }) => heading === column.heading);
    return hint ?? (isDisplaced ? { ...column, use: 'unused' } : column);
  });
}

/** The layout of a table with one row for each person, or undefined for any other table. */
export async function recognise(table: Table, hints: MappingHints): Promise<Extract | undefined> {
  // Whoever states ordinary columns has said what the file is.
  const on = hints.people?.on ?? (hints.columns ? false : undefined);
  if (on === false) return undefined;
  const opening = await firstRows(table, OPENING_ROWS);
  const { headerRow, headerRows = 1 } = hints;
  const header = headerRow ? { headerRow, headerRows } : findHeader(opening);
  const headings = headingsOf(opening, header);
  if (headings.length > MOST_COLUMNS || (!on && templateColumns(headings))) return undefined;

  const body = opening
    .filter(
      ({ number, cells }) => number >= header.headerRow + header.headerRows && !isBlank(cells),
    )
    .map(({ cells }) => cells);
  const profiles = profileColumns(headings, body);
  const uses = guessUses(profiles);
  if (!on && !looksLikePeople(profiles, uses)) return undefined;
  const guessed = headings.map((heading, at) => ({ heading, use: uses[at] ?? 'unused' }));
  return {
    header,
    columns: withHints(guessed, hints.people?.columns ?? []),
    titles: opening.slice(0, header.headerRow - 1).map(({ cells }) => cells.map(textOf).join(' ')),
  };
}

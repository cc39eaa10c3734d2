import type { Mapping } from '../../../../contract/data-set-mapping';
import { anyPeriod } from '../read/periods';
import { textOf, type Cell } from '../read/table';

export type LeftOutReason = 'total' | 'heading' | 'note';

const TOTAL = /^((grand|sub)[ -]?)?totals?:?$/i;
const NAMED_TOTAL = /^((grand|sub)[ -]?)?totals?\b(?! ?energies)|\b(sub-?)?totals?:?$|^average$/i;
const FOOTNOTE = /^([*†‡]|\(?\d\) |(notes?|sources?|nb)\b ?[:.\d-])|^.{41}/i;
/** Where `North total` or `Total 2024` can only be a sum. `Total waste` may be an indicator. */
export const PLACES = ['location', 'department', 'company'];

const isUndated = (date: string): boolean => !/^\d/.test(date) && !anyPeriod(date);

/** Tells the rows that are not data: sums of other rows, repeated headings and footnotes. */
export function leftOutTest(
  { columns }: Mapping,
  template: boolean,
): (cells: Cell[]) => LeftOutReason | undefined {
  const dateAt = columns.findIndex(({ role }) => role === 'date');
  const patterns = columns.map(({ role, field }, at) => {
    if (role === 'date' || PLACES.includes(field ?? '')) return NAMED_TOTAL;
    const names = role === 'label' ? field !== 'supplier' : role === 'identifier' || at === 0;
    return names ? TOTAL : undefined;
  });
  return (cells) => {
    const date = textOf(cells[dateAt]);
    // A dated template row says what it is, even under a category named Total.
    if (template && /^\d/.test(date)) return undefined;
    const texts = cells.map(textOf);
    const undated = dateAt >= 0 && isUndated(date);
    const filled = texts.filter(Boolean);
    if (filled.length === 1 && columns.length > 1 && (undated || dateAt < 0)) {
      const [first = ''] = texts;
      if (FOOTNOTE.test(first) || (first && undated && columns[0]?.role !== 'value')) return 'note';
    }
    if (texts.some((text, at) => (undated ? NAMED_TOTAL : patterns[at])?.test(text)))
      return 'total';
    const repeats = texts.every((text, at) => !text || columns[at]?.heading.endsWith(text));
    return repeats && filled.length > 1 && /\p{L}/u.test(filled.join('')) ? 'heading' : undefined;
  };
}

/** True of whatever could mark a total, in any column. */
export const soundsLikeTotal = (cell: Cell): boolean => NAMED_TOTAL.test(textOf(cell));

/** Whether any of a row's cells could, among those of other rows, have a row left out as a total. */
export function couldLeaveOut(mapping: Mapping): (cells: Cell[]) => boolean {
  const dateAt = mapping.columns.findIndex(({ role }) => role === 'date');
  const strictly = leftOutTest(mapping, false);
  return (cells) => (dateAt >= 0 && isUndated(textOf(cells[dateAt]))) || !!strictly(cells);
}

import { Refusal } from '../../../platform/errors';
import { anyQuantity, isMissing, readYesNo } from '../read/numbers';
import { anyPeriod } from '../read/periods';
import { isBlank, textOf, type Cell, type Row } from '../read/table';
import { splitHeading } from './split-heading';
import { templateColumns } from './template';

export interface Header {
  headerRow: number;
  headerRows: number;
}

const filledIn = ({ cells }: Row): string[] => cells.map(textOf).filter(Boolean);
const spanOf = ({ cells }: Row): number => cells.findLastIndex((cell) => textOf(cell) !== '') + 1;
const isFigure = (text: string): boolean => Boolean(anyQuantity(text) ?? anyPeriod(text));

/** Words, or a run of periods such as 2021, 2022, 2023. Amounts can look like years, but jump. */
function couldBeHeadings(row: Row): boolean {
  const filled = filledIn(row);
  const figures = filled.filter(isFigure);
  if (!figures.every((text) => anyPeriod(text))) return false;
  if (filled.every((text) => isMissing(text) || readYesNo(text))) return false;
  if (figures.length === 0) return true;
  if (!figures.every((text) => /^\d{4}$/.test(text))) return figures.length > 1;
  const steps = figures.slice(1).map((year, at) => Math.abs(Number(year) - Number(figures[at])));
  return steps.filter((step) => step <= 1).length >= steps.length / 2;
}

/** A date at the top of a column of dates is a record's, and heads nothing. */
function isDated({ cells }: Row, below: Row[]): boolean {
  const isDate = (cell: Cell | undefined): boolean =>
    !/^\d{4}$/.test(textOf(cell)) && Boolean(anyPeriod(textOf(cell)));
  return cells.some(
    (cell, at) =>
      isDate(cell) && below.filter((row) => isDate(row.cells[at])).length > below.length / 2,
  );
}

/** A further row of headings has words or periods above the columns that hold figures. */
function continuesHeadings(row: Row, below: Row[]): boolean {
  if (!couldBeHeadings(row) || filledIn(row).filter(isFigure).length === 1) return false;
  if (isDated(row, below)) return false;
  const aboveFigures = row.cells
    .map(textOf)
    .filter((_, at) => below.some(({ cells }) => anyQuantity(cells[at] ?? '')));
  const named = aboveFigures.filter((text) => !isMissing(text) && !readYesNo(text));
  return named.length > 0 && named.length >= aboveFigures.length / 3;
}

/** Under a complete row of headings, words among the figures are more likely a faulty first row. */
function looksLikeData(row: Row, above: Row, below: Row[]): boolean {
  const [first, firstAbove] = [textOf(row.cells[0]), textOf(above.cells[0])];
  const complete = new Set(filledIn(above)).size >= spanOf(row) && !firstAbove.endsWith(':');
  const heads = (cell: Cell, at: number): boolean =>
    splitHeading(textOf(cell)).unit !== undefined ||
    (textOf(cell) !== '' && below.every(({ cells }) => anyPeriod(textOf(cells[at]))));
  return complete && first !== '' && first !== firstAbove && !row.cells.some(heads);
}

export function findHeader(opening: Row[]): Header {
  const rows = opening.filter(({ cells }) => !isBlank(cells));
  if (rows.length === 0) throw new Refusal('The file is empty.');
  const spans = rows.map(spanOf).sort((a, b) => a - b);
  const span = spans[Math.floor(spans.length * 0.75)] ?? 1;
  const wide = rows.filter((row) => filledIn(row).length > 1 || span === 1);
  const start = wide.findIndex((row) => spanOf(row) >= span * 0.6 && couldBeHeadings(row));
  let top = wide[start];
  const dataAbove = wide.slice(0, start).filter((row) => spanOf(row) >= Math.max(3, span));
  if (!top || dataAbove.length > 2) {
    throw new Refusal('The file has no row of column headings. Add one above the figures.');
  }

  let bottom = top;
  for (const row of rows.filter(({ number }) => number > bottom.number).slice(0, 8)) {
    const below = rows.filter(({ number }) => number > row.number).slice(0, 30);
    if (!continuesHeadings(row, below)) {
      if (spanOf(row) <= 2 && span > 2 && spanOf(top) <= 2) continue;
      break;
    }
    if (row.number === bottom.number + 1 && looksLikeData(row, bottom, below)) break;
    // `Site: London` over the real headings is a title, and so is anything before a gap.
    const titled = spanOf(bottom) <= 2 && textOf(row.cells[0]) !== '';
    if (titled || row.number > bottom.number + 1) top = row;
    bottom = row;
  }
  if (templateColumns(bottom.cells.map(textOf))) top = bottom;
  return { headerRow: top.number, headerRows: bottom.number - top.number + 1 };
}

function joinParts(parts: string[]): string {
  const repeats = (part: string, at: number): boolean =>
    parts.slice(0, at).some((above) => above === part || above.includes(`(${part})`));
  const saysNothing = (part: string, at: number): boolean =>
    at < parts.length - 1 && /^(values|figures|details|data)$/i.test(part);
  return parts.filter((part, at) => !repeats(part, at) && !saysNothing(part, at)).join(' ');
}

/** One unique heading for each column. A merged heading reaches across the empty cells after it. */
export function headingsOf(opening: Row[], { headerRow, headerRows }: Header): string[] {
  const rows: Cell[][] = opening
    .filter(({ number }) => number >= headerRow && number < headerRow + headerRows)
    .map(({ cells }) => cells);
  const body = opening.filter(({ number }) => number >= headerRow + headerRows);
  const carried = rows.map(() => '');
  const seen = new Set<string>();
  return Array.from({ length: Math.max(0, ...rows.map(({ length }) => length)) }, (_, at) => {
    const own = rows.map((cells) => textOf(cells[at]).replace(/^[-–]$/, ''));
    const first = own.findIndex(Boolean);
    if (first >= 0) carried.splice(first, own.length, ...own.slice(first));
    // A group's name tells figures apart, but `Details Date` would only hide a date.
    const holdsFigures = body.some(({ cells }) => anyQuantity(cells[at] ?? ''));
    const parts = (holdsFigures ? carried : own).filter(Boolean).slice(holdsFigures ? 0 : -1);
    const heading = (first >= 0 && joinParts(parts)) || `Column ${at + 1}`;
    let unique = heading;
    for (let count = 2; seen.has(unique.toLowerCase()); count++) unique = `${heading} (${count})`;
    seen.add(unique.toLowerCase());
    return unique;
  });
}

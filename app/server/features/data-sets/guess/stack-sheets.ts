import type { ColumnMapping } from '../../../../contract/data-set-mapping';
import { Refusal } from '../../../platform/errors';
import { lacksDates } from '../convert/row-period';
import { groupBy } from '../group-by';
import { anyPeriod, isPartOfYear } from '../read/periods';
import { isBlank, textOf, type Cell, type Table } from '../read/table';
import { namesItself } from './guess-values';
import { resolveMapping, type Resolved } from './resolve-mapping';

export interface Sheet extends Resolved {
  name: string;
  table: Table;
}

/** A column that tells the sheets apart, with its text for each. */
type Added = [heading: string, texts: string[]];

const SUMMARY = /\b(summary|totals?|overview|all|combined|consolidated|pivot|ytd)\b/i;
const MEASURED = /electric|\b(gas|water|waste|fuel|diesel|petrol|oil|heat|travel|flights?)\b/i;
const MOST_SHEETS = 200;

const keyOf = ({ heading }: ColumnMapping): string => heading.toLowerCase();
const valuesOf = ({ mapping }: Sheet): ColumnMapping[] =>
  mapping.columns.filter(({ role, field }) => role === 'value' && !field);
const allDiffer = (texts: (string | undefined)[]): boolean => new Set(texts).size === texts.length;

/** The largest group of sheets whose rows are dated and labelled alike, summaries apart. */
export async function alikeSheets(
  book: Table,
  fileName: string,
  currency: string,
): Promise<Sheet[]> {
  if (book.sheets.length < 2 || book.sheets.length > MOST_SHEETS) return [];
  const sheets: Sheet[] = [];
  for (const name of book.sheets.filter((each) => !SUMMARY.test(each))) {
    const table = book.openSheet?.(name) ?? book;
    try {
      sheets.push({ name, table, ...(await resolveMapping(table, fileName, {}, currency)) });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  const groups = groupBy(sheets, ({ mapping }) =>
    mapping.columns
      .filter(({ role, field }) => field && role !== 'value')
      .map(keyOf)
      .sort()
      .join('\n'),
  );
  const [largest = []] = [...groups.values()].sort((a, b) => b.length - a.length);
  return largest.length > 1 ? largest : [];
}

/** What dates the rows of sheets that have no dates in them: their names, or their titles' years. */
function datingColumn(sheets: Sheet[]): Added | undefined {
  if (!sheets.every(({ mapping }) => lacksDates(mapping))) return undefined;
  const names = sheets.map(({ name }) => name);
  if (names.every(isPartOfYear)) return ['Month', names];
  if (names.every((name) => !/^\d{4}$/.test(name) && anyPeriod(name))) return ['Period', names];
  const years = sheets.map(({ name, titles }) => {
    const text = [name, ...titles].join(' ');
    return /(?<!\d)20\d\d([-/]\d\d(\d\d)?)?(?!\d)/.exec(text)?.[0] ?? '';
  });
  return years.every(Boolean) && new Set(years).size > 1 ? ['Year', years] : undefined;
}

/** What the sheets' names say, when it is neither a date nor already in their headings. */
function namingColumn(sheets: Sheet[]): Added | undefined {
  const names = sheets.map(({ name }) => name.replace(/[ _-]*\b20\d\d([-/]\d\d)?\b/, '').trim());
  const says = (name: string): boolean =>
    !/^(sheet ?\d*|fy|)$/i.test(name) && !isPartOfYear(name) && !anyPeriod(name);
  const values = sheets.map((sheet) => valuesOf(sheet)[0]);
  const units = values.map((column) => column?.unit);
  const generic = sheets.every((sheet) => !valuesOf(sheet).some(namesItself));
  const feeds = (wanted: string): boolean =>
    sheets.some(({ mapping }) => mapping.columns.some(({ field }) => field === wanted));
  if (generic && !feeds('indicator')) {
    const byName = names.some((name) => MEASURED.test(name));
    const byTitle = sheets.every(
      ({ titles }) => titles.length > 2 || MEASURED.test(`${titles[0]}`),
    );
    const measured = values.map((column, at) => (byName ? names[at] : column?.indicator));
    if (byName || new Set(units).size > 1 || (byTitle && !names.every(says))) {
      const texts = measured.map((name, at) => (units[at] ? `${name} (${units[at]})` : `${name}`));
      return ['Indicator', texts];
    }
  }
  if (!names.every(says) || new Set(names).size < 2) return undefined;
  if (!generic && allDiffer(values.map((column) => column?.indicator))) return undefined;
  return [feeds('location') ? 'Sheet' : 'Location', names];
}

/** The sheets as one table, under all of their headings. Each row remembers where it stood. */
export function stackSheets(book: Table, sheets: Sheet[]): Table {
  const own = new Map<string, string>();
  for (const column of sheets.flatMap(({ mapping }) => mapping.columns)) {
    if (!own.has(keyOf(column))) own.set(keyOf(column), column.heading);
  }
  const added = [datingColumn(sheets), namingColumn(sheets)].filter((each) => each !== undefined);
  const headings = [...own.values(), ...added.map(([heading]) => heading)];
  return {
    ...book,
    sheet: undefined,
    stacked: sheets.map(({ name }) => name),
    titles: sheets[0]?.titles.filter((title) => title !== sheets[0]?.name),
    async scan(visit, report) {
      let number = 1;
      let going = visit({ number, cells: headings }) !== false;
      for (const [index, { name, table, mapping }] of sheets.entries()) {
        if (!going) return;
        const keys = mapping.columns.map(keyOf);
        const positions = [...own.keys()].map((key) => keys.indexOf(key));
        const extra = added.map(([, texts]) => texts[index] ?? '');
        await table.scan((row) => {
          if (row.number < mapping.headerRow + mapping.headerRows) return true;
          const cells: Cell[] = positions.map((at) => row.cells[at] ?? '');
          // A note stays alone in its row, and a blank row blank.
          if (!isBlank(cells) && cells.filter(textOf).length > 1) cells.push(...extra);
          const origin = { sheet: name, row: row.number };
          return (going = visit({ number: ++number, cells, origin }) !== false);
        });
        report?.((index + 1) / sheets.length);
      }
    },
  };
}

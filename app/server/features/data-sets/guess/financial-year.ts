import type { ColumnMapping, MappingHints } from '../../../../contract/data-set-mapping';
import { monthNumber } from '../read/periods';
import { textOf, type Cell } from '../read/table';

/** The first of some months that run on past December, as April to March do. */
function startOfWrap(texts: string[]): number | undefined {
  const months = [...new Set(texts.flatMap((text) => monthNumber(text) ?? []))];
  const [first = 1] = months;
  const places = months.map((month) => (month - first + 12) % 12);
  const inOrder = places.every((place, at) => place >= (places[at - 1] ?? 0));
  // March then January is more likely a list of the newest first.
  const wraps = months.some((month, at) => month + 9 <= (months[at - 1] ?? 0));
  return inOrder && wraps ? first : undefined;
}

function startingYear(titles: string[]): string | undefined {
  const spans = [...titles.join(' ').matchAll(/(?<!\d)(20\d\d) ?[-/–] ?(?:20)?(\d\d)(?!\d)/g)];
  return spans.find(([, from, to]) => Number(from) + 1 === Number(`20${to}`))?.[1];
}

/** Where months without a year cross into the next: their first, and its year if a title has it. */
export function financialYear(
  columns: ColumnMapping[],
  rows: Cell[][],
  titles: string[],
): Pick<MappingHints, 'firstMonth' | 'period' | 'yearStart'> {
  const hasYears = columns.some(({ field }) => field === 'year');
  const monthAt = hasYears ? -1 : columns.findIndex(({ field }) => field === 'month');
  const firstMonth = startOfWrap(
    monthAt >= 0
      ? rows.map((cells) => textOf(cells[monthAt]))
      : columns.map(({ period }) => period ?? ''),
  );
  if (!firstMonth) return {};
  // Months that start in April under `2023/24` say when that year starts.
  if (columns.some(({ field }) => field === 'fiscal_year')) {
    const whole = rows.length >= 12 || monthAt < 0;
    return whole ? { yearStart: `${String(firstMonth).padStart(2, '0')}-01` } : {};
  }
  return { firstMonth, period: hasYears ? undefined : startingYear(titles) };
}

import { isIsoDate, shiftDays } from 'tessera-esg/registry';
import type { DateOrder } from '../../../../../contract/data-set-mapping';
import { dateInOrder, isoDate } from '../../../../../contract/raw-checks';
import { sliceOf, valuesOf, type Found, type Row, type Span } from './layout';

const MONTHS = new Map(
  ['fr', 'es', 'it', 'de', 'nl', 'en'].flatMap((language) =>
    Array.from({ length: 12 }, (_, at) => at).flatMap((at) =>
      (['long', 'short'] as const).map((month): [string, number] => {
        const name = new Date(2000, at, 15).toLocaleString(language, { month });
        return [name.toLowerCase().replace('.', ''), at + 1];
      }),
    ),
  ),
).set('sept', 9);

const MONTH = `(${[...MONTHS.keys()].toSorted((a, b) => b.length - a.length).join('|')})(?!\\p{L})\\.?`;
const DAY = '(?<![\\d/.,])(\\d\\d?)(?:st|nd|rd|th|\\.)?';
const YEAR = '(\\d{4}|\\d\\d)(?![\\d:]|[.,]\\d)';
const UNTIL = ' ?(?:-|–|—|to|until|through|and|t/m|tot|bis|au) ?';
const NUMERIC = /(?<![\w/.-])\d\d?([/.-])\d\d?\1(\d{4}|\d\d)(?![\d/]|[.]\d)/g;
const pattern = (source: string): RegExp => new RegExp(source, 'giu');

type Parts = [year?: string, month?: string, day?: string];
const SPELLINGS: [RegExp, (groups: string[]) => Parts][] = [
  [pattern('(?<![\\w/])(\\d{4})[-/](\\d\\d)[-/](\\d\\d)(?![\\d/])'), ([y, m, d]) => [y, m, d]],
  [pattern(`${DAY}(?: of |[ /-]?)${MONTH},?[ /-]?${YEAR}`), ([d, m, y]) => [y, m, d]],
  [pattern(`(?<!\\p{L})${MONTH} ?${DAY} ?[,.]? ?(\\d{4})(?!\\d)`), ([m, d, y]) => [y, m, d]],
];

function fromParts([year, month = '', day]: Parts): string | undefined {
  return isoDate(Number(year), MONTHS.get(month.toLowerCase()) ?? Number(month), Number(day));
}

/** The order that the text's own dates prove, such as by a day past the 12th. */
export function dateOrderOf(text: string): DateOrder | undefined {
  const dates = text.match(NUMERIC) ?? [];
  const proves = (order: DateOrder, other: DateOrder): boolean =>
    dates.some((date) => dateInOrder(date, order) && !dateInOrder(date, other));
  const [dayFirst, monthFirst] = [proves('dmy', 'mdy'), proves('mdy', 'dmy')];
  if (dayFirst === monthFirst) return undefined;
  return dayFirst ? 'dmy' : 'mdy';
}

interface Dated {
  /** ISO, or as printed while it could be read in two ways. */
  text: string;
  start: number;
  end: number;
}

export function datesIn(text: string, order?: DateOrder): Dated[] {
  const at = (match: RegExpExecArray, date?: string): Dated[] =>
    date ? [{ text: date, start: match.index, end: match.index + match[0].length }] : [];
  const spelled = SPELLINGS.flatMap(([spelling, parts]) =>
    [...text.matchAll(spelling)].flatMap((match) => at(match, fromParts(parts(match.slice(1))))),
  );
  const numeric = [...text.matchAll(NUMERIC)].flatMap((match) => {
    const [dmy, mdy] = [dateInOrder(match[0], 'dmy'), dateInOrder(match[0], 'mdy')];
    if (!dmy || !mdy || dmy === mdy) return at(match, dmy ?? mdy);
    return at(match, order ? dateInOrder(match[0], order) : match[0]);
  });
  return [...spelled, ...numeric]
    .toSorted((a, b) => a.start - b.start)
    .filter(({ start }, position, all) => start >= (all[position - 1]?.end ?? 0));
}

function firstDate(spans: Span[], order?: DateOrder): Found | undefined {
  for (const span of spans) {
    const [date] = datesIn(span.text, order);
    if (date) return { text: date.text, span: sliceOf(span, date.start, date.end) };
  }
  return undefined;
}

const ISSUED =
  /\b((invoice|bill|statement|issue|tax point|receipt) ?date|date (of )?(issued?|invoice|bill)|issued( on)?|tax point|factuurdatum|rechnungsdatum|date de factur\w+|fecha de factura)\b/i;

export function issueDate(rows: Row[], order?: DateOrder): Found | undefined {
  const labelled =
    firstDate(valuesOf(rows, ISSUED), order) ??
    firstDate(valuesOf(rows, /^(dated?|datum|fecha)\b/i), order);
  if (labelled) return labelled;
  const others = rows.filter(({ text }) => !/\b(due|period|order|deliver|pay)/i.test(text));
  const any = firstDate(others, order);
  return any && { ...any, doubt: 'guessed' };
}

export type Period = [from: Found, to: Found];

/** A start that borrows its year, or its month too, from the end. */
const SHORT_STARTS: [RegExp, (groups: string[]) => [month?: string, day?: string]][] = [
  [new RegExp(`${DAY}[ -]?${MONTH}${UNTIL}$`, 'iu'), ([day, month]) => [month, day]],
  [new RegExp(`${MONTH} ?${DAY}${UNTIL}$`, 'iu'), ([month, day]) => [month, day]],
  [new RegExp(`${DAY}${UNTIL}$`, 'iu'), ([day]) => [undefined, day]],
];
const JOINS = new RegExp(`^${UNTIL}:? ?$`, 'i');

function periodIn(row: Row, order?: DateOrder): Period | undefined {
  const dates = datesIn(row.text, order);
  const found = ({ text, start, end }: Dated): Found => ({ text, span: sliceOf(row, start, end) });
  for (const [at, last] of dates.entries()) {
    const first = dates[at - 1];
    const between = row.text.slice(first?.end ?? 0, last.start);
    if (first && JOINS.test(between)) return [found(first), found(last)];
    for (const [spelling, parts] of SHORT_STARTS) {
      const match = spelling.exec(between);
      if (!match) continue;
      const [month = last.text.slice(5, 7), day] = parts(match.slice(1));
      const year = Number(last.text.slice(0, 4));
      const text = [year, year - 1]
        .map((candidate) => fromParts([String(candidate), month, day]))
        .find((date) => date && date <= last.text);
      const start = last.start - match[0].length;
      if (text) return [found({ text, start, end: last.start - 1 }), found(last)];
    }
  }
  return undefined;
}

function wholeMonth(span: Span): Period | undefined {
  const [, month, year] = new RegExp(`^${MONTH} (\\d{4})`, 'iu').exec(span.text) ?? [];
  const days = ['31', '30', '29', '28'].map((day) => fromParts([year, month, day]));
  const last = days.find(Boolean);
  if (!last) return undefined;
  return [
    { text: `${last.slice(0, 8)}01`, span },
    { text: last, span },
  ];
}

const PERIOD = /period|covers|periode|zeitraum|(bill|charges|supply|usage) (for|from)/i;
const OTHER_PERIOD = /last year|previous|contract|tariff|annual|compar/i;

/** A change of price splits a bill into periods that follow one another. */
function continued([from, to]: Period, others: Period[]): Period {
  if (!isIsoDate(to.text)) return [from, to];
  const starts = [to.text, shiftDays(to.text, 1)];
  const next = others.find(
    ([first, last]) => starts.includes(first.text) && isIsoDate(last.text) && last.text > to.text,
  );
  return next ? continued([from, { ...next[1], doubt: 'guessed' }], others) : [from, to];
}

/** The days that a bill covers. */
export function billingPeriod(rows: Row[], order?: DateOrder): Period | undefined {
  const ranges = rows.flatMap((row, at) => {
    const period = OTHER_PERIOD.test(row.text) ? undefined : periodIn(row, order);
    return period ? [{ period, named: PERIOD.test(`${rows[at - 1]?.text} ${row.text}`) }] : [];
  });
  const named = ranges.find((range) => range.named)?.period;
  if (named)
    return continued(
      named,
      ranges.map(({ period }) => period),
    );

  const start =
    /^((bill(ing)? |supply )?(period )?(from|start( date)?)|date from)\b|\bservice from\b/i;
  const end = /^((bill(ing)? |supply )?(period )?(to|end( date)?)|date to)\b|\bservice to\b/i;
  const [from, to] = [start, end].map((label) => firstDate(valuesOf(rows, label), order));
  if (from && to) return [from, to];

  const month = valuesOf(rows, /\b(period|month)\b/i)
    .map(wholeMonth)
    .find(Boolean);
  const [first, last] = [ranges[0]?.period[0], ranges.at(-1)?.period[1]];
  if (month || !first || !last) return month;
  const agree = ranges.every(({ period }) => period[0].text === first.text);
  const doubt = agree ? undefined : 'guessed';
  return [
    { ...first, doubt },
    { ...last, doubt },
  ];
}

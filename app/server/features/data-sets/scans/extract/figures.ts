import Big from 'big.js';
import type { DecimalMark } from '../../../../../contract/data-set-mapping';
import { spanOf, type Found, type Row, type Span } from './layout';

export interface Figure extends Found {
  span: Span;
  value: Big;
  /** Where it starts and ends among its row's words. */
  from: number;
  to: number;
  /** Letters or a sign attached to it, such as `kWh`, `p` or `%`. */
  suffix: string;
  /** It has a currency sign, or two decimals and nothing after them. */
  isMoney: boolean;
  isSigned: boolean;
}

const CODES = 'GBP|EUR|USD|CAD|AUD|NZD|CHF|SEK|NOK|DKK|PLN|INR|JPY|CNY|HKD|SGD|AED|ZAR';
const SIGN = new RegExp(`^(?:[£$€]|${CODES})$`);
const FIGURE = new RegExp(
  `^[@(]?(-?)([£$€]|${CODES})?(-?)(\\d(?:[\\d.,'’]{0,20}\\d)?)(-?)([£$€%]|[a-z][a-z/³?*°3]{0,8})?[).,:;]{0,2}$`,
  'i',
);

/** Decimal text. Only three digits after a lone mark need the document's own habit. */
export function decimalText(digits: string, mark: DecimalMark): string | undefined {
  const [first = '', ...rest] = digits.split(/[.,'’]/);
  const marks = digits.replace(/\d/g, '');
  const last = rest.at(-1);
  if (last === undefined) return first.length <= 15 ? first : undefined;
  const isDecimal =
    last.length !== 3 ||
    /^0|^\d{4}/.test(first) ||
    (marks.length === 1 ? marks === mark : marks.at(-1) !== marks[0]);
  const groups = isDecimal ? rest.slice(0, -1) : rest;
  if (groups.some(({ length }) => length !== 3) || last === '') return undefined;
  return first + groups.join('') + (isDecimal ? `.${last}` : '');
}

export function decimalMarkOf(texts: string[]): DecimalMark {
  const votes = (pattern: RegExp): number => texts.filter((text) => pattern.test(text)).length;
  return votes(/\d,\d\d\D?$/) > votes(/^[^.]*\d\.\d\d\D?$/) ? ',' : '.';
}

export function figuresOf(row: Row, mark: DecimalMark): Figure[] {
  const { words, size } = row;
  const textAt = (at: number): string => words[at]?.text.replace(/[−–]/, '-') ?? '';
  const touch = (at: number, reach: number): boolean =>
    (words[at + 1]?.left ?? Infinity) - (words[at]?.right ?? -Infinity) < size * reach;
  const figures: Figure[] = [];
  for (let at = 0; at < words.length; at++) {
    let [from, to, text] = [at, at + 1, textAt(at)];
    // Thousands parted by a space, as in 1 234,56.
    while (mark === ',' && /^\D{0,2}\d{1,3}(\d{3})*$/.test(text) && touch(to - 1, 0.7)) {
      if (!/^\d{3}(,\d+)?\D?$/.test(textAt(to))) break;
      text += textAt(to++);
    }
    const match = FIGURE.exec(text);
    const digits = match && decimalText(match[4] ?? '', mark);
    if (!match || !digits) continue;

    const [, before, own, after, , trailing, attached = ''] = match;
    const isFree = from > (figures.at(-1)?.to ?? 0);
    const leads = !own && isFree && SIGN.test(textAt(from - 1)) && touch(from - 1, 4);
    if (leads) from--;
    else if (!own && SIGN.test(textAt(to)) && touch(to - 1, 0.8)) to++;
    const isCredit = /^cr$/i.test(attached) || (/^cr$/i.test(textAt(to)) && Boolean(to++));
    const isSigned = Boolean(own) || leads || SIGN.test(attached) || SIGN.test(textAt(to - 1));
    const suffix = SIGN.test(attached) || /^cr$/i.test(attached) ? '' : attached;
    const isMoney = suffix === '' && (isSigned || /\.\d\d$/.test(digits));
    const negative = before || after || trailing || isCredit || (isMoney && /^\(.*\)$/.test(text));
    const decimal = (negative ? '-' : '') + digits.replace(/^0+(?=\d)/, '');
    const span = spanOf(row.page, words.slice(from, to));
    figures.push({ text: decimal, value: Big(decimal), span, from, to, suffix, isMoney, isSigned });
    at = to - 1;
  }
  return figures;
}

export interface FiguredRow extends Row {
  figures: Figure[];
}

export function withFigures(rows: Row[]): FiguredRow[] {
  const mark = decimalMarkOf(rows.flatMap(({ words }) => words.map(({ text }) => text)));
  return rows.map((row) => ({ ...row, figures: figuresOf(row, mark) }));
}

/** To the penny, allowing for rounding. */
export function isAbout(worked: Big, printed: Big): boolean {
  return worked.minus(printed).abs().lte(printed.abs().times(0.0005).plus(0.011));
}

export function sumOf(figures: { value: Big }[]): Big {
  return figures.reduce((sum, { value }) => sum.plus(value), Big(0));
}

/** A dollar sign alone serves many currencies, so it is only a guess. */
export function currencyOf(text: string, usual: string): Found {
  const count = (pattern: string): number => text.match(new RegExp(pattern, 'g'))?.length ?? 0;
  const code = new RegExp(`\\b(${CODES})\\b`).exec(text)?.[0];
  const [best] = [
    { text: 'GBP', signs: count('£') },
    { text: 'EUR', signs: count('€') },
    { text: 'USD', signs: count('\\$') },
  ].toSorted((a, b) => b.signs - a.signs);
  if (!best?.signs) return code ? { text: code } : { text: usual, doubt: 'guessed' };
  if (best.text !== 'USD') return { text: best.text };
  if (code?.endsWith('D')) return { text: code };
  return {
    text: 'USD',
    doubt: /US ?(dollar|\$)|United States/i.test(text) ? undefined : 'guessed',
  };
}

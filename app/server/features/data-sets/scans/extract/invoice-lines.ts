import type Big from 'big.js';
import { findUnit } from 'tessera-esg/registry';
import type { LineColumn } from '../../../../../contract/raw-documents';
import { datesIn } from './dates';
import { isAbout, sumOf, type Figure, type FiguredRow } from './figures';
import { spanOf, type Found, type Span } from './layout';
import { roleOf, type Amount, type Totals } from './totals';

export type FoundLine = Partial<Record<LineColumn, Found>>;

/** A row with words and, at its end, an amount. */
interface Charge {
  row: FiguredRow;
  name: Span;
  code?: Span;
  /** The figures of its other columns. */
  others: Figure[];
  amount: Figure;
  value: Big;
}

const BRACKETED = /^[[(*#{].*\d.*[\])*}]$|^\[.+\]$/;
const CODE = /^(?=.*\d)[A-Z\d][A-Z\d_./-]{3,}$/;
const REDUCTION = /^(less )?(discount|korting|rabatt|remise)\b/i;

function chargeIn(row: FiguredRow): Charge | undefined {
  const amount = row.figures.findLast(({ isMoney }) => isMoney);
  // A tax code may follow the amount, but a sentence may not.
  if (!amount || row.words.slice(amount.to).some(({ text }) => /\p{L}{3}/u.test(text))) return;
  const inFigure = new Set(row.figures.flatMap(({ span }) => span.words));
  const phrases = row.phrases
    .map(({ words }) => words.filter(({ right }) => right <= amount.span.left))
    .filter((words) => words.length > 0)
    .map((words) => spanOf(row.page, words));
  const isDate = ({ text }: Span): boolean =>
    datesIn(text).some(({ start, end }) => end - start === text.length);
  const named = phrases.find(
    (phrase) =>
      phrase.words.some((word) => !inFigure.has(word) && /\p{L}{2}/u.test(word.text)) &&
      !isDate(phrase) &&
      !(CODE.test(phrase.text) && phrases.some(({ text }) => /\p{Ll}{3}/u.test(text))),
  );
  if (!named) return undefined;

  const [first, ...rest] = named.words;
  const hasCode = first && rest.length > 0 && BRACKETED.test(first.text);
  const name = hasCode ? spanOf(row.page, rest) : named;
  const code = hasCode
    ? spanOf(row.page, [first])
    : phrases.find(
        (phrase) => phrase.right < name.left && CODE.test(phrase.text) && !isDate(phrase),
      );
  const apart = [...named.words, ...(code?.words ?? [])];
  const others = row.figures.filter(
    (figure) => figure.to <= amount.from && !figure.span.words.some((word) => apart.includes(word)),
  );
  const value = REDUCTION.test(name.text) ? amount.value.abs().neg() : amount.value;
  return { row, name, code, others, amount, value };
}

/** The charges between one total and the next. */
function blocksOf(rows: FiguredRow[]): Charge[][] {
  const blocks: Charge[][] = [[]];
  for (const row of rows) {
    const charge = chargeIn(row);
    if (!charge) continue;
    const roles = row.phrases.map(({ text }) => roleOf(text.replace(/[\s£$€\d.,-]+$/, '')));
    if (roles.includes('total') || roles.includes('due')) blocks.push([]);
    else if (!roles.some(Boolean)) blocks.at(-1)?.push(charge);
  }
  return blocks.filter((block) => block.length > 0);
}

/** An indented row explains the one above it, whose amount holds its own. */
function outermost(charges: Charge[]): Charge[] {
  const startOf = ({ code, name }: Charge): number => (code ?? name).left;
  const edge = Math.min(...charges.map(startOf));
  return charges.filter((charge) => startOf(charge) - edge < charge.row.size * 0.7);
}

/** Of the ways to read the rows as a table, the fullest that adds up to a printed total. */
function chooseCharges(rows: FiguredRow[], targets: Big[]): Charge[] {
  const blocks = blocksOf(rows);
  const readings = [...blocks, blocks.flat()].flatMap((block) => [
    outermost(block),
    block,
    block.filter(({ others }) => others.length > 0),
  ]);
  const fullest = (choices: Charge[][]): Charge[] | undefined =>
    choices.toSorted((a, b) => b.length - a.length)[0];
  const agreeing = readings.filter(
    (charges) => charges.length > 0 && targets.some((target) => target.eq(sumOf(charges))),
  );
  return fullest(agreeing) ?? fullest(blocks.map(outermost)) ?? [];
}

function quantityAndPrice({ others, amount }: Charge): [quantity?: Found, price?: Found] {
  const figures = others.filter(({ suffix }) => suffix !== '%').slice(-6);
  const reductions = others.slice(-6).map(({ value }) => value.div(100).neg().plus(1));
  for (const factor of [1, ...reductions]) {
    for (const [at, first] of figures.entries()) {
      const second = figures
        .slice(at + 1)
        .find(({ value }) => isAbout(first.value.times(value).times(factor), amount.value));
      if (second)
        return first.isMoney && !second.text.includes('.') && !second.isSigned
          ? [second, first]
          : [first, second];
    }
  }
  const price =
    figures.find(({ isSigned }) => isSigned) ?? figures.findLast(({ isMoney }) => isMoney);
  const quantity = figures.find((figure) => figure !== price && !figure.isSigned);
  if (quantity && price) {
    return [
      { ...quantity, doubt: 'arithmetic' },
      { ...price, doubt: 'arithmetic' },
    ];
  }
  // Recognition often misses a lone digit.
  const times = price && !price.value.eq(0) ? amount.value.div(price.value) : undefined;
  const implied = times?.gt(0) && times.eq(times.round());
  return [times && implied ? { text: times.toFixed(), doubt: 'derived' } : quantity, price];
}

function unitAfter({ row, others }: Charge, quantity?: Found): Found | undefined {
  const figure = others.find(({ span }) => span === quantity?.span);
  const isUnit = figure && !row.figures.some(({ from }) => from === figure.to);
  const unit = findUnit(figure?.suffix || (isUnit ? (row.words[figure.to]?.text ?? '') : ''));
  return unit && { text: unit.symbol };
}

function toLine(charge: Charge): FoundLine {
  const { name, code, amount, value } = charge;
  const [Quantity, Price] = quantityAndPrice(charge);
  return {
    Item: code && { text: code.text.replace(/^\W+|\W+$/g, ''), span: code },
    Description: { text: name.text.replace(/[\s:.]+$/, ''), span: name },
    Quantity,
    Unit: unitAfter(charge, Quantity),
    Price,
    Total: { ...amount, text: value.toFixed(2) },
  };
}

/** An invoice's lines, and its totals with the net corrected by what the lines show. */
export function invoiceLines(rows: FiguredRow[], totals: Totals): { lines: FoundLine[] } & Totals {
  const { net, tax, total } = totals;
  const untaxed = total && tax && total.value.minus(tax.value);
  const targets = [net?.value, total?.value, untaxed].filter((target) => target !== undefined);
  const charges = chooseCharges(rows, targets);
  if (charges.length === 0) {
    const whole = net ?? total;
    return { ...totals, lines: whole ? [{ Total: { ...whole, doubt: 'derived' } }] : [] };
  }
  // Delivery is often charged under the subtotal.
  const isFuller = untaxed?.eq(sumOf(charges)) && !net?.value.eq(untaxed);
  const fullNet: Amount | undefined =
    untaxed && isFuller ? { value: untaxed, text: untaxed.toFixed(2), doubt: 'derived' } : net;
  return { ...totals, net: fullNet, lines: charges.map(toLine) };
}

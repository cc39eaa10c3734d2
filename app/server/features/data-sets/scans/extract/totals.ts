import type Big from 'big.js';
import { sumOf, type Figure, type FiguredRow } from './figures';
import { overlapAcross, type Found } from './layout';

export type Role = 'net' | 'tax' | 'total' | 'due' | 'payment';
export type Amount = Found & { value: Big };

const TAX = '(vat|tax(es)?|gst|hst|btw|mwst|ust|tva|iva)';
/** The first that fits. */
const ROLES: [Role, RegExp][] = [
  [
    'payment',
    /brought forward|(previous|last|opening) (balance|bill)|payments? (received|made)|^(amount )?paid\b|you paid|^payments?$|^credits$|^(cash|change|card)$/i,
  ],
  [
    'net',
    new RegExp(
      `\\bsub[ -]?tota+l|zwischensumme|^nett?o?( (amount|total|charges|value|betrag))?$|total (net|ht)\\b|(\\bex\\w*\\.?|before|without) ${TAX}\\b`,
      'i',
    ),
  ],
  ['total', new RegExp(`(tota+l|amount|charges).*\\b(inc\\w*\\.?|with) ${TAX}\\b`, 'i')],
  [
    'tax',
    new RegExp(
      `^((total|sales|plus|incl\\w*\\.?|[\\d.,]+ ?%) )*${TAX}\\b( ?(at|on|of|amount|total|rate|\\P{L}))*$`,
      'iu',
    ),
  ],
  ['due', /\b(amount|balance|total) (now )?(due|payable)|to pay\b|new balance|te betalen/i],
  [
    'total',
    /^((grand|invoice|bill|order) )?(tota+l|gesamt\w*|summe|rechnungsbetrag)( ?(for|of|this|your|new|current|the|invoice|bill|period|amount|charges?|costs?|gas|electricity|water|ttc|[A-Z]{3}\b|\P{L}))*$/iu,
  ],
];

export function roleOf(label: string): Role | undefined {
  const tidy = label.slice(0, 80).replace(/^[^\p{L}\d]+|[\s:*.]+$/gu, '');
  return ROLES.find(([, words]) => words.test(tidy))?.[0];
}

/** The nearest words before a figure or, when it stands alone, above it. */
function labelOf(row: FiguredRow, figure: Figure, above?: FiguredRow): string {
  const before = row.phrases
    .map(({ words }) => words.filter(({ right }) => right <= figure.span.left))
    .map((words) => words.map(({ text }) => text).join(' '))
    .findLast((text) => /\p{L}{3}/u.test(text));
  const isClose = above && !above.figures.length && row.top - above.bottom < row.size * 2;
  const over = isClose && above.phrases.find((phrase) => overlapAcross(phrase, figure.span) > 0);
  return before ?? (over ? over.text : '');
}

function labelledAmounts(rows: FiguredRow[]): Record<Role, Figure[]> {
  const found: Record<Role, Figure[]> = { net: [], tax: [], total: [], due: [], payment: [] };
  for (const [at, row] of rows.entries()) {
    for (const figure of row.figures.filter(({ isMoney }) => isMoney)) {
      const label = labelOf(row, figure, rows[at - 1]);
      const role = roleOf(label);
      // In `Tax 15% on 112.90  16.94`, the first amount is part of the label.
      const isBase = /^(on|of|at|@)$/i.test(row.words[figure.from - 1]?.text ?? '');
      if (role && !isBase) found[role].push(figure);
    }
  }
  return found;
}

export interface Totals {
  net?: Amount;
  tax?: Amount;
  total?: Amount;
}

const derived = (value: Big): Amount => ({ value, text: value.toFixed(2), doubt: 'derived' });
const largest = (amounts: Amount[]): Amount | undefined =>
  amounts.toSorted((a, b) => b.value.abs().cmp(a.value.abs()))[0];

/** A page may print many subtotals. The ones that count are those where net plus tax is the total. */
function agreedTotals(rows: FiguredRow[]): Totals {
  const found = labelledAmounts(rows);
  const [nets, taxes] = [found.net.slice(-20), found.tax.slice(-20)];
  const totals = [...found.total.slice(-20), ...found.due.slice(-20)];
  const allTaxes: Amount[] = taxes.length > 1 ? [...taxes, derived(sumOf(taxes))] : taxes;
  const agreeing = totals.flatMap((total) =>
    allTaxes.flatMap((tax) =>
      [...nets, ...totals]
        .filter((net) => net.value.plus(tax.value).eq(total.value))
        .filter((net) => nets.includes(net) || !tax.value.eq(0))
        .map((net) => ({ net, tax, total })),
    ),
  );
  const [best] = agreeing.toSorted(
    (a, b) => b.total.value.abs().cmp(a.total.value.abs()) || b.tax.value.cmp(a.tax.value),
  );
  if (best) return best;

  const due = largest(found.due);
  // What is due includes whatever was owed before.
  const doubt = found.payment.length > 0 ? 'guessed' : undefined;
  const total: Amount | undefined = largest(found.total) ?? (due && { ...due, doubt });
  const [net, tax] = [largest(nets), largest(taxes)];
  if (total && tax && !net) return { total, tax, net: derived(total.value.minus(tax.value)) };
  if (net && tax && !total) return { net, tax, total: derived(net.value.plus(tax.value)) };
  return { net, tax, total };
}

/** A bill for two fuels may total each, and never the whole. */
export function totalsOf(rows: FiguredRow[]): Totals {
  const totals = agreedTotals(rows);
  const ofFuels = [/\bgas\b/i, /\belectricity\b/i].flatMap((fuel) => {
    const own = rows.filter(({ text }) => fuel.test(text) && !/ (and|&) /.test(text));
    return largest(labelledAmounts(own).total) ?? [];
  });
  const isPart = ofFuels.length > 1 && ofFuels.some(({ value }) => totals.total?.value.eq(value));
  return isPart ? { total: derived(sumOf(ofFuels)) } : totals;
}

import Big from 'big.js';
import { findUnit } from 'tessera-esg/registry';
import type { DateOrder } from './data-set-mapping';
import type { DocumentField, Line, LineColumn, RawDocument } from './raw-documents';

// The page runs these as the user types, and the server again on submitting.

export const checkMessages = {
  missing: 'is missing',
  notNumber: 'must be a number, such as 1234.50',
  notDate: 'must be a date, such as 31 Mar 2024',
  dateOrder: 'could have the day or the month first',
  beforeStart: 'is before the start of the period',
  notCurrency: 'must be a three-letter code, such as GBP',
  notUnit: 'must be a unit, such as kWh or m3',
  noLines: 'has no lines. Add one, or leave the document out',
};

export const CELL_NAMES: Record<DocumentField | LineColumn, string> = {
  SupplierName: 'Supplier',
  Reference: 'Reference',
  SubmissionDate: 'Date',
  From: 'Period from',
  To: 'Period to',
  Site: 'Site',
  Meter: 'Meter',
  Usage: 'Total used',
  Currency: 'Currency',
  Net: 'Net',
  Tax: 'Tax',
  Total: 'Total',
  Item: 'Item',
  Description: 'Description',
  Quantity: 'Quantity',
  Unit: 'Unit',
  Price: 'Price',
};

export interface Fault {
  owner: string;
  /** Absent when the document as a whole is at fault. */
  column?: DocumentField | LineColumn;
  /** From 1, within its document. */
  line?: number;
  reason: string;
}

/** Takes `1234.5` and `1,234.5`. */
export function decimalOf(text: string): Big | undefined {
  const valid = /^-?(\d{1,15}|[1-9]\d{0,2}(,\d{3}){1,4})(\.\d{1,10})?$/.test(text.trim());
  return valid ? Big(text.trim().replaceAll(',', '')) : undefined;
}

export function isoDate(year: number, month: number, day: number): string | undefined {
  const date = new Date(Date.UTC(year < 100 ? 2000 + year : year, month - 1, day));
  const real = date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  const likely = date.getUTCFullYear() >= 1970 && date.getUTCFullYear() <= 2100;
  return real && likely ? date.toISOString().slice(0, 10) : undefined;
}

/** What `03/04/2024` means in this order. */
export function dateInOrder(text: string, order: DateOrder): string | undefined {
  const parts = /^(\d\d?)[/.-](\d\d?)[/.-](\d{4}|\d\d)$/.exec(text)?.slice(1).map(Number);
  const [first = 0, second = 0, year = 0] = parts ?? [];
  return order === 'dmy' ? isoDate(year, second, first) : isoDate(year, first, second);
}

export function isAmbiguousDate(text: string): boolean {
  const [one, other] = [dateInOrder(text, 'dmy'), dateInOrder(text, 'mdy')];
  return one !== undefined && other !== undefined && one !== other;
}

export function isIsoDate(text: string): boolean {
  const [year = 0, month = 0, day = 0] = text.split('-').map(Number);
  return isoDate(year, month, day) === text;
}

type Rule = (text: string) => string | false;
const given: Rule = (text) => text.trim() === '' && checkMessages.missing;
const number: Rule = (text) => given(text) || (!decimalOf(text) && checkMessages.notNumber);
const anyNumber: Rule = (text) => text.trim() !== '' && number(text);
const date: Rule = (text) =>
  given(text) ||
  (isAmbiguousDate(text) && checkMessages.dateOrder) ||
  (!isIsoDate(text) && checkMessages.notDate);
const currency: Rule = (text) =>
  given(text) || (!/^[A-Z]{3}$/.test(text) && checkMessages.notCurrency);
const unit: Rule = (text) => given(text) || (!findUnit(text) && checkMessages.notUnit);

function documentRules(document: RawDocument): [DocumentField, Rule][] {
  if (document.kind === 'sheet') return [['Currency', currency]];
  const amounts = (['Net', 'Tax', 'Total'] as const).map((field): [DocumentField, Rule] => [
    field,
    anyNumber,
  ]);
  if (document.kind === 'invoice') {
    return [['SupplierName', given], ['SubmissionDate', date], ['Currency', currency], ...amounts];
  }
  const backwards = isIsoDate(document.From) && document.To < document.From;
  return [
    ['From', date],
    ['To', (text) => date(text) || (backwards && checkMessages.beforeStart)],
    ['Usage', anyNumber],
    ['Currency', (text) => Boolean(document.Net || document.Total) && currency(text)],
    ...amounts,
  ];
}

function lineRules({ kind }: RawDocument): [LineColumn, Rule][] {
  if (kind === 'bill') {
    return [
      ['Item', given],
      ['Quantity', number],
      ['Unit', unit],
    ];
  }
  return [
    ['SubmissionDate', (text) => (kind === 'sheet' || text !== '') && date(text)],
    ['Quantity', anyNumber],
    ['Price', anyNumber],
    ['Total', number],
  ];
}

/** What must be put right before the document can become records. */
export function faultsOf(document: RawDocument, lines: Line[]): Fault[] {
  if (document.leftOut) return [];
  const faults: Fault[] = [];
  for (const [column, rule] of documentRules(document)) {
    const reason = rule(document[column]);
    if (reason) faults.push({ owner: document.id, column, reason });
  }
  if (lines.length === 0) faults.push({ owner: document.id, reason: checkMessages.noLines });
  const rules = lineRules(document);
  for (const [at, line] of lines.entries()) {
    for (const [column, rule] of rules) {
      const reason = rule(line[column]);
      if (reason) faults.push({ owner: line.id, column, line: at + 1, reason });
    }
  }
  return faults;
}

export function describeFault({ column, line, reason }: Fault): string {
  const cell = column ? CELL_NAMES[column] : 'It';
  return `${cell}${line ? ` in line ${line}` : ''} ${reason}.`;
}

export interface LineCheck {
  sum: Big;
  /** The document's figure that the lines were held against, if it has one. */
  against?: { field: 'Net' | 'Total' | 'Usage'; value: Big };
  agrees: boolean;
}

/** An invoice's lines add up to its net or, when they include tax, its total. */
export function checkLines(document: RawDocument, lines: Line[]): LineCheck {
  const isBill = document.kind === 'bill';
  const counted = isBill ? lines.filter(({ Item }) => Item === lines[0]?.Item) : lines;
  const sum = counted.reduce(
    (so, line) => so.plus(decimalOf(isBill ? line.Quantity : line.Total) ?? 0),
    Big(0),
  );
  const stated = (isBill ? (['Usage'] as const) : (['Net', 'Total'] as const)).flatMap((field) => {
    const value = decimalOf(document[field]);
    return value ? [{ field, value }] : [];
  });
  const gapTo = ({ value }: { value: Big }): Big => value.minus(sum).abs();
  const [against] = stated.toSorted((a, b) => gapTo(a).cmp(gapTo(b)));
  return { sum, against, agrees: against?.value.eq(sum) ?? false };
}

/** False only when all three are given and net plus tax is not the total. */
export function taxAddsUp({ Net, Tax, Total }: RawDocument): boolean {
  const [net, tax, total] = [Net, Tax, Total].map(decimalOf);
  return !net || !tax || !total || net.plus(tax).eq(total);
}

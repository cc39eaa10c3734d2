import type { DateOrder } from '../../../../contract/data-set-mapping';
import {
  CELL_NAMES,
  checkLines,
  dateInOrder,
  describeFault,
  faultsOf,
  isAmbiguousDate,
  isoDate,
  taxAddsUp,
} from '../../../../contract/raw-checks';
import type {
  DocumentField,
  Line,
  LineColumn,
  Mark,
  RawDocument,
} from '../../../../contract/raw-documents';
import { scanMessages as messages } from './messages';

export type Column = DocumentField | LineColumn;
type Kind = RawDocument['kind'];

const MONEY = ['Currency', 'Net', 'Tax', 'Total'] as const;
export const FIELDS_OF: Record<Kind, DocumentField[]> = {
  invoice: ['SupplierName', 'Reference', 'SubmissionDate', 'Site', ...MONEY],
  bill: ['SupplierName', 'Reference', 'From', 'To', 'Site', 'Meter', 'Usage', ...MONEY],
  sheet: ['Currency'],
};
export const COLUMNS_OF: Record<Kind, LineColumn[]> = {
  invoice: ['Item', 'Description', 'Quantity', 'Price', 'Total'],
  bill: ['Item', 'Description', 'Quantity', 'Unit'],
  sheet: ['SubmissionDate', 'SupplierName', 'Item', 'Description', 'Quantity', 'Price', 'Total'],
};
export const DATES: Column[] = ['SubmissionDate', 'From', 'To'];
export const NUMBERS: Column[] = ['Usage', 'Net', 'Tax', 'Total', 'Quantity', 'Price'];

export const cellId = (owner: string, column: string): string => `cell-${owner}-${column}`;

/** Something for the reader to look at. A fault must be put right; a doubt only checked. */
export interface Point {
  tone: 'fault' | 'doubt';
  text: string;
  /** The id of its cell, and its line, from 1. */
  cell?: string;
  line?: number;
}

export interface Review {
  document: RawDocument;
  lines: Line[];
  name: string;
  points: Point[];
  /** Whether its figures add up, as far as they can be checked. */
  addsUp: boolean;
}

export function reviewOf(
  document: RawDocument,
  lines: Line[],
  name: string,
  marks: Map<string, Mark>,
): Review {
  if (document.leftOut) return { document, lines, name, points: [], addsUp: true };
  const faults = faultsOf(document, lines).map((fault): Point => ({
    tone: 'fault',
    text: describeFault(fault),
    cell: fault.column && cellId(fault.owner, fault.column),
    line: fault.line,
  }));
  const atFault = new Set(faults.map(({ cell }) => cell));
  // A doubt is about what was read, so it goes once someone has written something else.
  const doubtOn = (owner: string, column: Column, value: string, line?: number): Point[] => {
    const cell = cellId(owner, column);
    const { doubt, text } = marks.get(cell) ?? {};
    if (!doubt || text !== value || atFault.has(cell)) return [];
    const subject = line ? messages.inLine(CELL_NAMES[column], line) : CELL_NAMES[column];
    return [{ tone: 'doubt', text: `${subject} ${messages.doubts[doubt]}`, cell, line }];
  };
  const doubts = [
    ...FIELDS_OF[document.kind].flatMap((field) => doubtOn(document.id, field, document[field])),
    ...lines.flatMap((line, at) =>
      COLUMNS_OF[document.kind].flatMap((column) => doubtOn(line.id, column, line[column], at + 1)),
    ),
  ];
  const { agrees, against } = checkLines(document, lines);
  const addsUp = (agrees || !against) && taxAddsUp(document);
  return { document, lines, name, points: [...faults, ...doubts], addsUp };
}

/** The same bill often comes twice: once as a PDF, and once as a photo. */
export function withRepeats(reviews: Review[]): Review[] {
  const keyOf = ({ document: { Reference, Total, From, leftOut } }: Review): string | undefined =>
    Reference && !leftOut ? [Reference, Total, From].join('|') : undefined;
  return reviews.map((review) => {
    const first = keyOf(review) && reviews.find((other) => keyOf(other) === keyOf(review));
    if (!first || first === review) return review;
    const point: Point = { tone: 'doubt', text: messages.sameAs(first.name) };
    return { ...review, points: [point, ...review.points] };
  });
}

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');

/** As ISO when the text can be only one date. Otherwise it stays, to be asked about or refused. */
export function typedDate(typed: string): string {
  const text = typed.trim();
  const [, day, month = '', year] = /^(\d\d?) ?([a-z]{3})[a-z]* ?(\d{4})$/i.exec(text) ?? [];
  const spelled = isoDate(Number(year), MONTHS.indexOf(month.toLowerCase()) + 1, Number(day));
  if (isAmbiguousDate(text)) return text;
  return spelled ?? dateInOrder(text, 'dmy') ?? dateInOrder(text, 'mdy') ?? text;
}

export function ambiguousDateIn({ document, lines }: Review): string | undefined {
  const own = FIELDS_OF[document.kind].filter((field) => DATES.includes(field));
  const dates = [
    ...own.map((field) => document[field]),
    ...lines.map((line) => line.SubmissionDate),
  ];
  return dates.find(isAmbiguousDate);
}

/** One answer settles every date of the document. */
export function inDateOrder({ document, lines }: Review, order: DateOrder): [RawDocument, Line[]] {
  const settle = (text: string): string => dateInOrder(text, order) ?? text;
  const { SubmissionDate, From, To } = document;
  return [
    { ...document, SubmissionDate: settle(SubmissionDate), From: settle(From), To: settle(To) },
    lines.map((line) => ({ ...line, SubmissionDate: settle(line.SubmissionDate) })),
  ];
}

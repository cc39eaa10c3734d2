import { DEFAULT_CURRENCY } from '../../../../../contract/currencies';
import {
  blankDocument,
  blankLine,
  DOCUMENT_FIELDS,
  LINE_COLUMNS,
  RAW_LIMITS,
  type DocumentField,
  type Line,
  type Mark,
  type RawDocument,
} from '../../../../../contract/raw-documents';
import { marginsOf, type PageWords } from '../words';
import { billingPeriod, dateOrderOf, issueDate } from './dates';
import { currencyOf, withFigures } from './figures';
import { invoiceLines, type FoundLine } from './invoice-lines';
import { rowsOf, type Found, type Row } from './layout';
import { meterOf, referenceOf, siteOf, supplierOf } from './parties';
import { totalsOf } from './totals';
import { usageOf } from './usage';

export interface Extraction {
  documents: RawDocument[];
  lines: Line[];
  marks: Mark[];
}

export interface FoundDocument {
  kind: RawDocument['kind'];
  pages: number[];
  fields: Partial<Record<DocumentField, Found>>;
  lines: FoundLine[];
}

/** Below this, recognition is often wrong. */
const SURE = 75;

const textOf = (rows: Row[]): string => rows.map(({ text }) => text).join('\n');

/** One PDF may hold a year of bills. A page with a reference or period of its own starts another. */
function splitDocuments(pages: PageWords[]): Row[][] {
  const documents: { rows: Row[]; reference?: string; period?: string }[] = [];
  for (const rows of pages.map(rowsOf).filter(({ length }) => length > 0)) {
    const reference = referenceOf(rows)?.text;
    const period = issueDate(rows)?.doubt ? undefined : billingPeriod(rows)?.[0].text;
    const last = documents.at(-1);
    const differs = (own?: string, other?: string): boolean =>
      Boolean(own && other && own !== other);
    const isNew =
      !last ||
      (reference && last.reference
        ? differs(reference, last.reference)
        : differs(period, last.period));
    if (isNew) documents.push({ rows, reference, period });
    else last.rows.push(...rows);
  }
  return documents.map(({ rows }) => rows);
}

function readDocument(plainRows: Row[], currency: string): FoundDocument {
  const rows = withFigures(plainRows);
  const order = dateOrderOf(textOf(rows));
  const usage = usageOf(rows);
  const totals = totalsOf(rows);
  const { lines, net, tax, total } = usage ? { ...totals, ...usage } : invoiceLines(rows, totals);
  const [From, To] = billingPeriod(rows, order) ?? [];
  return {
    kind: usage ? 'bill' : 'invoice',
    pages: [...new Set(rows.map(({ page }) => page.number))],
    lines,
    fields: {
      SupplierName: supplierOf(rows),
      Reference: referenceOf(rows),
      SubmissionDate: issueDate(rows, order),
      From,
      To,
      Site: siteOf(rows),
      Meter: usage && meterOf(rows),
      Usage: usage?.stated,
      Currency: currencyOf(textOf(rows), currency),
      Net: net,
      Tax: tax,
      Total: total,
    },
  };
}

/** Gives each document and line its id, and parts the values from where they were read. */
export function toExtraction(fileId: number, found: FoundDocument[]): Extraction {
  const extraction: Extraction = { documents: [], lines: [], marks: [] };
  function take(owner: string, column: string, cell?: Found): string {
    const text = cell?.text.trim().slice(0, RAW_LIMITS.text).trim() ?? '';
    const span = cell?.span?.words.length ? cell.span : undefined;
    const isFaint = span?.words.some(({ confidence }) => confidence < SURE);
    const doubt = cell?.doubt ?? (isFaint ? 'faint' : undefined);
    const place = span && { page: span.page.number, ...marginsOf(span.page, span) };
    if (text && (place || doubt)) extraction.marks.push({ owner, column, text, place, doubt });
    return text;
  }
  for (const [at, { kind, pages, fields, lines }] of found.entries()) {
    const document = blankDocument({ id: `${fileId}.${at + 1}`, fileId, kind, pages });
    for (const field of DOCUMENT_FIELDS) document[field] = take(document.id, field, fields[field]);
    extraction.documents.push(document);
    for (const [position, cells] of lines.entries()) {
      const line = blankLine(`${document.id}.${position + 1}`, document.id);
      for (const column of LINE_COLUMNS) line[column] = take(line.id, column, cells[column]);
      extraction.lines.push(line);
    }
  }
  return extraction;
}

/** From the positioned words of a file's pages to its invoices and bills. */
export function extract(
  fileId: number,
  pages: PageWords[],
  currency = DEFAULT_CURRENCY,
): Extraction {
  return toExtraction(
    fileId,
    splitDocuments(pages).map((rows) => readDocument(rows, currency)),
  );
}

import { findUnit } from 'tessera-esg/registry';
import { DEFAULT_CURRENCY } from '../../../../../contract/currencies';
import type { DecimalMark } from '../../../../../contract/data-set-mapping';
import { RAW_LIMITS } from '../../../../../contract/raw-documents';
import { rawMessages as messages } from '../../../../../contract/raw-uploads';
import { Refusal } from '../../../../platform/errors';
import {
  currenciesOf,
  financialPositions,
  isCurrencyHeading,
} from '../../guess/financial-template';
import { Convention } from '../../read/convention';
import { isMissing, readQuantity } from '../../read/numbers';
import { openTable } from '../../read/open-table';
import { firstRows, isBlank, textOf, type Cell } from '../../read/table';
import { dateOrderOf, datesIn } from './dates';
import type { FoundDocument } from './extract';
import { decimalMarkOf } from './figures';
import type { FoundLine } from './invoice-lines';
import type { Found } from './layout';

const TITLE_ROWS = 50;
const TOTAL_ROW = /^((grand|sub)[ -]?)?totals?:?$/i;

/** A password or a limit is worth telling. Any other refusal speaks of tables, not documents. */
function refuse(error: unknown): never {
  const isTelling = error instanceof Refusal && /password|at most|MiB/i.test(error.message);
  throw isTelling ? error : new Refusal(messages.noDocument);
}

async function rowsIn(path: string, maxWorkbookBytes: number): Promise<Cell[][]> {
  const table = await openTable(path, maxWorkbookBytes).catch(refuse);
  if (table.sheets.length > 1) throw new Refusal(messages.manySheets);
  const rows = await firstRows(table, RAW_LIMITS.lines + TITLE_ROWS + 1).catch(refuse);
  if (rows.length > RAW_LIMITS.lines + TITLE_ROWS) throw new Refusal(messages.tooManyLines);
  return rows.map(({ cells }) => cells).filter((cells) => !isBlank(cells));
}

/** A spreadsheet of purchases as one document. A cell that cannot be read stays as it is written. */
export async function readSheet(
  path: string,
  maxWorkbookBytes: number,
  usual = DEFAULT_CURRENCY,
): Promise<FoundDocument> {
  const all = await rowsIn(path, maxWorkbookBytes);
  const headerAt = all.findIndex((cells) => financialPositions(cells.map(textOf)));
  const headings = all[headerAt]?.map(textOf) ?? [];
  const positions = financialPositions(headings);
  if (!positions) throw new Refusal(messages.noDocument);

  const columnOf = (rows: Cell[][], at = -1): Cell[] => rows.map((cells) => cells[at] ?? '');
  const isSum = (cells: Cell[]): boolean =>
    !/\d/.test(textOf(cells[positions.get('SubmissionDate') ?? -1])) &&
    cells.some((cell) => TOTAL_ROW.test(textOf(cell)));
  const rows = all.slice(headerAt + 1).filter((cells) => !isSum(cells));
  if (rows.length === 0) throw new Refusal(messages.noRows);

  const totalAt = positions.get('Total');
  const totals = columnOf(rows, totalAt);
  const named = columnOf(rows, headings.findIndex(isCurrencyHeading)).map(textOf).filter(Boolean);
  const currencies = named.length
    ? [...new Set(named.map((text) => findUnit(text)?.symbol ?? text.toUpperCase()))]
    : currenciesOf(headings[totalAt ?? -1] ?? '', totals);
  if (currencies.length > 1) throw new Refusal(messages.manyCurrencies);

  const order = dateOrderOf(columnOf(rows, positions.get('SubmissionDate')).join(' '));
  const amounts = [...totals, ...columnOf(rows, positions.get('Price'))];
  const written = amounts.filter((cell) => typeof cell === 'string');
  const marks = new Convention<DecimalMark>(decimalMarkOf(written));
  const hasProof = written.some((text) => /\d[.,]\d\d?\D*$/.test(text));
  const number = (cell: Cell): Found => {
    const text = isMissing(textOf(cell)) ? '' : (readQuantity(cell, marks)?.value ?? textOf(cell));
    const isOpen = !hasProof && typeof cell === 'string' && /^\D*[1-9]\d{0,2}\.\d{3}$/.test(cell);
    // A workbook's floats carry noise past the tenth place.
    const tidy = typeof cell === 'number' ? String(Number(cell.toFixed(10))) : text;
    return { text: tidy, doubt: isOpen ? 'guessed' : undefined };
  };
  const lines = rows.map((cells) => {
    const line: FoundLine = {};
    for (const [column, at] of positions) {
      const text = textOf(cells[at]);
      if (['Quantity', 'Price', 'Total'].includes(column)) line[column] = number(cells[at] ?? '');
      else if (column !== 'SubmissionDate') line[column] = { text };
      else line[column] = { text: datesIn(text, order)[0]?.text ?? text };
    }
    return line;
  });
  const [currency] = currencies;
  const Currency: Found = currency ? { text: currency } : { text: usual, doubt: 'guessed' };
  return { kind: 'sheet', pages: [], fields: { Currency }, lines };
}

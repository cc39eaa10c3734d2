import type { Mapping } from '../../../../contract/data-set-mapping';
import type { RowCounts } from '../../../../contract/data-set-preview';
import { BYTE_ORDER_MARK, csvLine } from '../../../../contract/safe-csv';
import { RepeatedRows } from '../quality/repeated-rows';
import type { Line } from '../read/line';
import { isBlank, textOf, type Row, type Table } from '../read/table';
import { blockFinder } from './blocks';
import { CellReader, type Conventions } from './cell-reader';
import {
  checkTotalColumns,
  checkTotalRows,
  MOST_TOTAL_ROWS,
  type BodyScan,
  type TotalChecks,
} from './check-totals';
import { rowConverter, type RowResult } from './convert-row';
import { leftOutTest } from './left-out';
import { Shortcut } from './shortcut';
import { stagedLine } from './staged-file';
import { TextWriter } from './text-writer';
import { TotalRows } from './total-rows';

export interface Conversion {
  table: Table;
  mapping: Mapping;
  template: boolean;
  titles: string[];
  /** What to assume where neither the mapping nor the file says. */
  usual: Conventions;
  files: { staged: string; rejected: string };
  /** How many rejected and left-out rows to list. The rejected file has them all. */
  listed: number;
  report: (progress: number) => void;
}

const isBody = ({ number, cells }: Row, { headerRow, headerRows }: Mapping): boolean =>
  number >= headerRow + headerRows && !isBlank(cells);

const rejecting = (reason: string) => (): RowResult => ({
  records: [],
  problems: [{ column: '', reason }],
  missing: 0,
});

async function convertOnce(
  conversion: Conversion,
  reader: CellReader,
  totals: Pick<TotalRows, 'numbers' | 'notice'>,
): Promise<{ counts: RowCounts; totalRows: Row[] }> {
  const { table, mapping, template, titles, files, listed, report } = conversion;
  const sheet = textOf(table.sheet);
  let convert = rowConverter(mapping, reader, sheet);
  const blockFrom = template || table.stacked ? undefined : blockFinder(mapping, titles);
  const whyLeftOut = leftOutTest(mapping, template);
  const staged = new TextWriter(files.staged);
  const rejected = new TextWriter(files.rejected);
  const headings = mapping.columns.map(({ heading }) => heading);
  rejected.write(BYTE_ORDER_MARK + csvLine(['Rejected row', 'Rejected because', ...headings]));
  const counts: RowCounts = {
    accepted: 0,
    rejected: 0,
    leftOut: 0,
    withoutValues: 0,
    missingValues: 0,
    rejectedRows: [],
    leftOutRows: [],
  };

  const totalRows: Row[] = [];
  const repeated = new RepeatedRows();
  let shortcut = Shortcut.suits(mapping) && new Shortcut(mapping, reader, staged, repeated);
  /** The last row that was not blank, and whether the one after it can be judged by itself. */
  let last = mapping.headerRow + mapping.headerRows - 1;
  let wasOrdinary = false;
  let declined: Line | undefined;

  function skim(line: Line): boolean {
    if (!shortcut || !shortcut.isOpen) return false;
    const { number } = line;
    const mayTake = wasOrdinary && number === last + 1 && !totals.numbers.has(number);
    const missing = mayTake ? shortcut.take(line) : undefined;
    if (missing === undefined) {
      declined = line;
      return false;
    }
    last = number;
    counts.accepted++;
    counts.missingValues += missing;
    return true;
  }

  function visit(row: Row): undefined {
    const line = declined;
    declined = undefined;
    if (!isBody(row, mapping)) return;
    const afterGap = row.number > last + 1;
    [last, wasOrdinary] = [row.number, false];
    const evident = whyLeftOut(row.cells);
    const block = blockFrom?.(row, afterGap, evident === 'heading');
    if (block) {
      convert =
        'fault' in block ? rejecting(block.fault) : rowConverter(block.mapping, reader, sheet);
      shortcut = false;
    }
    const reason =
      evident ?? (block && 'note') ?? (totals.numbers.has(row.number) ? 'total' : undefined);
    const place = row.origin ?? { row: row.number };
    if (reason) {
      if (reason === 'total' && totalRows.length <= MOST_TOTAL_ROWS) totalRows.push(row);
      if (++counts.leftOut > listed) return;
      const text = row.cells.map(textOf).filter(Boolean).slice(0, 4).join(' · ').slice(0, 200);
      counts.leftOutRows.push({ ...place, reason, text });
      return;
    }
    const isSuspect = totals.notice(row);
    const { records, problems, missing } = convert(row);
    if (problems.length > 0) {
      const reasons = problems.map((problem) => problem.reason).join('; ');
      rejected.write(csvLine([place.row, reasons, ...row.cells]));
      if (++counts.rejected <= listed) counts.rejectedRows.push({ ...place, problems });
      return;
    }
    counts[records.length > 0 ? 'accepted' : 'withoutValues']++;
    counts.missingValues += missing;
    repeated.notice(place.row, row.cells, records);
    for (const record of records) staged.write(stagedLine(record));
    if (shortcut && line && !isSuspect) wasOrdinary = shortcut.learn(line, row.cells, records);
  }

  try {
    await table.scan(visit, report, shortcut ? skim : undefined);
  } finally {
    staged.close();
    rejected.close();
  }
  return { counts: { ...counts, repeats: repeated.warning }, totalRows };
}

export interface Converted {
  counts: RowCounts;
  reader: CellReader;
  doubts: string[];
  totalChecks: TotalChecks;
}

/**
 * Checks every row and stages its records. The whole file decides between day and month first,
 * and between decimal point and comma: when it speaks against what was assumed, it is read again.
 * So it is when some rows turn out to be totals of the others.
 */
export async function convertTable(conversion: Conversion): Promise<Converted> {
  const { table, mapping, template, usual } = conversion;
  const assumed: Conventions = {
    dateOrder: mapping.dateOrder ?? usual.dateOrder,
    decimalMark: mapping.decimalMark ?? usual.decimalMark,
    mtCO2e: mapping.mtCO2e ?? usual.mtCO2e,
    yearStart: mapping.yearStart ?? usual.yearStart,
  };
  let reader = new CellReader(assumed);
  const totals = new TotalRows(mapping);
  let pass = await convertOnce(conversion, reader, totals);
  const { numbers, doubts } = totals;
  const whyLeftOut = leftOutTest(mapping, template);
  const scan: BodyScan = (visit) =>
    table.scan((row) => {
      const reason = isBody(row, mapping) ? whyLeftOut(row.cells) : 'heading';
      if (!reason || reason === 'total') visit(row, reason === 'total' || numbers.has(row.number));
      return true;
    });
  await totals.settle((visit) => scan((row, isTotal) => isTotal || visit(row)));

  const { orders, marks } = reader;
  const dateOrder = mapping.dateOrder ?? orders.evident ?? orders.assumed;
  const decimalMark = mapping.decimalMark ?? marks.evident ?? marks.assumed;
  const bare = new Set(totals.unlabelled.map(({ number }) => number));
  const { sums = [] } = await checkTotalRows(totals.unlabelled, mapping, decimalMark, (visit) =>
    scan((row, isTotal) => isTotal || visit(row, bare.has(row.number))),
  );
  // Among many rows without a label, a few add up by chance.
  if (sums.length > bare.size / 2) for (const number of sums) numbers.add(number);
  if (dateOrder !== orders.assumed || decimalMark !== marks.assumed || numbers.size > 0) {
    reader = new CellReader({ ...assumed, dateOrder, decimalMark });
    pass = await convertOnce(conversion, reader, { numbers, notice: () => false });
  }
  const checks = [
    await checkTotalRows(pass.totalRows, mapping, decimalMark, scan),
    await checkTotalColumns(mapping, decimalMark, scan),
  ];
  const totalChecks = {
    agreeing: checks.reduce((count, { agreeing }) => count + agreeing, 0),
    faults: checks.flatMap(({ faults }) => faults),
  };
  return { counts: pass.counts, reader, doubts, totalChecks };
}

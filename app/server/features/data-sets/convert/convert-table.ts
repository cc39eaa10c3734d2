import type { Mapping } from '../../../../contract/data-set-mapping';
import type { RowCounts } from '../../../../contract/data-set-preview';
import { BYTE_ORDER_MARK, csvLine } from '../../../../contract/safe-csv';
import { isBlank, textOf, type Row, type Table } from '../read/table';
import { blockFinder } from './blocks';
import { CellReader } from './cell-reader';
import { rowConverter, type RowResult } from './convert-row';
import { leftOutTest } from './left-out';
import { stagedLine } from './staged-file';
import { TextWriter } from './text-writer';
import { TotalRows } from './total-rows';

export interface Conversion {
  table: Table;
  mapping: Mapping;
  template: boolean;
  titles: string[];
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
  isTotal: (row: Row) => boolean,
): Promise<RowCounts> {
  const { table, mapping, template, titles, files, listed, report } = conversion;
  const sheet = textOf(table.sheet);
  let convert = rowConverter(mapping, reader, sheet);
  const blockFrom = template ? undefined : blockFinder(mapping, titles);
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

  function visit(row: Row): undefined {
    if (!isBody(row, mapping)) return;
    const evident = whyLeftOut(row.cells);
    const block = blockFrom?.(row, evident === 'heading');
    if (block)
      convert =
        'fault' in block ? rejecting(block.fault) : rowConverter(block.mapping, reader, sheet);
    const reason = evident ?? (block && 'note') ?? (isTotal(row) ? 'total' : undefined);
    if (reason) {
      if (++counts.leftOut > listed) return;
      const text = row.cells.map(textOf).filter(Boolean).slice(0, 4).join(' · ').slice(0, 200);
      counts.leftOutRows.push({ row: row.number, reason, text });
      return;
    }
    const { records, problems, missing } = convert(row);
    if (problems.length > 0) {
      const reasons = problems.map((problem) => problem.reason).join('; ');
      rejected.write(csvLine([row.number, reasons, ...row.cells]));
      if (++counts.rejected <= listed) counts.rejectedRows.push({ row: row.number, problems });
      return;
    }
    counts[records.length > 0 ? 'accepted' : 'withoutValues']++;
    counts.missingValues += missing;
    for (const record of records) staged.write(stagedLine(record));
  }

  try {
    await table.scan(visit, report);
  } finally {
    staged.close();
    rejected.close();
  }
  return counts;
}

/**
 * Checks every row and stages its records. The whole file decides between day and month first,
 * and between decimal point and comma: when it speaks against what was assumed, it is read again.
 * So it is when some rows turn out to be totals of the others.
 */
export async function convertTable(
  conversion: Conversion,
): Promise<{ counts: RowCounts; reader: CellReader; doubts: string[] }> {
  const { table, mapping, template } = conversion;
  const reader = new CellReader(mapping);
  const totals = new TotalRows(mapping);
  const counts = await convertOnce(conversion, reader, (row) => {
    totals.notice(row);
    return false;
  });
  const whyLeftOut = leftOutTest(mapping, template);
  await totals.settle((visit) =>
    table.scan((row) => {
      if (isBody(row, mapping) && !whyLeftOut(row.cells)) visit(row);
      return true;
    }),
  );
  const { numbers, doubts } = totals;
  const dateOrder = mapping.dateOrder ?? reader.orders.evident ?? reader.orders.assumed;
  const decimalMark = mapping.decimalMark ?? reader.marks.evident ?? reader.marks.assumed;
  const asAssumed = dateOrder === reader.orders.assumed && decimalMark === reader.marks.assumed;
  if (asAssumed && numbers.size === 0) return { counts, reader, doubts };
  const again = new CellReader(asAssumed ? mapping : { ...mapping, dateOrder, decimalMark });
  const recounted = await convertOnce(conversion, again, ({ number }) => numbers.has(number));
  return { counts: recounted, reader: again, doubts };
}

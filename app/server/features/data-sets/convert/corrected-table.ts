import type { Correction } from '../../../../contract/data-set-corrections';
import type { Mapping } from '../../../../contract/data-set-mapping';
import type { StoredCorrection } from '../corrections';
import { groupBy } from '../group-by';
import { textOf, type Table } from '../read/table';

/** The table with people's corrections in place of its cells. `made()` lists those that it met. */
export function correctedTable(
  table: Table,
  { columns, headerRow, headerRows }: Mapping,
  corrections: StoredCorrection[],
): { table: Table; made: () => Correction[] } {
  if (corrections.length === 0) return { table, made: () => [] };
  const byRow = groupBy(corrections, ({ sheet, row }) => `${sheet ?? ''}\n${row}`);
  const met = new Map<StoredCorrection, Correction>();
  const scan: Table['scan'] = (visit, report) =>
    table.scan((row) => {
      const { sheet = table.sheet ?? '', row: number = row.number } = row.origin ?? {};
      const own = byRow.get(`${sheet}\n${number}`);
      if (!own || row.number < headerRow + headerRows) return visit(row);
      const cells = [...row.cells];
      for (const correction of own) {
        const at = columns.findIndex(({ heading }) => heading === correction.column);
        if (at < 0) continue;
        met.set(correction, { ...correction, was: textOf(row.cells[at]) });
        while (cells.length < at) cells.push('');
        cells[at] = correction.value;
      }
      return visit({ ...row, cells });
    }, report);
  return { table: { ...table, scan }, made: () => [...met.values()] };
}

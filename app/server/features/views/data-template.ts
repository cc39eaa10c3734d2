import { monthStart, shiftDays } from 'tessera-esg/registry';
import { EXAMPLE_ROWS } from '../../../../fixtures/dashboards';
import { TEMPLATE_HEADINGS } from '../../../contract/data-set-mapping';
import type { Download } from '../../../contract/endpoint';
import type { UploadedPage } from '../../../contract/views';
import { BYTE_ORDER_MARK, csvLine } from '../../../contract/safe-csv';

/** The upload template, with a row for each thing that a corporate dashboard shows. */
export function dataTemplate(page: UploadedPage, today: string): Download {
  // A month's last day reads one way only, even after a spreadsheet has rewritten it as 30/11/2026.
  const lastMonth = shiftDays(monthStart(today), -1);
  const rows = EXAMPLE_ROWS[page].map((row): Record<string, unknown> => ({
    ...row,
    Date: lastMonth,
  }));
  const headings = [...new Set([...TEMPLATE_HEADINGS, ...rows.flatMap(Object.keys)])];
  const lines = [headings, ...rows.map((row) => headings.map((heading) => row[heading] ?? ''))];
  return {
    fileName: `tessera-${page}-template.csv`,
    contentType: 'text/csv; charset=utf-8',
    content: BYTE_ORDER_MARK + lines.map(csvLine).join(''),
  };
}

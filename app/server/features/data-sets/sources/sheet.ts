import { Readable } from 'node:stream';
import { TEMPLATE_HEADINGS } from '../../../../contract/data-set-mapping';
import type { Download } from '../../../../contract/endpoint';
import { BYTE_ORDER_MARK, csvLine } from '../../../../contract/safe-csv';
import type { Content } from '../../../platform/blobs';

type Heading = (typeof TEMPLATE_HEADINGS)[number] | 'End_Date' | 'Gender';
export type TemplateRow = Partial<Record<Heading, string>>;

/** What someone needs to see while typing, with the figure at its end. */
const LEADING: Heading[] = [
  'Date',
  'End_Date',
  'Company',
  'Location',
  'Department',
  'Indicator',
  'Gender',
  'Sub_Category',
  'Data',
  'Data_Unit',
];
const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';
const WIDTH = { least: 12, most: 40 };

/** The template's columns, those that nothing fills last. */
function headingsFor(rows: TemplateRow[]): Heading[] {
  const leading = LEADING.filter((name) => name === 'Data' || rows.some((row) => row[name]));
  return [...new Set([...leading, ...TEMPLATE_HEADINGS])];
}

/** Every cell is text, so none can run as a formula and no digit is lost. */
export async function workbookOf(rows: TemplateRow[]): Promise<Content> {
  const xlsx = await import('@e965/xlsx');
  const headings = headingsFor(rows);
  const cells = rows.map((row) => headings.map((name) => row[name] || null));
  const sheet = xlsx.utils.aoa_to_sheet([headings, ...cells], { dense: true });
  sheet['!cols'] = headings.map((name) => {
    const longest = rows.reduce((most, row) => Math.max(most, row[name]?.length ?? 0), name.length);
    return { wch: Math.min(WIDTH.most, Math.max(WIDTH.least, longest + 2)) };
  });
  const book = xlsx.utils.book_new();
  xlsx.utils.book_append_sheet(book, sheet, 'Data');
  return Readable.from([xlsx.write(book, { type: 'buffer', bookType: 'xlsx', compression: true })]);
}

export async function sheetOf(
  name: string,
  format: 'xlsx' | 'csv',
  rows: TemplateRow[],
): Promise<Download> {
  const fileName = `${name}.${format}`;
  if (format === 'xlsx') return { fileName, contentType: XLSX, content: await workbookOf(rows) };
  const headings = headingsFor(rows);
  const lines = [headings, ...rows.map((row) => headings.map((heading) => row[heading] ?? ''))];
  const content = BYTE_ORDER_MARK + lines.map(csvLine).join('');
  return { fileName, contentType: 'text/csv; charset=utf-8', content };
}

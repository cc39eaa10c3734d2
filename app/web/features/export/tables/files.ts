import type { Sheet } from './sheet';

export async function csvFile(sheet: Sheet): Promise<Blob> {
  const { csvText } = await import('./csv');
  return new Blob([csvText(sheet)], { type: 'text/csv;charset=utf-8' });
}

/** `about` is the lines that say what the figures are. */
export async function xlsxFile(sheet: Sheet, about: string[]): Promise<Blob> {
  const { workbookBytes } = await import('./workbook');
  const type = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';
  return new Blob([workbookBytes(sheet, about)], { type });
}

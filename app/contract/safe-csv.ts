import Papa from 'papaparse';

/** What a spreadsheet would run as a formula. A negative number stays a number. */
const FORMULA = /^(?![-+]?[\d.,]*(e[-+]?\d+)?$)\s*[=+\-@]/i;

/** Excel reads a CSV file as UTF-8 only when it starts with this. */
export const BYTE_ORDER_MARK = '\ufeff';

export function csvLine(cells: readonly unknown[]): string {
  return `${Papa.unparse([cells], { escapeFormulae: FORMULA })}\r\n`;
}

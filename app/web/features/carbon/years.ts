/** `2024`, or `2024/25` where the reporting year is not the calendar's. */
export function yearLabel(year: number, fiscalYearStart: string): string {
  return fiscalYearStart === '01-01' ? String(year) : `${year}/${String(year + 1).slice(2)}`;
}

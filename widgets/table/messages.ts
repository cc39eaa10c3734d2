export const messages = {
  total: 'Total',
  totalOfAll: 'Total of all data',
  overall: 'Overall',
  column: (category: string, measure: string): string => `${category} · ${measure}`,
  previous: 'Previous page',
  next: 'Next page',
  range: (from: number, to: number, count: number, truncated: boolean): string =>
    truncated && from === 1 && to === count
      ? `The first ${count.toLocaleString('en-US')}`
      : `${from}–${to} of ${truncated ? 'the first ' : ''}${count.toLocaleString('en-US')}`,
};

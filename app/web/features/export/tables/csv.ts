import { BYTE_ORDER_MARK, csvLine } from '../../../../contract/safe-csv';
import type { Period, Sheet } from './sheet';

function isoText({ start, granularity }: Period): string {
  const timed = ['hour', 'minute', 'second'].includes(granularity);
  return start.slice(0, timed ? 19 : granularity === 'month' ? 7 : 10).replace('T', ' ');
}

export function csvText({ headings, rows }: Sheet): string {
  const lines = rows.map((row) =>
    row.map((cell) => (cell && typeof cell === 'object' ? isoText(cell) : cell)),
  );
  return BYTE_ORDER_MARK + [headings, ...lines].map(csvLine).join('');
}

import type { DateRange } from 'tessera-esg/registry';

const monthOf = (iso: string): number => Number(iso.slice(0, 4)) * 12 + Number(iso.slice(5, 7));

/** Records that only ever come a quarter, half a year or a year apart each stand for that long. */
function stepOf(months: number[]): number {
  const [first = 0, second] = months;
  if (second === undefined) return 1;
  return [12, 6, 3].find((step) => months.every((month) => (month - first) % step === 0)) ?? 1;
}

/** How many of a year's twelve months are covered, given a date in every month that has figures. */
export function monthsCovered(dates: string[], [from, to]: DateRange): number {
  const months = [...new Set(dates.map(monthOf))];
  const inside = months.filter((month) => month >= monthOf(from) && month <= monthOf(to));
  return Math.min(12, inside.length * stepOf(months));
}

import { shiftDays, type DateRange } from 'tessera-esg/registry';
import { listed } from '../../../contract/listed';
import { words } from './messages';

/** Months are counted from the year 0, so that they can be subtracted. */
export const monthOf = (iso: string): number =>
  Number(iso.slice(0, 4)) * 12 + Number(iso.slice(5, 7)) - 1;

const firstOf = (month: number): string =>
  `${Math.floor(month / 12)}-${String((month % 12) + 1).padStart(2, '0')}-01`;

/** Those that lie wholly within the dates. */
export function wholeMonths([from, to]: DateRange): number[] {
  const [first, until] = [monthOf(shiftDays(from, -1)) + 1, monthOf(shiftDays(to, 1))];
  return Array.from({ length: Math.max(0, until - first) }, (_, at) => first + at);
}

/** `Jan 2024 and Mar 2024 to May 2024` */
export function monthsText(months: number[]): string {
  const name = (month: number): string => words.month(firstOf(month));
  const starts = months.filter((month) => !months.includes(month - 1));
  const ends = months.filter((month) => !months.includes(month + 1));
  return listed(
    starts.map((start, at) => {
      const end = ends[at] ?? start;
      return end === start ? name(start) : words.run(name(start), name(end));
    }),
  );
}

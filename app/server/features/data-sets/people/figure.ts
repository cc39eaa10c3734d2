import type { PeopleIndicator } from './indicators';
import type { Person } from './person';

export type Labels = Partial<Pick<Person, 'company' | 'department' | 'location' | 'gender'>>;

/** One aggregate, which becomes one record. */
export interface Figure extends Labels {
  indicator: PeopleIndicator;
  value: number;
  date: string;
  /** The first day, for a figure of a period. */
  from?: string;
  category?: string;
  group?: string;
}

export const sum = (values: number[]): number => values.reduce((all, value) => all + value, 0);
export const mean = (values: number[]): number => sum(values) / values.length;

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return mean(sorted.slice(Math.floor(middle), Math.ceil(middle) + 1));
}

/** To two places, as pay gaps are published. More could be worked back to amounts. */
export const percent = (part: number, whole: number): number =>
  Number(((100 * part) / whole).toFixed(2));

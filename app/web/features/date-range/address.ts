import {
  GRANULARITIES,
  isIsoDate,
  NAMED_RANGES,
  QUICK_RANGES,
  type Granularity,
  type RangeChoice,
} from 'tessera-esg/registry';
import { writeDates } from '../../../contract/scope';

export type DateGrouping = Granularity | 'auto' | 'none';

/** The search parameters, as in `?dates=last-quarter&by=week`. */
export const DATES = 'dates';
export const BY = 'by';

export { writeDates };

/** Undefined for anything that the selector could not have written. */
export function readDates(text: string | null): RangeChoice | undefined {
  const named = [...QUICK_RANGES, ...NAMED_RANGES].find(
    (name) => writeDates(name) === writeDates(text ?? ''),
  );
  if (named) return named;
  const [from = '', to = '', ...more] = text?.split('..') ?? [];
  const plausible = [from, to].every((date) => isIsoDate(date) && /^(19|20)/.test(date));
  return plausible && from <= to && more.length === 0 ? [from, to] : undefined;
}

export function readGrouping(text: string | null): DateGrouping {
  return [...GRANULARITIES, 'none' as const].find((each) => each === text) ?? 'auto';
}

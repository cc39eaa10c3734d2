import { formatDate } from './dates';

/** Set on a result when some of the locations that report its figure lack the last month. */
export interface Coverage {
  /** The first day of the last month with records. */
  month: string;
  /** With `likeForLike`, the locations that the figures hold. */
  reported: number;
  expected: number;
  likeForLike?: boolean;
}

export function coverageText({ month, reported, expected, likeForLike }: Coverage): string {
  const part = `${reported.toLocaleString('en')} of ${expected.toLocaleString('en')} locations`;
  return likeForLike
    ? `Like for like: ${part}`
    : `${part} ${reported === 1 ? 'has' : 'have'} reported for ${formatDate(month, 'MMM yyyy')}`;
}

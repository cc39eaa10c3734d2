import type { Category, QueryResult } from 'tessera-esg/registry';
import type { Figure } from '../../../contract/report-content';
import { tidy, type Stating } from './units';

export const MOST_LINES = 200;

interface Line extends Category {
  amount: number | null;
}

function linesOf(
  { groupings: [by], measures: [column], rows }: QueryResult,
  stating: Stating,
): Line[] {
  return rows.flatMap(({ at: [at = 0], values: [value], units }) => {
    const category = by?.categories[at];
    const amount = stating.of(value, units ? units[0] : column?.unit);
    return category && amount !== null ? [{ ...category, amount }] : [];
  });
}

/** `before` has every category, and no Other. Null where no record has a value to group by. */
export function breakdownOf(
  now: QueryResult,
  before: QueryResult | undefined,
  stating: Stating,
  isCut: boolean,
): Figure['breakdown'] {
  const [grouping] = now.groupings;
  if (!grouping) return null;
  const [own, earlier] = [linesOf(now, stating), before ? linesOf(before, stating) : []];
  const yearOn = (start: string): string => `${Number(start.slice(0, 4)) + 1}${start.slice(4)}`;
  const left = new Map(
    earlier.map((one) => [grouping.granularity && one.value ? yearOn(one.value) : one.value, one]),
  );
  const { unit } = stating;
  const rows = own.map(({ label, value, amount, other }) => {
    if (other) {
      const rest = [...left.values()].reduce((all, one) => all + (one.amount ?? 0), 0);
      const isKnown = left.size > 0 && before?.measures[0]?.additive;
      return { label, value: amount, unit, previous: isKnown ? tidy(rest) : null };
    }
    const previous = left.get(value)?.amount ?? null;
    left.delete(value);
    return { label, value: amount, unit, previous };
  });
  const ended = grouping.granularity || isCut ? [] : [...left.values()];
  if (own.length === 0 || [...own, ...ended].every(({ value }) => value === null)) return null;
  rows.push(...ended.map(({ label, amount }) => ({ label, value: null, unit, previous: amount })));
  return { title: grouping.title, rows: rows.slice(0, MOST_LINES) };
}

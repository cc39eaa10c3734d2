import { UK, type Book, type Condition, type Rule } from '../../../../contract/carbon-book';
import { Refusal } from '../../../platform/errors';
import { labelConditions } from '../plan/filters';
import { allOf, isIn, not } from '../sql';
import type { Names } from '../store/snapshot';

/** The rules in the order that they are tried. */
export function inOrder(rules: Rule[]): Rule[] {
  const narrowness = ({ conditions, country }: Rule): number =>
    conditions.length + Number(country !== null);
  return rules.toReversed().sort((a, b) => narrowness(b) - narrowness(a));
}

function inCountry(country: string, { sites, settings }: Book): string {
  const located = sites.filter((site) => site.country !== null);
  const ids = (here: boolean): number[] =>
    located.filter((site) => (site.country === country) === here).map(({ location }) => location);
  return country === (settings.country ?? UK)
    ? not(isIn('location_id', ids(false)))
    : isIn('location_id', ids(true));
}

/** A rule on a column that no file has any more fits nothing. */
function conditionsSql(conditions: Condition[], names: Names): string[] {
  try {
    return labelConditions(conditions, names);
  } catch (error) {
    if (error instanceof Refusal) return ['false'];
    throw error;
  }
}

/** The position from 1, among the rules `inOrder`, of the one that applies to a record, or else 0. */
export function ruleSql(book: Book, names: Names): string {
  const byIndicator = new Map<number, string[]>();
  inOrder(book.rules).forEach(({ indicator, conditions, country }, at) => {
    const fits = allOf([
      ...conditionsSql(conditions, names),
      ...(country ? [inCountry(country, book)] : []),
    ]);
    byIndicator.set(indicator, [
      ...(byIndicator.get(indicator) ?? []),
      `WHEN ${fits} THEN ${at + 1}`,
    ]);
  });
  const cases = [...byIndicator].map(
    ([indicator, tests]) => `WHEN ${indicator} THEN CASE ${tests.join(' ')} ELSE 0 END`,
  );
  return cases.length > 0 ? `CASE indicator_id ${cases.join(' ')} ELSE 0 END` : '0';
}

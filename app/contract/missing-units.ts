import type { NamedMeaning } from './data-sets';

const AMOUNT =
  /^(electricity|(natural )?gas|energy|heat|fuel|diesel|petrol|water|(general )?waste|emissions)( (use|used|usage|consumption))?$/i;

const isWaste = ({ code }: NamedMeaning): boolean => Boolean(code?.startsWith('waste.'));

/** The indicators that mean nothing without the unit that they lack. Each list would share one. */
export function lackingUnits(meanings: NamedMeaning[]): string[][] {
  const bare = meanings.filter(({ unit, aggregation }) => !unit && aggregation === 'sum');
  const others = bare.filter((one) => !isWaste(one) && AMOUNT.test(one.name));
  return [bare.filter(isWaste), ...others.map((one) => [one])]
    .filter((group) => group.length > 0)
    .map((group) => group.map(({ name }) => name));
}

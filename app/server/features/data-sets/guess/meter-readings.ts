import type { Profile } from './profile';

export const METER_READING =
  /\b(previous|prev|last|opening|start|current|present|this|closing|end|meter) read(ing)?s?\b/i;

/** The two columns of meter readings whose difference the file also gives, as its usage. */
export function readingsBehindUsage(values: Profile[]): Profile[] {
  const [first, second, ...more] = values.filter(({ words }) => METER_READING.test(words));
  if (!first || !second || more.length > 0) return [];
  const isDifference = ({ numbers }: Profile): boolean => {
    const agreeing = numbers.filter((usage = NaN, row) => {
      const difference = (second.numbers[row] ?? NaN) - (first.numbers[row] ?? NaN);
      return Math.abs(Math.abs(difference) - usage) < 0.51;
    });
    return agreeing.length > numbers.length / 2;
  };
  const others = values.filter((other) => other !== first && other !== second);
  return others.some(isDifference) ? [first, second] : [];
}

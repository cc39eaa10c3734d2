import type { MeasureColumn } from 'tessera-esg/registry';
import { goalMessages as messages } from './messages';

/** For stories and tests: the columns that `withTargets` asks for, around one measure. */
export function targetColumns(
  measure: Partial<MeasureColumn>,
  withComparison = false,
): Partial<MeasureColumn>[] {
  const pair = (title: string, covered: string): Partial<MeasureColumn>[] => [
    { ...measure, title, benchmark: true },
    { ...measure, title: covered, benchmark: true },
  ];
  return [
    measure,
    ...pair(messages.basis.target, messages.covered.target),
    ...(withComparison ? pair(messages.comparison, messages.covered.refData) : []),
  ];
}

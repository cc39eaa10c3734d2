import { changeBetween, type WidgetData } from 'tessera-esg/registry';
import { typedTarget } from '../kit/benchmarks';
import { changeText } from '../kit/change';
import { roundedValue } from '../kit/results';
import type { NumberOptions } from './definition';
import type { Headline } from './headline';
import { messages } from './messages';

interface Benchmark {
  amount: number;
  /** The figure of just the records that have one, so that like is set against like. */
  covered: number;
}

/** The target and the comparison figure, as far as they are asked for and known. */
export function benchmarksOf(
  data: WidgetData,
  options: NumberOptions,
): { target?: Benchmark; refData?: Benchmark } {
  const [column] = data.main.measures;
  const recorded = (name: string): Benchmark | undefined => {
    const [, amount, covered] = (data[name]?.measures ?? []).map(({ total, unit }) =>
      unit === column?.unit ? total : null,
    );
    return typeof amount === 'number' && typeof covered === 'number'
      ? { amount, covered }
      : undefined;
  };
  const [amount, covered] = [typedTarget(options), column?.total];
  const typed = amount !== undefined && typeof covered === 'number';
  return { target: typed ? { amount, covered } : recorded('target'), refData: recorded('refData') };
}

/** The target goes under the figure, and a comparison figure takes the place of the earlier one. */
export function withBenchmarkText(
  headline: Headline,
  data: WidgetData,
  options: NumberOptions,
): Headline {
  const [column] = data.main.measures;
  if (!column) return headline;
  const { unit, goodDirection } = column;
  const { target, refData } = benchmarksOf(data, options);
  const worded = { ...headline };
  if (target) {
    const change = changeBetween(target.amount, target.covered, goodDirection);
    const amount = roundedValue(target.amount, unit);
    worded.detail = messages.toTarget(changeText(change, unit, messages.sides), amount);
  }
  if (refData) {
    const change = changeBetween(refData.amount, refData.covered, goodDirection);
    worded.change = {
      ...change,
      text: changeText(change, unit, messages.sides),
      ranges: [messages.theComparison, roundedValue(refData.amount, unit)],
    };
  }
  return worded;
}

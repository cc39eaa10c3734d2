import { Scale } from '@visx/visx';
import { extent } from 'd3';
import { currencySign, formatNumber, valueParts } from 'tessera-esg/registry';

export interface ValueTicks {
  domain: [number, number];
  ticks: { value: number; text: string }[];
}

/** A short figure for a chart whose caption names the unit. */
export function shortFigure(value: number, unit: string | null): string {
  const signed = unit === '%' || currencySign(unit);
  return signed
    ? valueParts(value, unit, { compact: true }).figure
    : formatNumber(value, { compact: true });
}

/** Round ticks for these values: no more than `most`, where round numbers allow it. */
export function valueTicks(
  values: number[],
  unit: string | null,
  most: number,
  fromZero = true,
): ValueTicks {
  let [low = 0, high = 0] = extent(fromZero ? [0, ...values] : values);
  if (low === high) [low, high] = [Math.min(0, low), Math.max(0, high) || (low < 0 ? 0 : 1)];
  const whole = values.every(Number.isInteger);
  const choices = [7, 6, 5, 4, 3, 2, 1].map((count) => {
    const scale = Scale.scaleLinear<number>({ domain: [low, high] }).nice(count);
    const [niceLow = low, niceHigh = high] = scale.domain();
    // An end stops at the data when the next round number is so far off that it wastes the room.
    const slack = (high - low) * 0.3;
    const [from, to] = [
      low - niceLow > slack ? low : niceLow,
      niceHigh - high > slack ? high : niceHigh,
    ];
    const steps = scale
      .ticks(count)
      .filter((step) => step >= from && step <= to && (!whole || Number.isInteger(step)));
    return { from, to, steps };
  });
  const usable = choices.filter(({ steps }) => steps.length > 1);
  const { from, to, steps } = usable.find(({ steps }) => steps.length <= most) ??
    usable.at(-1) ?? { from: low, to: high, steps: [low, high] };
  // Three digits cannot tell 1,000,100 from 1,000,200.
  const short = steps.every((step) => Number(step.toPrecision(3)) === Number(step.toPrecision(12)));
  const exact = (value: number): string =>
    value.toLocaleString('en-US', { maximumSignificantDigits: 12 }).replace('-', '−');
  return {
    domain: [from, to],
    ticks: steps.map((value) => ({ value, text: short ? shortFigure(value, unit) : exact(value) })),
  };
}

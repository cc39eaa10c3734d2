import {
  bisectRight,
  extent,
  hcl,
  interpolateNumber,
  quantileSorted,
  range,
  rollups,
  ticks,
} from 'd3';
import type { Theme } from 'tessera-esg/registry';
import { colorAt, type Paint } from '../kit/colors';
import { SCORE_LIMITS, scoreColor } from '../kit/goals/score-bands';

export interface ColorScale {
  /** Each is the least value of the next colour. */
  thresholds: number[];
  colors: string[];
  colorOf(value: number): string;
}

const STEPS = 6;

/**
 * Even steps, unless they would give most cells one colour, as an outlier does. Then each colour
 * takes about as many cells as the others. Zero is always a step between negatives and positives.
 */
export function thresholdsOf(values: number[]): number[] {
  const [low = 0, high = 0] = extent(values);
  const inside = (steps: number[]): number[] =>
    [...new Set([...steps, 0])].filter((step) => step > low && step <= high).sort((a, b) => a - b);
  const even = inside(ticks(low, high, STEPS - 1).filter((step) => step < high));
  const counts = rollups(
    values,
    ({ length }) => length,
    (value) => bisectRight(even, value),
  );
  if (counts.every(([, count]) => count <= values.length / 2)) return even;
  const sorted = values.toSorted((a, b) => a - b);
  // The last step sets the very highest cells apart.
  const shares = [...range(1, STEPS - 1).map((step) => step / (STEPS - 1)), 0.95];
  const ranked = inside(
    shares.map((share) => Number(quantileSorted(sorted, share)?.toPrecision(2))),
  );
  return ranked.length > 0 ? ranked : even;
}

export function colorScale(values: number[], paint: Paint): ColorScale {
  const thresholds = thresholdsOf(values);
  const anyNegative = values.some((value) => value < 0);
  const negatives = anyNegative ? thresholds.filter((step) => step < 0).length + 1 : 0;
  const colors = [
    ...ramp(colorAt(paint, 3), negatives, paint).reverse(),
    ...ramp(colorAt(paint, 0), thresholds.length + 1 - negatives, paint),
  ];
  return {
    thresholds,
    colors,
    colorOf: (value) => colors[bisectRight(thresholds, value)] ?? paint.theme.neutral,
  };
}

export function scoreScale(theme: Theme): ColorScale {
  const thresholds = SCORE_LIMITS.toReversed();
  const colorOf = (score: number): string => scoreColor(score, theme);
  return { thresholds, colors: [0, ...thresholds.map((limit) => limit + 1)].map(colorOf), colorOf };
}

/** Neither dark nor light text reads well on a fill between these lightnesses. */
const MURKY = { from: 48, to: 62 };

/** Even steps of lightness in one hue, away from the card's own. */
function ramp(color: string, count: number, { theme }: Paint): string[] {
  const { h, c } = hcl(color);
  const lightness = theme.mode === 'light' ? interpolateNumber(95, 30) : interpolateNumber(23, 84);
  return range(count).map((step) => {
    const strength = count === 1 ? 0.3 : step / (count - 1);
    const even = lightness(strength);
    const nearer = even - MURKY.from < MURKY.to - even ? MURKY.from : MURKY.to;
    const clear = even > MURKY.from && even < MURKY.to ? nearer : even;
    return hcl(h, c * Math.min(1, 0.22 + strength * 1.4), clear).formatHex();
  });
}

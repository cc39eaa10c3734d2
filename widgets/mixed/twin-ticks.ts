import { extent, greatest, range } from 'd3';

/** Grid lines that two axes share, so that their zeros are level. */
export interface TwinTicks {
  /** How many steps lie below zero, and above it. */
  below: number;
  above: number;
  /** The size of a step on each axis. */
  steps: number[];
}

const ROUND = [1, 2, 2.5, 3, 4, 5, 10];

function roundStep(least: number, whole: boolean): number {
  const power = 10 ** Math.floor(Math.log10(least));
  const steps = ROUND.map((factor) => Number((factor * power).toPrecision(12)));
  return (
    steps.find((step) => step >= least && (!whole || Number.isInteger(step))) ?? Math.ceil(least)
  );
}

/** Of all ways to have up to `most` round steps, the one that wastes least of the height. */
export function twinTicks(axes: number[][], most: number): TwinTicks {
  const spans = axes.map((values) => {
    const [low = 0, high = 0] = extent([0, ...values]);
    return { low, high: low === high ? 1 : high, whole: values.every(Number.isInteger) };
  });
  const [falls, rises] = [spans.some(({ low }) => low < 0), spans.some(({ high }) => high > 0)];
  const ways = range(Math.max(2, most - 2), Math.max(2, most) + 1).flatMap((count) =>
    range(count + 1)
      .filter((below) => below > 0 === falls && below < count === rises)
      .map((below) => {
        const above = count - below;
        const steps = spans.map(({ low, high, whole }) =>
          roundStep(Math.max(above && high / above, below && -low / below), whole),
        );
        const used = spans.reduce(
          (all, { low, high }, at) => (all * (high - low)) / (count * (steps[at] ?? 1)),
          1,
        );
        return { below, above, steps, used };
      }),
  );
  const { below = 0, above = 1, steps = [] } = greatest(ways, ({ used }) => used) ?? {};
  return { below, above, steps };
}

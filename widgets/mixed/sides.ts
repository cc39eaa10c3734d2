import type { QueryResult } from 'tessera-esg/registry';
import type { Paint } from '../kit/colors';
import { titleWithUnit } from '../kit/results';
import { panelsOf, type Panel, type Series } from '../kit/series';
import type { MixedOptions } from './definition';

/** One value axis, and what is drawn against it. */
export interface Side extends Panel {
  bars: Series[];
  lines: Series[];
  stacked: boolean;
}

/** The first two units get an axis each. `leftOut` names the measures in any other. */
export function sidesOf(
  result: QueryResult,
  paint: Paint,
  options: Pick<MixedOptions, 'barCount' | 'stacked'>,
): { sides: Side[]; leftOut: string[] } {
  const panels = panelsOf(result, paint);
  const [first, second] = panels;
  function isBar(series: Series): boolean {
    if (series.measure === 0) return true;
    if (series.benchmark) return false;
    if (options.barCount !== 'auto') return series.measure < Number(options.barCount);
    return Boolean(second && first?.series.includes(series));
  }
  const sides = panels.slice(0, 2).map((panel): Side => {
    const bars = panel.series.filter(isBar);
    const addsUp =
      panel.unit !== null &&
      bars.every(({ measure, benchmark }) => !benchmark && result.measures[measure]?.additive);
    return {
      ...panel,
      bars,
      lines: panel.series.filter((series) => !isBar(series)),
      // Beside bars of another unit, every bar keeps a lane of its own.
      stacked: options.stacked && addsUp && bars.length > 1 && !second?.series.some(isBar),
    };
  });
  const leftOut = panels
    .slice(2)
    .flatMap(({ series, unit }) =>
      series.map(({ label }) => titleWithUnit({ title: label, unit })),
    );
  return { sides, leftOut };
}

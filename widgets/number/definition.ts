import {
  colors,
  COMPARISONS,
  defineWidget,
  frame,
  measure,
  OVER_TIME,
  units,
  withGroupings,
} from 'tessera-esg/registry';
import { boolean, object, string, type InferType } from 'yup';
import { benchmarkNote, counterpartsWanted, coverageQueries } from '../kit/benchmarks';
import { withTargets } from '../kit/goals/options';
import { anyTarget, COMPARISON_WORDS, showRefData, valueFontSize } from '../kit/options';

const options = object({
  ...frame,
  ...colors,
  ...units,
  valueFontSize,
  trendEnabled: boolean().default(true).label('Show the trend').meta({ featured: true }),
  showSparkline: boolean()
    .default(true)
    .label('Draw the trend as a line')
    .meta({ when: { trendEnabled: true } }),
  comparison: string()
    .oneOf(COMPARISONS)
    .default('previousYear')
    .label('Compare with')
    .meta({
      group: 'Target and comparison',
      choices: COMPARISON_WORDS,
      when: { trendEnabled: true, showRefData: false },
    }),
  showRefData,
  ...anyTarget,
  abbreviate: boolean().default(true).label('Shorten millions'),
});

export type NumberOptions = InferType<typeof options>;

export default defineWidget({
  type: 'number',
  version: 1,
  title: 'Number',
  description: 'One headline figure and its trend',
  group: 'Figures',
  size: { w: 6, h: 6, minW: 4, minH: 4 },
  slots: { value: measure() },
  options,
  queries(query, chosen) {
    const compare = chosen.trendEnabled && !chosen.showRefData ? chosen.comparison : undefined;
    const kinds = counterpartsWanted(chosen);
    // A limit or order left over from another type would cut the sparkline short.
    const whole = { ...query, limit: undefined, offset: undefined, order: undefined };
    return {
      ...(compare && { main: { ...query, compare } }),
      ...(chosen.trendEnabled &&
        chosen.showSparkline && { trend: withGroupings(whole, [OVER_TIME]) }),
      ...Object.fromEntries(
        kinds.map((kind) => [kind, { ...withTargets(query, [kind]), compare }]),
      ),
      ...coverageQueries(query, kinds),
    };
  },
  footnote: benchmarkNote,
  suits: () => 1,
  view: () => import('./View'),
});

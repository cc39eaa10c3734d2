import { defineWidget, dimension, measure, OVER_TIME } from 'tessera-esg/registry';
import { number, string, type InferType } from 'yup';
import { benchmarkNote, withBenchmarks } from '../kit/benchmarks';
import {
  axisChartOptions,
  benchmarks,
  markerSize,
  showZeros,
  stacked,
  trendEnabled,
} from '../kit/options';

const options = axisChartOptions.shape({
  barCount: string()
    .oneOf(['auto', '1', '2', '3', '4', '5'] as const)
    .default('auto')
    .label('Measures drawn as bars')
    .meta({
      featured: true,
      needs: 'series',
      choices: {
        auto: 'Auto',
        1: 'The first',
        2: 'The first 2',
        3: 'The first 3',
        4: 'The first 4',
        5: 'The first 5',
      },
      help: 'The rest are lines. Auto makes bars of the first unit, and lines of the second.',
      example: '3',
    }),
  stacked: stacked.label('Stack the bars'),
  barWidth: number()
    .integer()
    .min(1)
    .max(100)
    .default(70)
    .label('Bar width')
    .meta({ control: 'slider' }),
  markerSize: markerSize.default(3),
  trendEnabled: trendEnabled.meta({ featured: false }),
  ...benchmarks,
  showZeros,
});

export type MixedOptions = InferType<typeof options>;

export default defineWidget({
  type: 'mixed',
  version: 1,
  title: 'Bars and lines',
  description: 'Sets measures in two units side by side',
  group: 'Charts',
  size: { w: 12, h: 13, minW: 6, minH: 9 },
  slots: {
    value: measure({ max: 6 }),
    x: dimension({ label: 'Across', prefers: 'time', top: 20 }),
  },
  options,
  firstQuery({ measures: [first, ...others] }) {
    const second = others.find(({ unit }) => unit !== null && unit !== first?.unit) ?? others[0];
    return (
      first && second && { measures: [first.measure, second.measure], dimensions: [OVER_TIME] }
    );
  },
  queries: withBenchmarks,
  footnote: benchmarkNote,
  suits: ({ measures }) => (measures > 1 ? 0.4 : 0.1),
  view: () => import('./View'),
});

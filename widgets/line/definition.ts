import { defineWidget, dimension, measure, shares } from 'tessera-esg/registry';
import { boolean, type InferType } from 'yup';
import { benchmarkNote, withBenchmarks } from '../kit/benchmarks';
import { anyTarget, axisChartOptions, benchmarks, markerSize, trendEnabled } from '../kit/options';

const options = axisChartOptions.shape({
  ...shares,
  trendEnabled,
  ...benchmarks,
  ...anyTarget,
  markerSize,
  startAtZero: boolean()
    .default(true)
    .label('Start at zero')
    .meta({ group: 'Axes', featured: true }),
});

export type LineOptions = InferType<typeof options>;

export default defineWidget({
  type: 'line',
  version: 1,
  title: 'Line',
  description: 'How figures change over time',
  group: 'Charts',
  size: { w: 12, h: 13, minW: 5, minH: 8 },
  slots: {
    value: measure({ max: 6 }),
    x: dimension({ label: 'Along the bottom', prefers: 'time', top: 30 }),
    series: dimension({ label: 'Split by', optional: true, top: 8, colored: true }),
  },
  options,
  queries: withBenchmarks,
  footnote: benchmarkNote,
  suits: ({ time, categories }) => (!time ? 0.1 : categories > 6 ? 0.95 : 0.7),
  view: () => import('./View'),
});

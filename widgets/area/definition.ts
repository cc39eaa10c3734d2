import { defineWidget, dimension, measure, shares } from 'tessera-esg/registry';
import type { InferType } from 'yup';
import { benchmarkNote, withBenchmarks } from '../kit/benchmarks';
import {
  anyTarget,
  axisChartOptions,
  benchmarks,
  markerSize,
  stacked,
  trendEnabled,
} from '../kit/options';

const options = axisChartOptions.shape({
  ...shares,
  trendEnabled,
  ...benchmarks,
  ...anyTarget,
  stacked,
  markerSize,
});

export type AreaOptions = InferType<typeof options>;

export default defineWidget({
  type: 'area',
  version: 1,
  title: 'Area',
  description: 'A total over time, and what it is made of',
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
  suits: ({ time, additive, categories }) =>
    !time ? 0.05 : additive && categories > 6 ? 0.85 : 0.4,
  view: () => import('./View'),
});

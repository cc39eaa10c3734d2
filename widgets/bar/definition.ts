import { defineWidget, dimension, measure, shares } from 'tessera-esg/registry';
import { number, string, type InferType } from 'yup';
import { benchmarkNote, withBenchmarks } from '../kit/benchmarks';
import {
  anyTarget,
  axisChartOptions,
  benchmarks,
  showValues,
  showZeros,
  stacked,
  trendEnabled,
} from '../kit/options';

const options = axisChartOptions.shape({
  ...shares,
  trendEnabled: trendEnabled.meta({ featured: false }),
  ...benchmarks,
  ...anyTarget,
  orientation: string()
    .oneOf(['auto', 'vertical', 'horizontal'] as const)
    .default('auto')
    .label('Direction')
    .meta({
      control: 'segments',
      featured: true,
      choices: { auto: 'Auto', vertical: 'Upright', horizontal: 'Sideways' },
    }),
  stacked,
  barWidth: number()
    .integer()
    .min(1)
    .max(100)
    .default(70)
    .label('Bar width')
    .meta({ control: 'slider' }),
  showZeros,
  showDataLabels: showValues.meta({ featured: true }),
});

export type BarOptions = InferType<typeof options>;

export default defineWidget({
  type: 'bar',
  version: 1,
  title: 'Bar',
  description: 'Compares categories or periods',
  group: 'Charts',
  size: { w: 12, h: 13, minW: 5, minH: 8 },
  slots: {
    value: measure({ max: 6 }),
    x: dimension({ label: 'One bar for each', prefers: 'time', top: 30 }),
    series: dimension({ label: 'Split by', optional: true, top: 8, colored: true }),
  },
  options,
  queries: withBenchmarks,
  footnote: benchmarkNote,
  suits: ({ time, categories }) => {
    if (time) return categories <= 6 ? 0.9 : 0.6;
    return categories <= 30 ? 0.8 : 0.45;
  },
  view: () => import('./View'),
});

import { axes, defineWidget, dimension, measure, shares } from 'tessera-esg/registry';
import { boolean, type InferType } from 'yup';
import { benchmarkNote, withBenchmarks } from '../kit/benchmarks';
import { axisChartOptions, benchmarks, markerSize, radialSize, showZeros } from '../kit/options';

const options = axisChartOptions.omit(['skewLabels']).shape({
  ...shares,
  ...benchmarks,
  filled: boolean()
    .default(true)
    .label('Fill the shapes')
    .meta({ featured: true, help: 'A series with a gap is never filled.' }),
  radialSize,
  markerSize: markerSize.default(3),
  showZeros,
  hideXAxis: axes.hideXAxis.label('Hide the names of the axes'),
  hideYAxis: axes.hideYAxis.label('Hide the scale'),
});

export type RadarOptions = InferType<typeof options>;

export default defineWidget({
  type: 'radar',
  version: 1,
  title: 'Radar',
  description: 'Compares profiles across several axes',
  group: 'Charts',
  size: { w: 10, h: 15, minW: 6, minH: 10 },
  slots: {
    values: measure({ max: 6 }),
    axes: dimension({ label: 'Axes', prefers: 'category', top: 12 }),
    series: dimension({ label: 'Split by', optional: true, top: 5, colored: true }),
  },
  options,
  queries: withBenchmarks,
  footnote: benchmarkNote,
  suits: ({ time, categories, series }) =>
    !time && categories >= 3 && categories <= 12 && series <= 5
      ? categories > 4
        ? 0.3
        : 0.2
      : 0.05,
  view: () => import('./View'),
});

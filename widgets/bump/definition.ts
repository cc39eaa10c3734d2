import { axes, defineWidget, dimension, measure } from 'tessera-esg/registry';
import { string, type InferType } from 'yup';
import { axisChartOptions, markerSize } from '../kit/options';

const options = axisChartOptions.omit(['showLegend']).shape({
  firstPlace: string()
    .oneOf(['highest', 'lowest'] as const)
    .default('highest')
    .label('First place goes to')
    .meta({
      featured: true,
      control: 'segments',
      choices: { highest: 'Highest', lowest: 'Lowest' },
    }),
  markerSize: markerSize.default(5),
  hideYAxis: axes.hideYAxis.label('Hide the ranks'),
});

export type BumpOptions = InferType<typeof options>;

export default defineWidget({
  type: 'bump',
  version: 1,
  title: 'Bump',
  description: 'Shows how a ranking changes over time',
  group: 'Charts',
  size: { w: 12, h: 13, minW: 6, minH: 8 },
  slots: {
    value: measure({ label: 'Rank by' }),
    x: dimension({ label: 'Across', prefers: 'time', top: 12 }),
    series: dimension({ label: 'One line for each', prefers: 'category', top: 8, colored: true }),
  },
  options,
  order: 'own',
  suits: ({ time, categories, series }) => (time && categories > 2 && series > 2 ? 0.35 : 0.1),
  view: () => import('./View'),
});

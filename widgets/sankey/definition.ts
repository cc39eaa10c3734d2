import {
  colors,
  defineWidget,
  dimension,
  frame,
  labels,
  measure,
  shades,
  units,
} from 'tessera-esg/registry';
import { object, type InferType } from 'yup';
import { showValues, showZeros } from '../kit/options';

const options = object({
  ...frame,
  ...units,
  ...labels,
  ...colors,
  ...shades,
  showDataLabels: showValues.label('Show totals').meta({ featured: true }),
  showZeros,
});

export type SankeyOptions = InferType<typeof options>;

export default defineWidget({
  type: 'sankey',
  version: 1,
  title: 'Sankey',
  description: 'Follows an amount from one grouping to another',
  group: 'Charts',
  size: { w: 12, h: 15, minW: 6, minH: 9 },
  slots: {
    value: measure(),
    from: dimension({ label: 'From', prefers: 'category', top: 8, colored: true }),
    to: dimension({ label: 'To', prefers: 'category', top: 8 }),
  },
  options,
  suits: ({ time, groupings, additive }) => (groupings === 2 && additive && !time ? 0.4 : 0.05),
  view: () => import('./View'),
});

import { colors, defineWidget, dimension, legend, measure, shades } from 'tessera-esg/registry';
import { number, type InferType } from 'yup';
import { firstGoals, goalOptions, withTargets } from '../kit/goals/options';
import { radialSize, showValues, showZeros } from '../kit/options';

const options = goalOptions.shape({
  ...colors,
  ...shades,
  ...legend,
  radialSize,
  barWidth: number()
    .integer()
    .min(20)
    .max(100)
    .default(75)
    .label('Ring width')
    .meta({ control: 'slider' }),
  showDataLabels: showValues.label('Show the amounts').meta({ when: { showLegend: true } }),
  showZeros,
});

export type RingsOptions = InferType<typeof options>;

export default defineWidget({
  type: 'progressRadial',
  version: 1,
  title: 'Progress rings',
  description: 'Progress to a few targets, ring by ring',
  group: 'Progress',
  size: { w: 12, h: 11, minW: 6, minH: 9 },
  slots: {
    value: measure({ max: 6 }),
    rings: dimension({ label: 'One ring for each', optional: true, top: 7, colored: true }),
  },
  options,
  unitPerRow: true,
  firstQuery: (available) => firstGoals(available, 4),
  queries: (query) => ({ main: withTargets(query, ['target']) }),
  suits: () => 0.15,
  view: () => import('./View'),
});

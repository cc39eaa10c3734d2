import { colors, defineWidget, dimension, legend, measure } from 'tessera-esg/registry';
import { boolean, number, type InferType } from 'yup';
import { firstGoals, goalOptions, leftMargin, withTargets } from '../kit/goals/options';
import { showRefData, showValues, showZeros } from '../kit/options';

const options = goalOptions.shape({
  ...colors,
  ...legend,
  showRefData: showRefData.default(true).meta({
    needs: undefined,
    featured: true,
    help: 'From the Comparison_Data column of your files, or else the same period last year.',
  }),
  barWidth: number()
    .integer()
    .min(10)
    .max(100)
    .default(40)
    .label('Bar width')
    .meta({ control: 'slider' }),
  markerSize: number()
    .integer()
    .min(3)
    .max(8)
    .default(5)
    .label('Size of the comparison mark')
    .meta({ control: 'slider', when: { showRefData: true } }),
  hideYAxis: boolean().default(false).label('Hide the value axis').meta({ group: 'Axes' }),
  showDataLabels: showValues,
  showZeros,
  leftMargin,
});

export type BulletOptions = InferType<typeof options>;

export default defineWidget({
  type: 'bullet',
  version: 1,
  title: 'Bullet',
  description: 'A value against its target and a comparison',
  group: 'Progress',
  size: { w: 12, h: 12, minW: 6, minH: 6 },
  slots: {
    value: measure({ max: 4, colored: false }),
    rows: dimension({ label: 'One row for each', optional: true, top: 12 }),
  },
  options,
  unitPerRow: true,
  firstQuery: (available) => firstGoals(available, 4),
  queries: (query, { showRefData: compared }) => ({
    main: withTargets(query, compared ? ['target', 'refData'] : ['target']),
  }),
  suits: () => 0.2,
  view: () => import('./View'),
});

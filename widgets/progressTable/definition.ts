import { colors, defineWidget, dimension, measure } from 'tessera-esg/registry';
import { boolean, number, string, type InferType } from 'yup';
import { firstGoals, goalOptions, leftMargin, withTargets } from '../kit/goals/options';
import { scoreBands, showValues, showZeros } from '../kit/options';

const options = goalOptions.shape({
  ...colors,
  display: string()
    .oneOf(['bars', 'icons'] as const)
    .default('bars')
    .label('Draw with')
    .meta({ featured: true, control: 'segments', choices: { bars: 'Bars', icons: 'Icons' } }),
  icon: string()
    .oneOf(['circle', 'person', 'leaf', 'drop', 'bolt'] as const)
    .default('circle')
    .label('Icon')
    .meta({
      when: { display: 'icons' },
      choices: { circle: 'Dots', person: 'People', leaf: 'Leaves', drop: 'Drops', bolt: 'Bolts' },
    }),
  maxIcons: number()
    .oneOf([5, 10])
    .default(10)
    .label('Icons in a row')
    .meta({ when: { display: 'icons' } }),
  barWidth: number()
    .integer()
    .min(1)
    .max(100)
    .default(50)
    .label('Bar width')
    .meta({ control: 'slider', when: { display: 'bars' } }),
  tableRowCount: number().integer().min(1).max(100).default(20).label('Rows to show'),
  showTableHeader: boolean().default(true).label('Show the header').meta({ group: 'Labels' }),
  showDataLabels: showValues.label('Show the amounts'),
  scoreBands,
  showZeros,
  leftMargin,
});

export type ProgressTableOptions = InferType<typeof options>;

export default defineWidget({
  type: 'progressTable',
  version: 1,
  title: 'Progress table',
  description: 'Progress to a target, row by row',
  group: 'Progress',
  size: { w: 12, h: 12, minW: 6, minH: 6 },
  slots: {
    value: measure({ max: 8, colored: false }),
    rows: dimension({ label: 'One row for each', optional: true }),
  },
  options,
  unitPerRow: true,
  firstQuery: (available) => firstGoals(available, 6),
  queries(query, { tableRowCount: top }: ProgressTableOptions) {
    // Indicators differ in unit, so they have no Other.
    const dimensions = query.dimensions?.map((member) =>
      typeof member === 'string' && !/\.(date|kpi)/.test(member) ? { member, top } : member,
    );
    return { main: withTargets({ ...query, dimensions }, ['target']) };
  },
  suits: () => 0.2,
  view: () => import('./View'),
});

import { defineWidget, measure } from 'tessera-esg/registry';
import { number, type InferType } from 'yup';
import { goalMeasures, goalOptions, withTargets } from '../kit/goals/options';
import { radialSize, showValues, valueFontSize } from '../kit/options';

const options = goalOptions.shape({
  radialSize,
  valueFontSize,
  barWidth: number()
    .integer()
    .min(1)
    .max(100)
    .default(50)
    .label('Ring width')
    .meta({ control: 'slider' }),
  showDataLabels: showValues.label('Show the amounts'),
});

export type GaugeOptions = InferType<typeof options>;

export default defineWidget({
  type: 'percentageRadial',
  version: 1,
  title: 'Gauge',
  description: 'One score, or progress to one target',
  group: 'Progress',
  size: { w: 6, h: 10, minW: 4, minH: 7 },
  slots: { value: measure() },
  options,
  firstQuery(available) {
    const found = goalMeasures(available);
    const best = found.find(({ unit }) => unit === '%') ?? found[0];
    return best && { measures: [best.measure] };
  },
  queries: (query) => ({ main: withTargets(query, ['target']) }),
  suits: () => 0.3,
  view: () => import('./View'),
});

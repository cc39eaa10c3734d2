import {
  axes,
  colors,
  defineWidget,
  dimension,
  frame,
  labels,
  measure,
  shades,
  units,
} from 'tessera-esg/registry';
import { boolean, object, type InferType } from 'yup';
import { markerSize, showValues, showZeros } from '../kit/options';

const options = object({
  ...frame,
  ...units,
  ...labels,
  ...colors,
  hideYAxis: axes.hideYAxis,
  monoChromeColors: shades.monoChromeColors.meta({ needs: 'groupings' }),
  markerSize: markerSize
    .min(2)
    .max(12)
    .default(7)
    .meta({ featured: true, help: 'Dots shrink when they need the room.' }),
  showMedian: boolean().default(true).label('Mark the median').meta({ featured: true }),
  showDataLabels: showValues.label('Name the dots where there is room'),
  showZeros: showZeros.label('Show dots that are zero').meta({ needs: undefined }),
});

export type SwarmOptions = InferType<typeof options>;

export default defineWidget({
  type: 'swarm',
  version: 1,
  title: 'Swarm',
  description: 'Shows the spread of many, and who stands out',
  group: 'Charts',
  size: { w: 12, h: 13, minW: 6, minH: 7 },
  slots: {
    value: measure(),
    dots: dimension({ label: 'One dot for each' }),
    lanes: dimension({ label: 'Lanes', optional: true, top: 6, colored: true }),
  },
  options,
  order: 'own',
  suits: ({ time, categories }) => (time ? 0.05 : 0.1 + Math.min(categories, 30) / 120),
  view: () => import('./View'),
});

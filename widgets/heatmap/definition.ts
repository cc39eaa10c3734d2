import {
  axes,
  colors,
  defineWidget,
  dimension,
  frame,
  labels,
  legend,
  measure,
  units,
} from 'tessera-esg/registry';
import { object, type InferType } from 'yup';
import { scoreBands, showValues, skewLabels } from '../kit/options';

const options = object({
  ...frame,
  ...units,
  ...labels,
  ...colors,
  showLegend: legend.showLegend.meta({ featured: true }),
  showDataLabels: showValues.meta({ featured: true }),
  scoreBands,
  hideXAxis: axes.hideXAxis.label('Hide the column names'),
  hideYAxis: axes.hideYAxis.label('Hide the row names'),
  skewLabels,
});

export type HeatmapOptions = InferType<typeof options>;

export default defineWidget({
  type: 'heatmap',
  version: 1,
  title: 'Heatmap',
  description: 'Finds the hot spots across two groupings',
  group: 'Charts',
  size: { w: 12, h: 15, minW: 6, minH: 9 },
  slots: {
    value: measure(),
    x: dimension({ label: 'Columns', prefers: 'time', top: 16 }),
    y: dimension({ label: 'Rows', top: 20 }),
  },
  options,
  suits: ({ time, categories, series }) => {
    if (time) return series > 8 ? 0.8 : 0.5;
    return series > 5 && categories > 3 && categories <= 30 ? 0.85 : 0.55;
  },
  view: () => import('./View'),
});

import { axes, colors, frame, labels, legend } from 'tessera-esg/registry';
import { boolean, number, object, type InferType } from 'yup';

export const stacked = boolean()
  .default(true)
  .label('Stack the series')
  .meta({ help: 'Only amounts that add up are stacked: never averages, shares or unlike units.' });

export const showZeros = boolean().default(true).label('Show categories that are zero');

export const showValues = labels.showDataLabels.default(true);

export const markerSize = number()
  .integer()
  .min(0)
  .max(8)
  .default(0)
  .label('Point size')
  .meta({ control: 'slider' });

export const axisChartOptions = object({ ...frame, ...axes, ...legend, ...labels, ...colors });
export type AxisChartOptions = InferType<typeof axisChartOptions>;

export const shareOptions = object({
  ...frame,
  ...legend,
  ...labels,
  ...colors,
  showDataLabels: showValues.label('Show shares on the slices'),
  showZeros,
});
export type ShareOptions = InferType<typeof shareOptions>;

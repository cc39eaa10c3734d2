import {
  axes,
  colors,
  COMPARISONS,
  frame,
  isAppPath,
  isWebAddress,
  labels,
  legend,
  shades,
  units,
} from 'tessera-esg/registry';
import { boolean, number, object, string, type InferType } from 'yup';

export const stacked = boolean().default(true).label('Stack the series').meta({
  help: 'Only amounts that add up are stacked: never averages, shares or unlike units.',
  needs: 'series',
  featured: true,
});

export const showZeros = boolean()
  .default(true)
  .label('Show categories that are zero')
  .meta({ needs: 'categories' });

export const showValues = labels.showDataLabels.default(true);

export const markerSize = number()
  .integer()
  .min(0)
  .max(8)
  .default(0)
  .label('Point size')
  .meta({ control: 'slider' });

export const radialSize = number()
  .integer()
  .min(30)
  .max(100)
  .default(100)
  .label('Size of the circle')
  .meta({ control: 'slider', help: 'As a percentage of the room there is.' });

export const valueFontSize = number()
  .integer()
  .min(0)
  .max(72)
  .test('legible', '${label} must be 0, or at least 8.', (size) => !size || size >= 8)
  .default(0)
  .label('Size of the figure')
  .meta({
    group: 'Labels',
    help: 'In pixels, as far as it fits. With 0, it follows the card.',
    example: 18,
  });

export const skewLabels = boolean()
  .default(false)
  .label('Slant the labels')
  .meta({ group: 'Axes', when: { hideXAxis: false } });

export const trendEnabled = boolean()
  .default(false)
  .label('Show a trend line')
  .meta({ needs: 'time', featured: true, help: 'The straight line that fits the figures best.' });

export const listLength = number().integer().min(1).max(100).meta({ featured: true, example: 2 });

export const link = string()
  .max(2000)
  .test(
    'link',
    'A web address must start with https:// or http://.',
    (value) => !value || isAppPath(value) || isWebAddress(value),
  )
  .default('')
  .label('Leads to')
  .meta({ control: 'link', example: 'https://example.com' });

// Text, because a number has no way to be empty: zero is a target too.
export const target = string()
  .trim()
  .max(24)
  .matches(
    /^(-?(\d+|[1-9]\d{0,2}(,\d{3})+)(\.\d+)?)?$/,
    '${label} must be a number such as 1,200.5, with no unit.',
  )
  .default('')
  .label('Target')
  .meta({
    featured: true,
    help: 'For each row and any dates, in the unit shown. Leave it empty to use the targets in your files or on the indicator.',
    example: '5000',
  });

const group = 'Target and comparison';

export const COMPARISON_WORDS = {
  previousYear: 'Same period last year',
  previousPeriod: 'Previous period',
};

export const showRefData = boolean()
  .default(false)
  .label('Show the comparison figures')
  .meta({ group, help: 'From the Comparison_Data column of your files.', needs: 'indicator' });

const showTarget = boolean().default(false).label('Show the target').meta({ group });

/** For a widget that draws its benchmarks as further series or columns. */
export const benchmarks = {
  comparison: string()
    .oneOf(['none', ...COMPARISONS] as const)
    .default('none')
    .label('Compare with')
    .meta({ group, choices: { none: 'Nothing', ...COMPARISON_WORDS } }),
  showRefData,
  showTarget: showTarget.meta({
    help: 'From the Target column of your files, or set on the indicator.',
    needs: 'target',
  }),
};

/** For a widget that can also draw a target that the user types. */
export const anyTarget = {
  showTarget,
  target: target.meta({ group, featured: false, when: { showTarget: true } }),
};

export const axisChartOptions = object({
  ...frame,
  ...units,
  ...axes,
  ...labels,
  ...colors,
  skewLabels,
  showLegend: legend.showLegend.meta({ needs: 'series' }),
  monoChromeColors: shades.monoChromeColors.meta({ needs: 'series' }),
});
export type AxisChartOptions = InferType<typeof axisChartOptions>;

export const shareOptions = object({
  ...frame,
  ...units,
  ...labels,
  ...colors,
  ...shades,
  showLegend: legend.showLegend.meta({ featured: true }),
  showDataLabels: showValues.label('Show shares on the slices').meta({ featured: true }),
  radialSize,
  showZeros,
});
export type ShareOptions = InferType<typeof shareOptions>;

export const scoreBands = boolean()
  .default(false)
  .label('Colour by score band')
  .meta({ help: 'For scores out of 100: green from 75, and red at 35 or less.' });

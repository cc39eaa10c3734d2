import {
  colors,
  COMPARISONS,
  defineWidget,
  frame,
  measure,
  OVER_TIME,
  units,
  withGroupings,
} from 'tessera-esg/registry';
import { boolean, object, string, type InferType } from 'yup';
import { valueFontSize } from '../kit/options';

const options = object({
  ...frame,
  ...colors,
  ...units,
  valueFontSize,
  trendEnabled: boolean().default(true).label('Show the trend').meta({ featured: true }),
  comparison: string()
    .oneOf(COMPARISONS)
    .default('previousYear')
    .label('Compare with')
    .meta({
      choices: { previousYear: 'Same period last year', previousPeriod: 'Previous period' },
      featured: true,
      when: { trendEnabled: true },
    }),
  abbreviate: boolean().default(true).label('Shorten millions'),
});

export type NumberOptions = InferType<typeof options>;

export default defineWidget({
  type: 'number',
  version: 1,
  title: 'Number',
  description: 'One headline figure and its trend',
  group: 'Figures',
  size: { w: 6, h: 6, minW: 4, minH: 4 },
  slots: { value: measure() },
  options,
  queries: (query, { trendEnabled, comparison }) => ({
    ...(trendEnabled && {
      main: { ...query, compare: comparison },
      // A limit or order left over from another type would cut the sparkline short.
      trend: withGroupings({ ...query, limit: undefined, offset: undefined, order: undefined }, [
        OVER_TIME,
      ]),
    }),
  }),
  suits: () => 1,
  view: () => import('./View'),
});

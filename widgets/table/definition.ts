import {
  colors,
  defineWidget,
  dimension,
  frame,
  labels,
  measure,
  units,
} from 'tessera-esg/registry';
import { boolean, number, object, type InferType } from 'yup';
import { benchmarkNote, withBenchmarks } from '../kit/benchmarks';
import { benchmarks, showZeros } from '../kit/options';
import { pivotQueries } from './pivot-queries';

const options = object({
  ...frame,
  ...units,
  colorPalette: colors.colorPalette.meta({ when: { showBars: true, pivot: false } }),
  fontSize: labels.fontSize,
  pivot: boolean()
    .default(false)
    .label('Last grouping as columns')
    .meta({ featured: true, needs: 'groupings' }),
  ...benchmarks,
  tableRowCount: number()
    .integer()
    .min(0)
    .max(200)
    .default(0)
    .label('Rows on a page')
    .meta({ help: 'With 0, a page holds as many as fit.' }),
  showTableHeader: boolean().default(true).label('Show the header'),
  showTotal: boolean().default(true).label('Show the total').meta({ featured: true }),
  showBars: boolean()
    .default(true)
    .label('Show bars beside figures')
    .meta({ when: { pivot: false } }),
  showZeros,
});

export type TableOptions = InferType<typeof options>;

export default defineWidget({
  type: 'table',
  version: 1,
  title: 'Table',
  description: 'Exact figures that you can sort',
  group: 'Figures',
  size: { w: 12, h: 13, minW: 5, minH: 7 },
  slots: {
    value: measure({ max: 8, colored: false }),
    rows: dimension({ label: 'Rows' }),
    second: dimension({ label: 'Then by', optional: true }),
    third: dimension({ label: 'And then by', optional: true }),
  },
  options,
  unitPerRow: true,
  order: 'rows',
  queries: (query, chosen) => {
    const { main = query, ...others } = withBenchmarks(query, chosen);
    return { main, ...others, ...(chosen.pivot && pivotQueries(main)) };
  },
  footnote: benchmarkNote,
  suits: ({ time, categories, exact }) => (exact ? 1 : !time && categories > 30 ? 0.9 : 0.35),
  view: () => import('./View'),
});

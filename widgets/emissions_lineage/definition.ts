import {
  colors,
  defineWidget,
  dimension,
  frame,
  labels,
  measure,
  shades,
  units,
} from 'tessera-esg/registry';
import { object, type InferType } from 'yup';
import { showValues, showZeros } from '../kit/options';
import { factorQueries, starter } from './queries';

const options = object({
  ...frame,
  ...labels,
  ...colors,
  ...shades,
  unit: units.unit.meta({ example: 'kgCO2e' }),
  showDataLabels: showValues.label('Show each source’s total').meta({ featured: true }),
  showZeros,
});

export type LineageOptions = InferType<typeof options>;

export default defineWidget({
  type: 'emissions_lineage',
  version: 1,
  title: 'Emissions lineage',
  description: 'Traces each scope back to its sources and factors',
  group: 'ESG',
  size: { w: 24, h: 17, minW: 8, minH: 10 },
  slots: {
    value: measure(),
    source: dimension({ label: 'Source', prefers: 'category', top: 14 }),
    category: dimension({ label: 'Category', prefers: 'category', top: 8 }),
    scope: dimension({ label: 'Scope', prefers: 'category', top: 6, colored: true }),
  },
  options,
  whenEmpty: 'Upload activity and accept its factors, or emissions in tCO2e.',
  starter,
  queries: factorQueries,
  order: 'own',
  suits: () => 0,
  view: () => import('./View'),
});

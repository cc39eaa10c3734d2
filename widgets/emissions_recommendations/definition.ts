import {
  colors,
  defineWidget,
  dimension,
  frame,
  labels,
  measure,
  units,
} from 'tessera-esg/registry';
import { boolean, object, string, type InferType } from 'yup';
import { listLength } from '../kit/options';

const options = object({
  ...frame,
  ...units,
  ...colors,
  ambition: string()
    .oneOf(['cautious', 'typical', 'bold'] as const)
    .default('typical')
    .label('Assumptions')
    .meta({
      control: 'segments',
      featured: true,
      choices: { cautious: 'Cautious', typical: 'Typical', bold: 'Bold' },
      help: 'How much of each source an action is taken to reach.',
    }),
  tableRowCount: listLength.default(5).label('Actions to show'),
  showBars: boolean().default(true).label('Show bars'),
  fontSize: labels.fontSize,
});

export type RecommendationOptions = InferType<typeof options>;

export default defineWidget({
  type: 'emissions_recommendations',
  version: 1,
  title: 'Ways to cut emissions',
  description: 'Actions for your largest sources, with savings',
  group: 'ESG',
  size: { w: 12, h: 16, minW: 6, minH: 8 },
  slots: {
    value: measure({ label: 'Emissions' }),
    source: dimension({ label: 'Sources', prefers: 'category' }),
  },
  options,
  whenEmpty: 'Upload emissions, or activity with an emission factor, to see where to cut.',
  starter: () => ({ measures: ['emissions.co2e'], dimensions: ['esg.kpi'] }),
  queries: ({ dimensions = [], order, limit, offset, ...query }) => ({
    codes: { ...query, dimensions: [...new Set([...dimensions, 'esg.kpiCode'])] },
  }),
  resources: ['initiatives'],
  order: 'own',
  suits: () => 0,
  view: () => import('./View'),
});

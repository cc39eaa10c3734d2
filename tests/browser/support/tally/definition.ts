import { defineWidget, dimension, frame, measure } from 'tessera-esg/registry';
import { boolean, object } from 'yup';

export default defineWidget({
  type: 'tally',
  version: 1,
  title: 'Tally',
  description: 'A figure for each category, as a list',
  size: { w: 8, h: 8, minW: 4, minH: 4 },
  slots: { value: measure(), category: dimension({ prefers: 'category' }) },
  options: object({
    ...frame,
    loud: boolean().default(false).label('Loud').meta({ featured: true }),
  }),
  suits: () => 0.1,
  view: () => import('./View'),
});

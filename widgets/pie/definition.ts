import { defineWidget, dimension, measure } from 'tessera-esg/registry';
import { shareOptions } from '../kit/options';

export default defineWidget({
  type: 'pie',
  version: 1,
  title: 'Pie',
  description: 'Each part’s share of a whole',
  group: 'Charts',
  size: { w: 8, h: 13, minW: 5, minH: 8 },
  slots: {
    value: measure(),
    slices: dimension({ label: 'Slices', prefers: 'category', top: 7, colored: true }),
  },
  options: shareOptions,
  suits: ({ time, additive, categories }) => {
    if (time || !additive) return 0;
    return categories >= 2 && categories <= 5 ? 0.75 : 0.25;
  },
  view: () => import('./View'),
});

import { defineWidget, dimension, measure } from 'tessera-esg/registry';
import { shareOptions, valueFontSize } from '../kit/options';

export default defineWidget({
  type: 'donut',
  version: 1,
  title: 'Donut',
  description: 'A total, and each part’s share of it',
  group: 'Charts',
  size: { w: 8, h: 13, minW: 5, minH: 8 },
  slots: {
    value: measure(),
    slices: dimension({ label: 'Slices', prefers: 'category', top: 7, colored: true }),
  },
  options: shareOptions.shape({ valueFontSize }),
  suits: ({ time, additive, categories }) => {
    if (time || !additive) return 0;
    return categories >= 2 && categories <= 5 ? 0.9 : 0.3;
  },
  view: () => import('./View'),
});

import type { Example } from 'tessera-esg/registry';

export const Typical: Example = { options: { label: 'Energy and emissions' } };
export const Plain: Example = { options: { label: '' } };
export const LongLabel: Example = {
  options: { label: 'Purchased goods and services from suppliers outside the United Kingdom' },
};

import type { Example } from 'tessera-esg/registry';

export const Website: Example = {
  options: {
    label: 'Read the whole sustainability policy',
    link: 'https://example.com/policy',
    look: 'button',
  },
};

import type { Example } from 'tessera-esg/registry';
import { buildResult } from '../kit/build-result';

const SITES = ['Leeds', 'Lyon', 'Porto', 'Graz', 'Turku', '(none)'];

export const Typical: Example = {
  data: {
    main: buildResult({
      groupings: [{ title: 'Location' }],
      measures: [{ title: 'Records' }],
      rows: SITES.map((site) => [site, 12]),
    }),
  },
};
export const Chips: Example = { ...Typical, options: { look: 'chips' } };

import type { Example } from 'tessera-esg/registry';
import { buildResult, months } from '../kit/build-result';

const period = months('2025-01-01', 6);
const BY_SITE = {
  Leeds: [92, 88, 71, 60, 52, 44],
  Lyon: [75, 79, 80, 66, 61, 58],
  Porto: [41, 52, 55, 66, 70, 74],
  Graz: [60, 48, null, 45, 56, 58],
  Turku: [33, 30, 38, 49, 31, null],
  Other: [120, 115, 118, 109, 111, 104],
};

export const Typical: Example = {
  data: {
    main: buildResult({
      groupings: [period, { title: 'Location' }],
      measures: [{ title: 'Sample emissions', unit: 'tCO2e', goodDirection: 'down' }],
      rows: period.categories.flatMap(({ label }, at) =>
        Object.entries(BY_SITE).map(([site, values]) => [label, site, values[at] ?? null]),
      ),
    }),
  },
};

import type { Example } from 'tessera-esg/registry';
import { buildResult } from '../kit/build-result';

const site = { title: 'Site' };
const year = { title: 'Year' };
const measures = [{ title: 'Sample recycling rate', unit: '%', additive: false, total: 61 }];

export const Pivot: Example = {
  options: { pivot: true },
  data: {
    main: buildResult({
      groupings: [site, year],
      measures,
      rows: [
        ['Leeds', '2024', 60],
        ['Leeds', '2025', 70],
        ['Lyon', '2024', 40],
        ['Lyon', '2025', 55],
        ['Porto', '2025', 80],
      ],
    }),
    rowTotals: buildResult({
      groupings: [site],
      measures,
      rows: [
        ['Leeds', 65],
        ['Lyon', 47.5],
        ['Porto', 80],
      ],
    }),
    columnTotals: buildResult({
      groupings: [year],
      measures,
      rows: [
        ['2024', 50],
        ['2025', 68.33],
      ],
    }),
  },
};

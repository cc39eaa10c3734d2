import type { Example, MeasureColumn } from 'tessera-esg/registry';
import { buildResult, months } from '../kit/build-result';

const year = months('2025-01-01', 12);

function over(...columns: [Partial<MeasureColumn>, (number | null)[]][]): Example {
  const rows = year.categories.map(({ label }, at) => [
    label,
    ...columns.map(([, values]) => values[at] ?? null),
  ]);
  return {
    data: {
      main: buildResult({ groupings: [year], measures: columns.map(([column]) => column), rows }),
    },
  };
}

export const Typical = over(
  [
    { title: 'Sample electricity', unit: 'MWh' },
    [310, 296, 288, 270, 262, 275, 290, 284, 266, 272, 286, 298],
  ],
  [{ title: 'Sample gas', unit: 'MWh' }, [420, 388, 310, 205, 120, 70, 55, 58, 110, 214, 322, 380]],
  [
    { title: 'Sample renewable share', unit: '%', additive: false },
    [22, 25, 31, 40, 49, 56, 59, 57, 48, 39, 33, 30],
  ],
);

export const BelowZero = over(
  [
    { title: 'Sample net emissions', unit: 'tCO2e' },
    [64, 51, 32, 8, -14, -27, -31, -22, -4, 18, 39, 47],
  ],
  [
    { title: 'Sample spend', unit: 'GBP' },
    [9100, 8400, 7300, 5900, null, 4200, 4000, 4300, 5200, 6600, 7900, 8300],
  ],
);

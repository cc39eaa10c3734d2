import type { Example, GoodDirection } from 'tessera-esg/registry';
import { buildResult } from '../kit/build-result';

/** In the order of the usual mapping. */
const FIGURES: [string, string | null, GoodDirection, now: number | null, before: number | null][] =
  [
    ['Incidents', null, 'down', 90, 120],
    ['Training', 'h', 'up', 24_000, 22_000],
    ['Women, share of staff', '%', 'neutral', 38, 36.5],
    ['Water use', 'm3', 'down', 41_000, 39_000],
    ['Renewable share', '%', 'up', 17, 14],
    ['Energy use', 'kWh', 'down', 11_900_000, 11_400_000],
    ['Headcount', null, 'neutral', 1020, 990],
    ['Revenue', 'GBP', 'up', 154_000_000, 147_000_000],
    ['Freight emissions', 'tCO2e', 'down', 510, 520],
    ['Travel emissions', 'tCO2e', 'down', 240, 260],
    ['Recycling rate', '%', 'up', 66, 62],
    ['Waste', 't', 'down', 1100, 1150],
    ['Emissions', 'tCO2e', 'down', 3300, 3500],
    ['Wastewater', null, 'neutral', null, null],
    ['Landfill', 't', 'down', 150, 190],
    ['Compliance incidents', null, 'down', 30, 30],
  ];

export const Typical: Example = {
  data: {
    main: buildResult({
      measures: FIGURES.map(([title, unit, goodDirection]) => ({ title, unit, goodDirection })),
      rows: [FIGURES.map(([, , , now]) => now)],
      dateRange: ['2025-01-01', '2025-12-31'],
      previous: { dateRange: ['2024-01-01', '2024-12-31'], totals: FIGURES.map((one) => one[4]) },
    }),
  },
};

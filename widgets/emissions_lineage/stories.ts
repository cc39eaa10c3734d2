import type { Example } from 'tessera-esg/registry';
import { buildResult } from '../kit/build-result';

const source = { title: 'Indicator', member: 'esg.kpi' };
const emissions = { title: 'Sample emissions', unit: 'tCO2e' };

const factors = buildResult({
  groupings: [source, { title: 'Factor' }, { title: 'Unit' }],
  measures: [emissions, { title: 'Sample activity', total: null, mixedUnits: [] }],
  rows: [
    ['Grid electricity', '0.2 kgCO2e/kWh', 'kWh', 620, 3_100_000],
    ['Grid electricity', '0.05 kgCO2e/kWh', 'kWh', 70, 1_400_000],
    ['Grid electricity', '(none)', 'kWh', null, 42_000],
    ['Natural gas', '0.18 kgCO2e/kWh', 'kWh', 504, 2_800_000],
    ['Fleet diesel', '2.5 kgCO2e/l', 'l', 310, 124_000],
    ['Road freight', '0.1 kgCO2e/tkm', 'tkm', 260, 2_600_000],
    ['Air travel', '0.16 kgCO2e/pkm', 'pkm', 144, 900_000],
    ['Refrigerant leaks', '(none)', 'tCO2e', 48, 48],
    ['Landfilled waste', '500 kgCO2e/t', 't', 35, 70],
    ['Rail travel', '0.035 kgCO2e/pkm', 'pkm', 14, 400_000],
  ],
});

export const Typical: Example = {
  data: {
    main: buildResult({
      groupings: [source, { title: 'Category' }, { title: 'Scope' }],
      measures: [emissions],
      rows: [
        ['Grid electricity', 'Buildings', 'Scope 2', 690],
        ['Natural gas', 'Buildings', 'Scope 1', 504],
        ['Fleet diesel', 'Transport', 'Scope 1', 310],
        ['Road freight', 'Transport', 'Scope 3', 260],
        ['Air travel', 'Business travel', 'Scope 3', 144],
        ['Refrigerant leaks', 'Buildings', 'Scope 1', 48],
        ['Landfilled waste', '(none)', '(none)', 35],
        ['Rail travel', 'Business travel', 'Scope 3', 14],
      ],
    }),
    factors: {
      ...factors,
      rows: factors.rows.map((row) => ({
        ...row,
        units: ['tCO2e', factors.groupings[2]?.categories[row.at[2] ?? 0]?.value ?? null],
      })),
    },
  },
};

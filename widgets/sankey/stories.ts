import type { Example } from 'tessera-esg/registry';
import { buildResult } from '../kit/build-result';

export const Typical: Example = {
  data: {
    main: buildResult({
      groupings: [{ title: 'Fuel' }, { title: 'Location' }],
      measures: [{ title: 'Sample energy', unit: 'kWh' }],
      rows: [
        ['Grid electricity', 'Leeds', 2_310_000],
        ['Grid electricity', 'Lyon', 1_480_000],
        ['Grid electricity', 'Porto', 820_000],
        ['Grid electricity', 'Graz', 310_000],
        ['Natural gas', 'Leeds', 1_720_000],
        ['Natural gas', 'Lyon', 640_000],
        ['Natural gas', 'Graz', 450_000],
        ['On-site solar', 'Lyon', 260_000],
        ['On-site solar', 'Porto', 590_000],
        ['District heat', 'Graz', 120_000],
      ],
    }),
  },
};

export const SameNamesOnBothSides: Example = {
  data: {
    main: buildResult({
      groupings: [{ title: 'From' }, { title: 'To' }],
      measures: [{ title: 'Sample transfers', unit: 't' }],
      rows: [
        ['Leeds', 'Lyon', 50],
        ['Lyon', 'Leeds', 30],
        ['Leeds', 'Leeds', 20],
      ],
    }),
  },
};

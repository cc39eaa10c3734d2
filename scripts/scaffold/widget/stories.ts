import { buildResult } from 'tessera-esg/kit';
import type { Example } from 'tessera-esg/registry';

// Each export is a story in Storybook, and a case in the conformance suite.

export const Typical: Example = {
  data: {
    main: buildResult({
      groupings: [{ title: 'Site' }],
      measures: [{ title: 'Sample electricity', unit: 'kWh' }],
      rows: [
        ['Leeds', 48_200],
        ['Lyon', 36_900],
        ['Porto', 21_400],
        ['Graz', 15_800],
        ['Other', 9_300],
      ],
    }),
  },
};

export const LargeDots: Example = { options: { dotSize: 10, showDataLabels: false } };

import type { Example } from 'tessera-esg/registry';
import { buildResult } from '../kit/build-result';
import { targetColumns } from '../kit/goals/sample';

export const Typical: Example = {
  data: {
    main: buildResult({
      groupings: [{ title: 'Location' }],
      measures: targetColumns(
        { title: 'Sample electricity', unit: 'MWh', goodDirection: 'down' },
        true,
      ),
      rows: [
        ['Leeds', 600, 800, 600, 700, 600],
        ['Lyon', 540, 500, 540, 460, 540],
        ['Porto', 210, 420, 210, 330, 210],
        ['Turku', 60, null, null, null, null],
      ],
    }),
  },
};

export const SeveralMeasures: Example = {
  data: {
    main: buildResult({
      measures: [
        ...targetColumns({ title: 'Sample training', unit: 'h', goodDirection: 'up' }),
        ...targetColumns({ title: 'Sample net emissions', unit: 'tCO2e', goodDirection: 'down' }),
        ...targetColumns({ title: 'Sample recycling rate', unit: '%', goodDirection: 'up' }),
      ],
      rows: [[2160, 3000, 2160, -20, -50, -20, 81, 75, 81]],
      previous: {
        dateRange: ['2024-01-01', '2024-12-31'],
        totals: [1700, null, null, 35, null, null, 58, null, null],
      },
    }),
  },
};

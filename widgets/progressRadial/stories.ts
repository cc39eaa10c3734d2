import type { Example } from 'tessera-esg/registry';
import { buildResult } from '../kit/build-result';
import { targetColumns } from '../kit/goals/sample';

export const Typical: Example = {
  data: {
    main: buildResult({
      groupings: [{ title: 'Location' }],
      measures: targetColumns({ title: 'Sample electricity', unit: 'MWh', goodDirection: 'down' }),
      rows: [
        ['Leeds', 600, 800, 600],
        ['Lyon', 540, 500, 540],
        ['Porto', 210, 420, 210],
        ['Graz', 130, 150, 130],
        ['Turku', 60, null, null],
      ],
    }),
  },
};

export const Goals: Example = {
  data: {
    main: buildResult({
      measures: [
        ...targetColumns({ title: 'Sample training', unit: 'h', goodDirection: 'up' }),
        ...targetColumns({ title: 'Sample solar power', unit: 'MWh', goodDirection: 'up' }),
        { title: 'Sample recycling rate', unit: '%', goodDirection: 'up', additive: false },
      ],
      rows: [[2160, 3000, 2160, 132, 120, 132, 48]],
    }),
  },
};

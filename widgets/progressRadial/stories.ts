import type { Example } from 'tessera-esg/registry';
import { buildResult } from '../kit/build-result';
import { targetColumns } from '../kit/goal-sample';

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

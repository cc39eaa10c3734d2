import type { Example } from 'tessera-esg/registry';
import { buildResult } from '../kit/build-result';
import { targetColumns } from '../kit/goals/sample';

const training = buildResult({
  groupings: [{ title: 'Department' }],
  measures: targetColumns({ title: 'Sample training', unit: 'h', goodDirection: 'up' }),
  rows: [
    ['Engineering', 1320, 1200, 1320],
    ['Logistics', 640, 900, 640],
    ['Sales', 520, 600, 520],
    ['Human Resources', 96, 400, 96],
    ['Legal', 40, null, null],
  ],
});

export const Typical: Example = { data: { main: training } };

export const PartlyTargeted: Example = {
  data: {
    main: buildResult({
      groupings: [{ title: 'Department' }],
      measures: targetColumns({ title: 'Sample training', unit: 'h', goodDirection: 'up' }),
      rows: [
        ['Engineering', 1320, 1200, 1320],
        ['Sales', 520, 600, 330],
        ['Legal', 40, null, null],
      ],
    }),
  },
};

export const Icons: Example = {
  data: { main: training },
  options: { display: 'icons', icon: 'person' },
};

export const Scorecard: Example = {
  data: {
    main: buildResult({
      measures: [
        ...targetColumns({ title: 'Sample emissions', unit: 'tCO2e', goodDirection: 'down' }),
        ...targetColumns({ title: 'Sample water use', unit: 'm3', goodDirection: 'down' }),
        ...targetColumns({ title: 'Sample injuries', goodDirection: 'down' }),
        ...targetColumns({ title: 'Sample recycling rate', unit: '%', goodDirection: 'up' }),
      ],
      rows: [[880, 800, 880, 14_200, 18_000, 14_200, 2, 0, 2, 61, 75, 61]],
    }),
  },
};

export const NoTargets: Example = {
  data: {
    main: buildResult({
      groupings: [{ title: 'Location' }],
      measures: [{ title: 'Sample waste', unit: 't', goodDirection: 'down' }],
      rows: [
        ['Leeds', 42],
        ['Lyon', 31],
        ['Porto', 0],
      ],
    }),
  },
};

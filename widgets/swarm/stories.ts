import { randomLcg, randomLogNormal } from 'd3';
import type { Example } from 'tessera-esg/registry';
import { buildResult } from '../kit/build-result';

const draw = randomLogNormal.source(randomLcg(0.42))(0, 0.35);
const USES = { Office: 120, Warehouse: 70, Shop: 190 };
const buildings = Object.entries(USES).flatMap(([use, usual]) =>
  Array.from({ length: 24 }, (_, at) => ({
    name: `${use} ${at + 1}`,
    use,
    value: Math.round(usual * draw()),
  })),
);
const measures = [{ title: 'Sample electricity', unit: 'MWh' }];

export const Typical: Example = {
  data: {
    main: buildResult({
      groupings: [{ title: 'Building' }, { title: 'Use' }],
      measures,
      rows: buildings.map(({ name, use, value }) => [name, use, value]),
    }),
  },
};

export const OneLane: Example = {
  data: {
    main: buildResult({
      groupings: [{ title: 'Building' }],
      measures,
      rows: buildings.map(({ name, value }) => [name, value]),
    }),
  },
};

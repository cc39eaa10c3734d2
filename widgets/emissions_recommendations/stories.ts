import type { Example } from 'tessera-esg/registry';
import { buildResult } from '../kit/build-result';

const SOURCES: [name: string, code: string, tonnes: number][] = [
  ['Grid electricity', 'energy.electricity', 1200],
  ['Natural gas', 'energy.gas', 700],
  ['Fleet diesel', 'energy.fuel', 540],
  ['Road freight', 'freight', 380],
  ['Air travel', 'travel.air', 150],
  ['Welding gases', '(none)', 30],
];
const measures = [{ title: 'Sample emissions', unit: 'tCO2e' }];

export const Typical: Example = {
  data: {
    main: buildResult({
      groupings: [{ title: 'Source' }],
      measures,
      rows: SOURCES.map(([name, , tonnes]) => [name, tonnes]),
    }),
    codes: buildResult({
      groupings: [{ title: 'Source' }, { title: 'Code' }],
      measures,
      rows: SOURCES,
    }),
  },
};

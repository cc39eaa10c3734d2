import type { Example } from 'tessera-esg/registry';
import { buildResult } from '../kit/build-result';

const TOPICS = ['Wellbeing', 'Leadership', 'Pay and benefits', 'Inclusion', 'Learning', 'Safety'];
const score = { title: 'Sample score', unit: '%', additive: false };

function scores(sites: Record<string, (number | null)[]>): Example {
  const rows = Object.entries(sites).flatMap(([site, values]) =>
    TOPICS.map((topic, at) => [topic, site, values[at] ?? null]),
  );
  const groupings = [{ title: 'Topic' }, { title: 'Location' }];
  return { data: { main: buildResult({ groupings, measures: [score], rows }) } };
}

export const Typical = scores({
  Leeds: [78, 64, 52, 81, 70, 92],
  Lyon: [61, 77, 69, 58, 84, 73],
});

export const WithGaps = scores({
  Leeds: [78, 64, 0, 81, 70, 92],
  Porto: [55, 71, 66, null, 48, null],
});

export const WithAComparison: Example = {
  options: { showRefData: true },
  data: {
    main: buildResult({
      groupings: [{ title: 'Topic' }],
      measures: [score, { ...score, title: 'Sample sector average', benchmark: true }],
      rows: [78, 64, 0, 81, 70].map((value, at) => [
        TOPICS[at] ?? '',
        value,
        at === 2 ? 0 : 68 - at * 3,
      ]),
    }),
  },
};

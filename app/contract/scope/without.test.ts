import { expect, test } from 'vitest';
import { BLANK_DASHBOARD } from '../views';
import { without } from './without';

const at = (key, x, y, w, measures = ['esg.data']) => ({
  key,
  query: { measures },
  layouts: { lg: { x, y, w, h: 2 } },
});
const page = {
  ...BLANK_DASHBOARD,
  viewCharts: [
    at('Energy', 0, 0, 24, []),
    at('gas', 0, 2, 12),
    at('power', 12, 2, 12),
    at('Waste', 0, 4, 24, []),
    at('landfill', 0, 6, 24),
    at('Footer', 0, 8, 24, []),
  ],
};

test('a heading goes with its last chart, and what is left fills the rows', () => {
  const { viewCharts } = without(page, ['gas', 'landfill']);
  expect(viewCharts.map(({ key, layouts: { lg } }) => [key, lg.x, lg.y, lg.w])).toEqual([
    ['Energy', 0, 0, 24],
    ['power', 0, 2, 24],
    ['Footer', 0, 4, 24],
  ]);
});

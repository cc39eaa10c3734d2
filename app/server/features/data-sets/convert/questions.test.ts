import { expect, test } from 'vitest';
import { periodsMentioned } from './questions';

test.for([
  ['dft workforce 2017-06', ['2017', 'Jun 2017']],
  ['energy 2023-24', ['2023', '2023-24']],
  ['water March 2024', ['Mar 2024', '2024']],
])('the title "%s" offers its periods', ([title, labels]) => {
  expect(periodsMentioned([title]).map(({ label }) => label)).toEqual(labels);
});

import { expect, test } from 'vitest';
import { isAppPath, isWebAddress } from './links';

test.each([
  ['/general/environment?view=a%20b', true, false],
  ['https://example.com/a?b#c', false, true],
  ['HTTP://example.com', false, true],
  ['//example.com', false, false],
  ['/\\example.com', false, false],
  ['/\t/example.com', false, false],
  ['javascript:alert(1)', false, false],
  ['example.com', false, false],
  ['https://[', false, false],
])('%s', (link, path, address) => {
  expect([isAppPath(link), isWebAddress(link)]).toEqual([path, address]);
});

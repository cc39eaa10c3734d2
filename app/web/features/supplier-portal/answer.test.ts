import { expect, test } from 'vitest';
import { decimalIn } from './answer';

test.each([
  ['1,250.5', '1250.5'],
  ['1,250,000', '1250000'],
  ['1 250', '1250'],
  ['12,5', '12.5'],
  ['0,125', '0.125'],
  ['.5', '0.5'],
  ['1,250', '1,250'],
])('%s is read as %s', (typed, read) => expect(decimalIn(typed)).toBe(read));

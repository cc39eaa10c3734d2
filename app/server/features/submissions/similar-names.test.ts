import { expect, test } from 'vitest';
import { looksAlike } from './similar-names';

test.each([
  ['Acme Ltd', 'ACME LIMITED', true],
  ['Acme Ltd', '10442 - Acme (UK)', true],
  ['Müller & Söhne GmbH', 'MULLER AND SOHNE', true],
  ['Blue Sky S.A.', 'BlueSky', true],
  ['Acme Steel Ltd', 'Acme Paper Ltd', false],
  ['Supplier 1', 'Supplier 12', false],
  ['The Company Ltd', 'Acme Ltd', false],
])('%s and %s: %s', (one, other, expected) => {
  expect([looksAlike(one, other), looksAlike(other, one)]).toEqual([expected, expected]);
});

import { expect, test } from 'vitest';
import { emissionNoteTexts } from './emission-notes';

test.for([
  [undefined, 'Diesel, Natural gas, Petrol and 1 more'],
  [20, 'Diesel, Natural gas and 2 more'],
  [3, 'Diesel and 3 more'],
])('with room for %s characters, a note names %s', ([room, names]) => {
  const uncalculated = ['Diesel', 'Natural gas', 'Petrol', 'Steam'];
  expect(emissionNoteTexts({ uncalculated }, room)).toEqual([`Not yet calculated: ${names}`]);
});

import { expect, test } from 'vitest';
import { findUnit, unitOf, UNITS } from './units';

test.each([
  ['Litres', 'l'],
  ['m³', 'm3'],
  ['KWH', 'kWh'],
  ['kg CO₂e', 'kgCO2e'],
  ['MtCO2e', 'MtCO2e'],
  ['mtCO2e', undefined],
  ['widgets', undefined],
])('%s is read as %s', (text, symbol) => {
  expect(findUnit(text)?.symbol).toBe(symbol);
});

test('every unit is found by its own symbol', () => {
  expect(UNITS.map(({ symbol }) => findUnit(symbol))).toEqual(UNITS);
});

test('Q5: MWh converts to kWh, and litres and unknown units do not', () => {
  expect(Number(unitOf('MWh').size) / Number(unitOf('kWh').size)).toBe(1000);
  const kinds = ['kWh', 'MWh', 'l', 'pallets', 'crates'].map((symbol) => unitOf(symbol).kind);
  expect(kinds.map((kind) => kinds.indexOf(kind))).toEqual([0, 0, 2, 3, 4]);
});

import { shiftDays } from 'tessera-esg/registry';
import { expect, test } from 'vitest';
import { months } from './build-result';
import { bottomAxis } from './category-axis';
import { layoutLegend } from './legend';
import { placeAfterKey } from './navigation';
import { wrap } from './text';
import { valueTicks } from './value-axis';

const font = { size: 12 };

function axisText(grouping, width) {
  const bands = { start: 40, step: width / grouping.categories.length };
  const { labels } = bottomAxis(grouping, bands, { left: 0, right: width + 40, height: 80 }, font);
  return labels.map(({ text }) => text).join(' ');
}

test('months thin out at calendar steps, and name each year once', () => {
  const year = months('2024-11-01', 12);
  expect(axisText(year, 600)).toBe('Nov 2024 Dec Jan 2025 Feb Mar Apr May Jun Jul Aug Sep Oct');
  expect(axisText(year, 170)).toBe('Jan 2025 Apr Jul Oct');
  expect(axisText(months('2022-01-01', 60), 600)).toBe('2022 2023 2024 2025 2026');
});

test('days thin out to Mondays', () => {
  const categories = Array.from({ length: 28 }, (_, at) => ({
    value: `${shiftDays('2024-03-01', at)}T00:00:00.000`,
  }));
  expect(axisText({ granularity: 'day', categories }, 400)).toBe('4 Mar 2024 11 Mar 18 Mar 25 Mar');
});

test('quarters keep their own names, and thin out to first quarters', () => {
  const categories = Array.from({ length: 12 }, (_, at) => ({
    label: `FY${24 + ((at + 2) >> 2)} Q${((at + 2) % 4) + 1}`,
  }));
  expect(axisText({ granularity: 'quarter', categories }, 200)).toBe('FY25 Q1 FY26 Q1 FY27 Q1');
});

test.each([
  [[27.7e6], 'kWh', true, '0 10M 20M 30M'],
  [[-20, 40], 'GBP', true, '−£20 £0 £20 £40'],
  [[1, 2], null, true, '0 1 2'],
  [[0], null, true, '0 1'],
  [[1_000_100, 1_000_300], null, false, '1,000,100 1,000,200 1,000,300'],
])('value ticks for %j', (values, unit, fromZero, expected) => {
  expect(
    valueTicks(values, unit, 4, fromZero)
      .ticks.map(({ text }) => text)
      .join(' '),
  ).toBe(expected);
});

test('text breaks between words before it is cut', () => {
  expect(wrap('Business travel', 60, 2, font)).toEqual({
    lines: ['Business', 'travel'],
    whole: true,
  });
  expect(wrap('Business travel', 60, 1, font)).toMatchObject({
    lines: [expect.stringMatching(/^Busi.*…$/)],
    whole: false,
  });
});

test('a legend vanishes for one series, wraps for several, and counts what cannot fit', () => {
  const entries = ['Electricity', 'Natural gas', 'District heat'].map((label) => ({
    label,
    color: 'red',
  }));
  expect(layoutLegend(entries.slice(2), { width: 200, height: 99 }, font).height).toBe(0);
  expect(layoutLegend(entries, { width: 200, height: 99 }, font).height).toBe(38);
  expect(layoutLegend(entries, { width: 200, height: 20 }, font).labels.at(-1)).toMatchObject({
    text: '+2 more',
    full: 'Natural gas, District heat',
  });
});

test('arrows step over gaps, stop at the edge and follow the reading direction', () => {
  const places = [
    { column: 0, row: 0 },
    { column: 1, row: 1 },
    { column: 2, row: 0 },
  ];
  expect(placeAfterKey(places, 0, 'ArrowRight', 'ltr')).toBe(2);
  expect(placeAfterKey(places, 0, 'ArrowLeft', 'rtl')).toBe(2);
  expect(placeAfterKey(places, 0, 'ArrowDown', 'ltr')).toBe(1);
  expect(placeAfterKey(places, 2, 'ArrowRight', 'ltr')).toBe(2);
  expect(placeAfterKey(places, 2, 'Tab', 'ltr')).toBeUndefined();
});

import { rgb } from 'd3';
import { PALETTE_NAMES, THEMES } from 'tessera-esg/registry';
import { expect, test } from 'vitest';
import { inkOn } from '../kit/colors';
import { colorScale, thresholdsOf } from './color-scale';

const paint = { theme: THEMES.light, palette: 'palette1' };
const spread = [1, 12, 25, 33, 47, 52, 68, 71, 85, 99];

test('evenly spread values get even steps', () => {
  expect(thresholdsOf(spread)).toEqual([20, 40, 60, 80]);
});

test('one outlier leaves the other cells distinct, and stands alone', () => {
  const { colorOf } = colorScale([...spread, 1e6], paint);
  expect(new Set(spread.map(colorOf)).size).toBe(5);
  expect(spread.map(colorOf)).not.toContain(colorOf(1e6));
});

test('a negative never shares a colour with zero or a positive', () => {
  const { colorOf } = colorScale([-1, 0, 1, 50, 100], paint);
  expect([colorOf(0), colorOf(1)]).not.toContain(colorOf(-1));
});

function luminance(color) {
  const { r, g, b } = rgb(color);
  const linear = (part) => (part <= 10 ? part / 3294 : ((part / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05;
}

test.each(PALETTE_NAMES)('figures have a contrast of 4.5 on every step of %s', (palette) => {
  for (const theme of Object.values(THEMES)) {
    for (const fill of colorScale([...spread, 1e6], { theme, palette }).colors) {
      const ratio = luminance(fill) / luminance(inkOn(fill));
      expect(Math.max(ratio, 1 / ratio), fill).toBeGreaterThanOrEqual(4.5);
    }
  }
});

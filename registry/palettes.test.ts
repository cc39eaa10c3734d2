import { lab, pairs, rgb } from 'd3';
import { expect, test } from 'vitest';
import { PALETTE_NAMES, PALETTES } from './palettes';

// Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
const VISIONS = {
  typical: [1, 0, 0, 0, 1, 0, 0, 0, 1],
  protanopia: [0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052],
  deuteranopia: [0.367, 0.861, -0.228, 0.28, 0.673, 0.047, -0.012, 0.043, 0.969],
  tritanopia: [1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304],
};

function seen(hex, matrix) {
  const { r, g, b } = rgb(hex);
  const linear = [r, g, b].map((part) => (part / 255) ** 2.2);
  const mixed = [0, 3, 6].map((row) =>
    linear.reduce((sum, part, at) => sum + part * matrix[row + at], 0),
  );
  return lab(rgb(...mixed.map((part) => 255 * Math.min(1, Math.max(0, part)) ** (1 / 2.2))));
}

const apart = (one, two) => Math.hypot(one.l - two.l, one.a - two.a, one.b - two.b);

test.each(Object.entries(VISIONS))('the default colours stay apart in %s', (_, matrix) => {
  for (const colors of [PALETTES.palette1.light, PALETTES.palette1.dark]) {
    const all = colors.map((hex) => seen(hex, matrix));
    const distances = all.flatMap((one, at) => all.slice(0, at).map((other) => apart(one, other)));
    expect(Math.min(...distances)).toBeGreaterThan(15);
    expect(Math.min(...pairs(all, apart))).toBeGreaterThan(25);
  }
});

test('there are ten palettes, each of at least eight different colours', () => {
  expect(PALETTE_NAMES).toHaveLength(10);
  for (const { light, dark } of Object.values(PALETTES)) {
    expect(Math.min(new Set(light).size, new Set(dark).size)).toBeGreaterThanOrEqual(8);
  }
});

import { buildResult } from 'tessera-esg/kit';
import { THEMES } from 'tessera-esg/registry';
import { expect, test } from 'vitest';
import widget from './definition';
import { layout } from './layout';

// The conformance suite covers awkward data, options, themes and the keyboard. Test here what
// only you can know: that the geometry tells the truth.

function stemLengths(...values: (number | null)[]) {
  const main = buildResult({
    groupings: [{ title: 'Site' }],
    rows: values.map((value, at) => [`Site ${at + 1}`, value]),
  });
  const { zero, rows } = layout({
    data: { main },
    options: widget.options.validateSync({}),
    size: { width: 500, height: 300 },
    theme: THEMES.light,
  });
  return rows.map(({ dot }) => dot && dot.x - zero);
}

test('stems are in proportion to their values, on both sides of zero', () => {
  const [full = 0, half, negative] = stemLengths(80, 40, -20);
  expect(full).toBeGreaterThan(200);
  expect(half).toBeCloseTo(full / 2);
  expect(negative).toBeCloseTo(-full / 4);
});

test('a zero has a dot, and a missing value has none', () => {
  expect(stemLengths(0, null)).toEqual([0, undefined]);
});

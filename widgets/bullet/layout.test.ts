import { expect, test } from 'vitest';
import { buildResult } from '../kit/build-result';
import { targetColumns } from '../kit/goals/sample';
import { goalsOf } from '../kit/goals/goals';
import { viewProps } from '../kit/test-cases';
import widget from './definition';
import { layoutBullets } from './layout';
import { SeveralMeasures, Typical } from './stories';

function layout({ data }) {
  const view = viewProps(widget, { data });
  const { bullets, labels } = layoutBullets(view, goalsOf(data.main, view.options));
  return { bullets, words: labels.map(({ text }) => text).join(' ') };
}

test('rows of one measure share a scale, and a row without a target has no mark', () => {
  const [leeds, lyon, , turku] = layout(Typical).bullets;
  const amount = (x) => Math.round(((x - leeds.bar.x) / leeds.bar.width) * 600);
  expect(
    [leeds.target, leeds.comparison, lyon.bar.x + lyon.bar.width, lyon.target].map(amount),
  ).toEqual([800, 700, 540, 500]);
  expect(turku).toMatchObject({ target: undefined, comparison: undefined, bands: [] });
});

test('a goal has the score bands of its target, and last year stands in for a comparison', () => {
  const {
    bullets: [{ bar, bands, comparison }],
    words,
  } = layout(SeveralMeasures);
  const amount = (length) => Math.round((length / bar.width) * 2160);
  expect(bands.map(({ width }) => amount(width))).toEqual([3000, 2250, 1950, 1530, 1050]);
  expect(amount(comparison - bar.x)).toBe(1700);
  expect(words).toContain('Last year');
});

test('a negative value runs back from zero, towards its negative target', () => {
  const { bar, target } = layout(SeveralMeasures).bullets[1];
  expect((bar.x + bar.width - target) / bar.width).toBeCloseTo(50 / 20);
});

test('a comparison for only some of the records is not drawn, and the chart says so', () => {
  const main = buildResult({ measures: targetColumns({}, true), rows: [[100, 120, 100, 45, 40]] });
  const { bullets, words } = layout({ data: { main } });
  expect(bullets[0].comparison).toBeUndefined();
  expect(words).toContain('is not drawn');
});

import { THEMES } from 'tessera-esg/registry';
import { expect, test } from 'vitest';
import { goalsOf } from '../kit/goals/goals';
import { viewProps } from '../kit/test-cases';
import widget from './definition';
import { layoutGauge } from './layout';
import { NoTarget, OverLimit, Score, Typical } from './stories';

function gauge({ data }) {
  const view = viewProps(widget, { data });
  const { filled, labels, ...rest } = layoutGauge(view, goalsOf(data.main, view.options)[0]);
  const degrees = ((filled.to - filled.from) * 180) / Math.PI;
  return { ...rest, degrees, words: labels.map(({ text }) => text).join(' ') };
}

test('72% of a goal sweeps 172.8 of 240 degrees, in the second score colour', () => {
  const { degrees, color, scale, words } = gauge(Typical);
  expect(degrees).toBeCloseTo(172.8);
  expect(color).toBe(scale[1].color);
  expect(words).toBe('72% of target Below target 2,160 of 3,000 h');
});

test('a percentage with no target is its own score', () => {
  expect(gauge(Score).words).toBe('48% Weak');
});

test('110% of a limit is full and bad, and no score', () => {
  expect(gauge(OverLimit)).toMatchObject({
    degrees: expect.closeTo(240),
    color: THEMES.light.bad,
    scale: [],
  });
});

test('last year stands in for a target, and says so', () => {
  expect(gauge(NoTarget).words).toMatch(/^88.8% of last year 14,200 vs 16,000 m³ No target/);
});

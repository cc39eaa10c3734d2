import { expect, test } from 'vitest';
import { goalsOf } from '../kit/goals/goals';
import { viewProps } from '../kit/test-cases';
import widget from './definition';
import { iconFills } from './icons';
import { layoutProgress } from './layout';
import { Scorecard, Typical } from './stories';

function layout({ data }, settings = {}) {
  const view = viewProps(widget, { data, ...settings });
  return layoutProgress(view, goalsOf(data.main, view.options));
}

test('70% fills three and a half of five icons, and seven of ten', () => {
  expect(iconFills(0.7, 5)).toEqual([1, 1, 1, 0.5, 0]);
  expect(iconFills(0.7, 10)).toEqual([1, 1, 1, 1, 1, 1, 1, 0, 0, 0]);
});

test('several measures make a row each, which leads to its own column', () => {
  const { rows, labels } = layout(Scorecard);
  expect(rows.map(({ mark }) => mark.measure)).toEqual([0, 3, 6, 9]);
  expect(labels.map(({ text }) => text)).toEqual(
    expect.arrayContaining(['880 of 800 tCO2e', '110%', '2, target 0', '61%, target 75%', '81.3%']),
  );
});

test('names take no more than the left margin, and go above the bars on a phone', () => {
  expect(layout(Scorecard, { options: { leftMargin: 100 } }).rows[0].track.x).toBe(100);
  expect(layout(Scorecard, { size: { width: 280, height: 400 } }).rows[0].track).toMatchObject({
    x: 0,
    width: 280,
  });
});

test('rows past the count are owned up to', () => {
  const { rows, labels } = layout(Typical, { options: { tableRowCount: 2 } });
  expect(rows).toHaveLength(2);
  expect(labels[0].text).toBe('First 2 of 5 rows.');
});

// @vitest-environment jsdom
import { cleanup, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { builtInWidgets } from '.';
import { buildResult, months } from './kit/build-result';
import { viewProps } from './kit/test-cases';

afterEach(cleanup);

async function show(type, main, props = {}) {
  const widget = builtInWidgets.find((each) => each.type === type)!;
  const { default: View } = await widget.view();
  const emit = vi.fn();
  render(<View {...viewProps(widget, { ...(main && { data: { main } }), emit, ...props })} />);
  return emit;
}

const texts = (selector) =>
  [...document.querySelectorAll(selector)].map((node) => node.textContent);

test.each(['bar', 'line', 'area', 'pie', 'donut', 'heatmap', 'table', 'number'])(
  'Enter on the first mark of a %s selects its categories',
  async (type) => {
    const emit = await show(type, undefined, { options: { showTableHeader: false } });
    await userEvent.keyboard('{Tab}{Home}{Enter}');
    const { groupings } = viewProps(builtInWidgets.find((each) => each.type === type)).data.main;
    const categories = groupings.map(({ categories: [{ label, filter }] }) => ({ label, filter }));
    expect(emit).toHaveBeenCalledExactlyOnceWith({
      type: 'select',
      mark: { measure: 0, categories },
      point: { x: expect.any(Number), y: expect.any(Number) },
    });
  },
);

describe('Q4: January 10, February no rows, March 0', () => {
  const quarter = months('2024-01-01', 3);
  const result = buildResult({
    groupings: [quarter],
    rows: [
      ['Jan 2024', 10],
      ['Mar 2024', 0],
    ],
  });

  test.each(['bar', 'line', 'area', 'pie', 'donut'])(
    '%s has a mark for the zero only',
    async (type) => {
      await show(type, result);
      await userEvent.keyboard('{Tab}{Home}{ArrowRight}');
      expect(texts('[aria-live]')).toEqual(['Mar 2024, Amount: 0']);
      expect(texts('text').join()).toContain('Feb');
    },
  );

  test.each(['line', 'area'])('%s draws two points and does not join them', async (type) => {
    await show(type, result);
    expect(document.querySelectorAll('circle')).toHaveLength(2);
    expect(document.querySelector('.visx-linepath')!.getAttribute('d')).not.toContain('L');
  });

  test('the table has a dash and a zero', async () => {
    await show('table', result);
    expect(texts('tbody tr > *')).toEqual(['Jan 2024', '10', 'Feb 2024', '–', 'Mar 2024', '0']);
  });

  test('the heatmap outlines the gap and fills the zero', async () => {
    const rows = [
      ['Jan 2024', 'A', 10],
      ['Mar 2024', 'A', 0],
    ];
    await show('heatmap', buildResult({ groupings: [quarter, { title: 'Site' }], rows }), {
      options: { showLegend: false },
    });
    const fills = [...document.querySelectorAll('rect')].map((cell) => cell.getAttribute('fill'));
    expect(fills.map((fill) => fill === 'none')).toEqual([false, true, false]);
    expect(texts('text').slice(-2)).toEqual(['10', '0']);
  });
});

const bySite = (rows, measure = {}) =>
  buildResult({ groupings: [{ title: 'Site' }], measures: [measure], rows });

test.each(['pie', 'donut'])('Q6: a %s refuses negatives and offers a bar', async (type) => {
  const emit = await show(
    type,
    bySite([
      ['A', 60],
      ['B', 50],
      ['C', -10],
    ]),
  );
  expect(screen.getByRole('status').textContent).toContain(
    `A ${type} cannot show negative values.`,
  );
  expect(document.querySelector('path')).toBeNull();
  await userEvent.click(screen.getByRole('button', { name: 'Show as a bar chart' }));
  expect(emit).toHaveBeenCalledWith({ type: 'changeType', chartType: 'bar' });
});

test('a pie refuses averages', async () => {
  await show(
    'pie',
    bySite(
      [
        ['A', 60],
        ['B', 50],
      ],
      { additive: false, total: 55 },
    ),
  );
  expect(screen.getByRole('status').textContent).toContain('not parts of a whole');
});

test.each([
  ['Other', [['Other', 20]]],
  ['Not shown', []],
])('Q9: the top two keep their share of the true total, beside %s', async (rest, more) => {
  await show('donut', bySite([['A', 50], ['B', 30], ...more], { total: 100 }), {
    options: { showDataLabels: false },
  });
  expect(texts('text').join(' ')).toBe(`A 50 50% B 30 30% ${rest} 20 20% 100 Total`);
});

test('Q18: the (none) slice selects the rows without a value', async () => {
  const emit = await show(
    'pie',
    bySite([
      ['A', 5],
      ['(none)', 3],
    ]),
  );
  await userEvent.keyboard('{Tab}{End}{Enter}');
  expect(emit.mock.calls[0][0].mark.categories).toEqual([
    { label: '(none)', filter: { member: 'esg.site', operator: 'notSet' } },
  ]);
});

test('a table sorts, pages and keeps its total', async () => {
  const rows = [
    ['B', 5],
    ['C', 20],
    ['A', 7.5],
    ['Other', 90],
  ];
  await show('table', bySite(rows), { options: { tableRowCount: 3 } });
  await userEvent.click(screen.getByRole('button', { name: 'Amount' }));
  expect(texts('tbody td')).toEqual(['20.0', '7.5', '5.0']);
  await userEvent.click(screen.getByRole('button', { name: 'Site' }));
  expect(texts('tbody th')).toEqual(['A', 'B', 'C']);
  await userEvent.click(screen.getByRole('button', { name: 'Next page' }));
  expect(texts('tr:not(thead *) > *')).toEqual(['Other', '90.0', 'Total', '122.5']);
});

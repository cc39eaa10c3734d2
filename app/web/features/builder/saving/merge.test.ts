import fc from 'fast-check';
import { produce } from 'immer';
import { arrangementAt, BREAKPOINTS, COLUMNS } from 'tessera-esg/registry';
import { expect, test } from 'vitest';
import { applyEdits, blankStore, CHART, edits, faultsOf } from '../../../../../tests/support/edits';
import { contentOf } from '../changes';
import { addChart, arrange, removeChart } from '../draft';
import { merge } from './merge';

const row = (y, h = 5) => ({ x: 0, y, w: 24, h });
const base = produce(blankStore().getState().draft, (draft) => {
  for (const key of 'abc') addChart(draft, key, { ...CHART, title: key }, row(0));
});
const both = (mine, theirs) => ({
  base,
  mine: produce(base, (draft) => void mine(draft)),
  theirs: { ...produce(base, (draft) => void theirs(draft)), revision: 2 },
});
const choosing = (drafts, side) =>
  merge(drafts, Object.fromEntries(merge(drafts).clashes.map(({ id }) => [id, side]))).merged;
const lgOf = ({ charts }) => arrangementAt(charts, 'lg', COLUMNS);

test('B3: edits of different widgets, and of different options of one, are all kept', () => {
  const { merged, clashes } = merge(
    both(
      ({ charts }) => ((charts.a.title = 'Mine'), (charts.c.options = { stacked: true })),
      ({ charts }) => ((charts.b.chartType = 'line'), (charts.c.options = { fontSize: 20 })),
    ),
  );
  expect(clashes).toEqual([]);
  expect(merged).toMatchObject({
    revision: 2,
    charts: {
      a: { title: 'Mine' },
      b: { chartType: 'line' },
      c: { options: { stacked: true, fontSize: 20 } },
    },
  });
});

test('B3: the same option is a choice, and either way the other edits stand', () => {
  const drafts = both(
    ({ charts }) => (charts.a.options = { fontSize: 10, stacked: true }),
    (draft) => ((draft.charts.a.options = { fontSize: 20 }), (draft.viewTitle = 'Theirs')),
  );
  expect(merge(drafts).clashes).toMatchObject([
    { chartKey: 'a', part: 'options', field: 'fontSize', mine: 10, theirs: 20 },
  ]);
  for (const [side, fontSize] of Object.entries({ mine: 10, theirs: 20 })) {
    expect(choosing(drafts, side)).toMatchObject({
      viewTitle: 'Theirs',
      charts: { a: { options: { fontSize, stacked: true } } },
    });
  }
});

test('a neighbour that both pushed down is no clash', () => {
  const { merged, clashes } = merge(
    both(
      (draft) => arrange(draft, 'lg', { a: row(0, 8), b: row(8), c: row(13) }),
      (draft) => arrange(draft, 'lg', { a: row(0), b: row(5, 9), c: row(14) }),
    ),
  );
  expect([clashes, lgOf(merged)]).toEqual([[], { a: row(0, 8), b: row(8, 9), c: row(17) }]);
});

test('my new order survives their resizing', () => {
  const { merged } = merge(
    both(
      (draft) => arrange(draft, 'lg', { a: row(0), c: row(5), b: row(10) }),
      (draft) => arrange(draft, 'lg', { a: row(0, 20), b: row(20), c: row(25) }),
    ),
  );
  expect(lgOf(merged)).toEqual({ a: row(0, 20), c: row(20), b: row(25) });
});

test('a deleted widget stays deleted if it was only pushed, and is a choice if it was edited', () => {
  const pushed = both(
    (draft) => removeChart(draft, 'b'),
    (draft) => arrange(draft, 'lg', { a: row(0, 8), b: row(8), c: row(13) }),
  );
  expect([merge(pushed).clashes, Object.keys(merge(pushed).merged.charts)]).toEqual([
    [],
    ['a', 'c'],
  ]);

  const edited = both(
    (draft) => removeChart(draft, 'b'),
    ({ charts }) => (charts.b.title = 'Kept'),
  );
  expect(choosing(edited, 'mine').charts.b).toBeUndefined();
  expect(choosing(edited, 'theirs').charts.b).toMatchObject({
    title: 'Kept',
    layouts: { lg: row(5) },
  });
});

test('two new widgets with one title in one place both stay', () => {
  const { merged } = merge(
    both(
      (draft) => addChart(draft, 'm', CHART, row(0)),
      (draft) => addChart(draft, 't', CHART, row(0)),
    ),
  );
  expect([merged.charts.t.title, merged.charts.m.title, faultsOf(merged)]).toEqual([
    'Gas',
    'Gas (2)',
    [],
  ]);
});

test('any two sets of edits merge into a sound dashboard that has every added widget', () => {
  const shownBy = ({ charts }) => [
    Object.fromEntries(Object.entries(charts).map(([key, chart]) => [key, contentOf(chart)])),
    BREAKPOINTS.slice(0, 2).map((each) => arrangementAt(charts, each, COLUMNS)),
  ];
  const property = fc.property(edits, edits, fc.constantFrom('mine', 'theirs'), (m, t, side) => {
    const mine = applyEdits(blankStore(base), m, 'm');
    const theirs = applyEdits(blankStore(base), t, 't');
    const merged = choosing({ base, mine, theirs }, side);
    expect(faultsOf(merged)).toEqual([]);
    const added = Object.keys({ ...mine.charts, ...theirs.charts }).filter(
      (key) => !base.charts[key],
    );
    expect(Object.keys(merged.charts)).toEqual(expect.arrayContaining(added));
    expect(shownBy(merge({ base, mine, theirs: base }).merged)).toEqual(shownBy(mine));
  });
  fc.assert(property, { seed: 11, numRuns: 60 });
});

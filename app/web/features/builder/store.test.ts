import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MOST_CHARTS } from '../../../contract/views';
import { addChart } from './draft';
import { movedBy, nudged } from './nudge';
import { applyEdits, blankStore, CHART, edits, faultsOf } from '../../../../tests/support/edits';

test('any edits leave every screen size sound and titles unique, and undo and redo retrace them', () => {
  const property = fc.property(edits, (steps) => {
    const store = blankStore();
    const { undo, redo, draft: start } = store.getState();
    const end = applyEdits(store, steps, 'c', (draft) => expect(faultsOf(draft)).toEqual([]));
    steps.forEach(undo);
    expect(store.getState().draft).toEqual(start);
    steps.forEach(redo);
    expect(store.getState().draft).toEqual(end);
  });
  fc.assert(property, { seed: 7, numRuns: 60 });
});

test('a dashboard takes its last widget and refuses the next', () => {
  const refusals = [];
  const store = blankStore(undefined, (reason) => refusals.push(reason));
  const { edit } = store.getState();
  const stacked = (y) => [`c${y}`, { ...CHART, layouts: { lg: { x: 0, y, w: 24, h: 1 } } }];
  const nearlyFull = Array.from({ length: MOST_CHARTS - 1 }, (_, y) => stacked(y));
  edit((draft) => (draft.charts = Object.fromEntries(nearlyFull)));
  for (const key of ['last', 'over']) edit((draft) => addChart(draft, key, CHART, { w: 1, h: 1 }));
  expect(Object.keys(store.getState().draft.charts).at(-1)).toBe('last');
  expect(refusals).toEqual(['A dashboard holds up to 200 widgets.']);
});

test('the letters of a title undo as one step', () => {
  const store = blankStore();
  const { edit, undo } = store.getState();
  for (const title of ['Ta', 'Tab']) edit((draft) => (draft.viewTitle = title), 'title');
  undo();
  expect(store.getState()).toMatchObject({ draft: { viewTitle: 'T' }, done: [] });
});

test('a widget changes places with one beside it, or of its size, and pushes none down', () => {
  const at = (x, y = 0, w = 6) => ({ x, y, w, h: 6 });
  const cards = { a: at(0), b: at(6, 0, 8), c: at(14), d: at(6, 6) };
  const dragged = (key, dx, dy = 0) => movedBy(cards, [key], { dx, dy }, 24);
  expect(dragged('a', 3)).toEqual(cards);
  expect(dragged('a', 6, 1)).toMatchObject({ b: at(0, 0, 8), a: at(8), c: at(14) });
  expect(dragged('a', 18)).toMatchObject({ b: at(0, 0, 8), c: at(8), a: at(18) });
  expect(dragged('c', -14)).toMatchObject({ c: at(0), a: at(6), b: at(12, 0, 8) });
  expect(dragged('a', 6, 6)).toEqual({ ...cards, a: cards.d, d: cards.a });
});

test('a step down passes one neighbour, and a step off the grid does nothing', () => {
  const stack = {
    a: { x: 0, y: 0, w: 4, h: 2 },
    b: { x: 0, y: 2, w: 4, h: 3 },
    c: { x: 0, y: 5, w: 4, h: 1 },
  };
  const move = (dx, dy) => nudged(stack, ['a'], { dx, dy, resize: false }, { cols: 4 });
  expect(move(0, 1)).toMatchObject({ b: { y: 0 }, a: { y: 3 }, c: { y: 5 } });
  expect(move(1, 0)).toEqual(stack);
});

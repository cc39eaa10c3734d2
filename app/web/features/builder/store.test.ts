import fc from 'fast-check';
import { arrangementAt, BREAKPOINTS, COLUMNS, overlaps } from 'tessera-esg/registry';
import { expect, test } from 'vitest';
import { BLANK_DASHBOARD } from '../../../contract/views';
import { addChart, arrange, duplicateChart, removeChart, titleProblem, toDraft } from './draft';
import { nudged } from './nudge';
import { createBuilderStore } from './store';

const CHART = { chartType: 'bar', version: 1, title: 'Gas', query: {}, options: {}, layouts: {} };
const blankStore = () => createBuilderStore(toDraft({ ...BLANK_DASHBOARD, viewTitle: 'T' }), 'lg');

const step = fc.record({
  kind: fc.constantFrom('add', 'add', 'duplicate', 'remove', 'nudge', 'nudge', 'nudge'),
  pick: fc.nat(20),
  size: fc.record({ w: fc.integer({ min: 1, max: 24 }), h: fc.integer({ min: 1, max: 15 }) }),
  breakpoint: fc.constantFrom(...BREAKPOINTS),
  arrow: fc.constantFrom([1, 0], [-1, 0], [0, 1], [0, -1]),
  resize: fc.boolean(),
});

function apply(draft, { kind, pick, size, breakpoint, arrow: [dx, dy], resize }, fresh) {
  const keys = Object.keys(draft.charts);
  const key = keys[pick % keys.length];
  if (kind === 'add' || !key) return addChart(draft, fresh, CHART, size);
  if (kind === 'duplicate') return duplicateChart(draft, key, fresh);
  if (kind === 'remove') return removeChart(draft, key);
  const limits = { minW: 1, minH: 1, cols: COLUMNS[breakpoint] };
  const shown = arrangementAt(draft.charts, breakpoint, COLUMNS);
  return arrange(draft, breakpoint, nudged(shown, key, { dx, dy, resize }, limits));
}

test('any edits leave every screen size sound and titles unique, and undo and redo retrace them', () => {
  const property = fc.property(fc.array(step, { minLength: 5, maxLength: 25 }), (steps) => {
    const store = blankStore();
    const { edit, undo, redo, draft: start } = store.getState();
    steps.forEach((each, at) => edit((draft) => apply(draft, each, `c${at}`)));
    const { draft: end } = store.getState();

    for (const breakpoint of BREAKPOINTS) {
      const boxes = Object.values(arrangementAt(end.charts, breakpoint, COLUMNS));
      expect(boxes).toHaveLength(Object.keys(end.charts).length);
      expect(boxes.filter(({ x, w }) => x < 0 || x + w > COLUMNS[breakpoint])).toEqual([]);
      expect(boxes.filter((a) => boxes.some((b) => a !== b && overlaps(a, b)))).toEqual([]);
    }
    expect(Object.keys(end.charts).filter((key) => titleProblem(end, key))).toEqual([]);
    steps.forEach(undo);
    expect(store.getState().draft).toEqual(start);
    steps.forEach(redo);
    expect(store.getState().draft).toEqual(end);
  });
  fc.assert(property, { seed: 7, numRuns: 60 });
});

test('the letters of a title undo as one step', () => {
  const store = blankStore();
  const { edit, undo } = store.getState();
  for (const title of ['Ta', 'Tab']) edit((draft) => (draft.viewTitle = title), 'title');
  undo();
  expect(store.getState()).toMatchObject({ draft: { viewTitle: 'T' }, done: [] });
});

test('a step down passes one neighbour, and a step off the grid does nothing', () => {
  const stack = {
    a: { x: 0, y: 0, w: 4, h: 2 },
    b: { x: 0, y: 2, w: 4, h: 3 },
    c: { x: 0, y: 5, w: 4, h: 1 },
  };
  const move = (dx, dy) =>
    nudged(stack, 'a', { dx, dy, resize: false }, { minW: 1, minH: 1, cols: 4 });
  expect(move(0, 1)).toMatchObject({ b: { y: 0 }, a: { y: 3 }, c: { y: 5 } });
  expect(move(1, 0)).toEqual(stack);
});

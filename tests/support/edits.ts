import fc from 'fast-check';
import { arrangementAt, BREAKPOINTS, COLUMNS, overlaps } from 'tessera-esg/registry';
import { BLANK_DASHBOARD } from '../../app/contract/views';
import { clip, paste } from '../../app/web/features/builder/clipping';
import {
  addChart,
  arrange,
  removeChart,
  resetArrangement,
  titleProblem,
  toDraft,
} from '../../app/web/features/builder/draft';
import { movedBy, nudged } from '../../app/web/features/builder/nudge';
import { createBuilderStore } from '../../app/web/features/builder/store';
import { tidied } from '../../app/web/features/builder/tidy';

// Random edits, made with the builder's own functions, for property tests.

export const CHART = {
  chartType: 'bar',
  version: 1,
  title: 'Gas',
  query: { measures: ['esg.data'], dimensions: ['esg.location'] },
  options: {},
  layouts: {},
};

export function blankStore(start = undefined, onRefusal = undefined) {
  const blank = toDraft({ ...BLANK_DASHBOARD, viewTitle: 'T', userGroups: [], revision: 1 });
  return createBuilderStore(start ?? blank, 'lg', onRefusal);
}

const KINDS = ['add', 'add', 'paste', 'remove', 'nudge', 'nudge', 'drag', 'tidy', 'reset', 'set'];
const oneEdit = fc.record({
  kind: fc.constantFrom(...KINDS),
  picks: fc.array(fc.nat(20), { minLength: 1, maxLength: 3 }),
  size: fc.record({ w: fc.integer({ min: 1, max: 24 }), h: fc.integer({ min: 1, max: 15 }) }),
  breakpoint: fc.constantFrom('lg', ...BREAKPOINTS),
  arrow: fc.constantFrom([1, 0], [-1, 0], [0, 1], [0, -1]),
  resize: fc.boolean(),
});
export const edits = fc.array(oneEdit, { minLength: 5, maxLength: 25, size: 'max' });

function apply(draft, before, { kind, picks, size, breakpoint, arrow: [dx, dy], resize }, fresh) {
  const all = Object.keys(draft.charts);
  if (kind === 'add' || all.length === 0) return addChart(draft, fresh, CHART, size);
  const keys = [...new Set(picks.map((pick) => all[pick % all.length]))];
  const cols = COLUMNS[breakpoint];
  const shown = arrangementAt(before.charts, breakpoint, COLUMNS);
  const limits = { cols, smallest: () => ({ minW: 1, minH: 1 }) };
  const to = (arrangement) => arrange(draft, breakpoint, arrangement);
  const copies = keys.map((_, at) => `${fresh}-${at}`);
  return {
    paste: () => paste(draft, clip(before, keys), copies),
    remove: () => keys.forEach((key) => removeChart(draft, key)),
    nudge: () => to(nudged(shown, keys, { dx, dy, resize }, limits)),
    drag: () => to(movedBy(shown, keys, { dx: dx * size.w, dy: dy * size.h * 2 }, cols)),
    tidy: () => to(tidied(shown, cols)),
    reset: () => breakpoint !== 'lg' && resetArrangement(draft, breakpoint),
    set: () => (draft.charts[keys[0]].options = { stacked: resize, fontSize: 8 + size.h }),
  }[kind]();
}

/** Returns the draft after the edits. New charts get keys that start with `prefix`. */
export function applyEdits(store, steps, prefix, afterEach = undefined) {
  for (const [at, step] of steps.entries()) {
    const { edit, draft: before } = store.getState();
    edit((draft) => apply(draft, before, step, `${prefix}${at}`));
    afterEach?.(store.getState().draft);
  }
  return store.getState().draft;
}

/** Every overlap, box out of bounds, lost chart and repeated title. */
export function faultsOf(draft) {
  const keys = Object.keys(draft.charts);
  const ofLayouts = BREAKPOINTS.flatMap((breakpoint) => {
    const shown = arrangementAt(draft.charts, breakpoint, COLUMNS);
    const stored = keys.flatMap((key) => draft.charts[key].layouts[breakpoint] ?? []);
    const isWrong = (box, _at, all) =>
      !Object.values(box).every(Number.isInteger) ||
      Math.min(box.x, box.y, box.w - 1, box.h - 1, COLUMNS[breakpoint] - box.x - box.w) < 0 ||
      all.some((other) => other !== box && overlaps(box, other));
    const wrong = [...Object.values(shown).filter(isWrong), ...stored.filter(isWrong)];
    return [...keys.filter((key) => !shown[key]), ...wrong].map((fault) => ({ breakpoint, fault }));
  });
  return [...ofLayouts, ...keys.flatMap((key) => titleProblem(draft, key) ?? [])];
}

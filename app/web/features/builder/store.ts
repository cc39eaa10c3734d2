import { applyPatches, enablePatches, produceWithPatches, type Patch } from 'immer';
import type { Breakpoint, Chart, WidgetSize } from 'tessera-esg/registry';
import { createStore, useStore, type StoreApi } from 'zustand';
import { MOST_CHARTS } from '../../../contract/views';
import { requiredContext } from '../../ui/context';
import { changesBetween } from './changes';
import type { Draft } from './draft';
import { messages } from './messages';

export type Tab = 'widgets' | 'fields' | 'settings';

/** A chart that is ready to be placed. */
export interface Offer {
  chart: Chart;
  size: WidgetSize;
}

interface Step {
  forward: Patch[];
  back: Patch[];
  run?: string;
}

export interface BuilderState {
  /** The saved view that the edits started from. */
  base: Draft;
  draft: Draft;
  done: Step[];
  undone: Step[];
  breakpoint: Breakpoint;
  tab: Tab;
  /** Chart keys. */
  selected: string[];
  /** What is being dragged from the panel. */
  dragged?: Offer;
  /** Where the keyboard is to go: a chart's tile, or else the panel. A new object asks again. */
  focus?: { key?: string };
  /** The last thing said to screen readers. */
  spoken: { text: string; count: number };
  /** Edits in a row with the same `run`, such as the letters of a title, undo as one. */
  edit(recipe: (draft: Draft) => void, run?: string): void;
  undo(): void;
  redo(): void;
  /** Selects exactly these, and shows their settings. */
  select(...keys: string[]): void;
  announce(text: string): void;
}

export type BuilderStore = StoreApi<BuilderState>;

export function createBuilderStore(
  base: Draft,
  breakpoint: Breakpoint,
  onRefusal: (reason: string) => void,
): BuilderStore {
  enablePatches();
  return createStore<BuilderState>((set, get) => {
    function show(draft: Draft, done: Step[], undone: Step[]): void {
      const { selected } = get();
      const left = selected.filter((key) => draft.charts[key]);
      set({ draft, done, undone, selected: left.length < selected.length ? left : selected });
    }

    return {
      base,
      draft: base,
      done: [],
      undone: [],
      breakpoint,
      tab: 'widgets',
      selected: [],
      spoken: { text: '', count: 0 },
      edit(recipe, run) {
        const { draft, done } = get();
        const [next, forward, back] = produceWithPatches(draft, (each) => void recipe(each));
        if (forward.length === 0) return;
        const count = Object.keys(next.charts).length;
        if (count > MOST_CHARTS && count > Object.keys(draft.charts).length)
          return onRefusal(messages.tooManyWidgets(MOST_CHARTS));
        const last = done.at(-1);
        const steps =
          run && last?.run === run
            ? done.with(-1, {
                forward: [...last.forward, ...forward],
                back: [...back, ...last.back],
                run,
              })
            : [...done, { forward, back, run }];
        show(next, steps, []);
      },
      undo() {
        const { draft, done, undone, announce } = get();
        const step = done.at(-1);
        if (!step) return announce(messages.nothingToUndo);
        show(applyPatches(draft, step.back), done.slice(0, -1), [...undone, step]);
        announce(messages.undid(changesBetween(get().draft, draft)));
      },
      redo() {
        const { draft, done, undone, announce } = get();
        const step = undone.at(-1);
        if (!step) return announce(messages.nothingToRedo);
        show(applyPatches(draft, step.forward), [...done, step], undone.slice(0, -1));
        announce(messages.redid(changesBetween(draft, get().draft)));
      },
      select(...keys) {
        const selected = keys.filter((key) => get().draft.charts[key]);
        set(selected.length > 0 ? { selected, tab: 'settings' } : { selected });
      },
      announce: (text) => set(({ spoken }) => ({ spoken: { text, count: spoken.count + 1 } })),
    };
  });
}

export const [BuilderContext, useBuilderStore] = requiredContext<BuilderStore>('Builder');

export function useBuilder<T>(selector: (state: BuilderState) => T): T {
  return useStore(useBuilderStore(), selector);
}

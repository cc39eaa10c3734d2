import { applyPatches, enablePatches, produceWithPatches, type Patch } from 'immer';
import type { Breakpoint, Chart, WidgetSize } from 'tessera-esg/registry';
import { createStore, useStore, type StoreApi } from 'zustand';
import { requiredContext } from '../../ui/context';
import type { Draft } from './draft';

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
  draft: Draft;
  done: Step[];
  undone: Step[];
  breakpoint: Breakpoint;
  tab: Tab;
  selected?: string;
  /** What is being dragged from the panel. */
  dragged?: Offer;
  /** Edits in a row with the same `run`, such as the letters of a title, undo as one. */
  edit(recipe: (draft: Draft) => void, run?: string): void;
  undo(): void;
  redo(): void;
  select(key?: string): void;
}

export type BuilderStore = StoreApi<BuilderState>;

export function createBuilderStore(draft: Draft, breakpoint: Breakpoint): BuilderStore {
  enablePatches();
  return createStore<BuilderState>((set, get) => ({
    draft,
    done: [],
    undone: [],
    breakpoint,
    tab: 'widgets',
    edit(recipe, run) {
      const [next, forward, back] = produceWithPatches(get().draft, (each) => void recipe(each));
      if (forward.length === 0) return;
      const { done } = get();
      const last = done.at(-1);
      const steps =
        run && last?.run === run
          ? done.with(-1, {
              forward: [...last.forward, ...forward],
              back: [...back, ...last.back],
              run,
            })
          : [...done, { forward, back, run }];
      set({ draft: next, done: steps, undone: [] });
    },
    undo() {
      const { done, undone } = get();
      const step = done.at(-1);
      if (!step) return;
      set({
        draft: applyPatches(get().draft, step.back),
        done: done.slice(0, -1),
        undone: [...undone, step],
      });
    },
    redo() {
      const { done, undone } = get();
      const step = undone.at(-1);
      if (!step) return;
      set({
        draft: applyPatches(get().draft, step.forward),
        done: [...done, step],
        undone: undone.slice(0, -1),
      });
    },
    select: (selected) => set(selected ? { selected, tab: 'settings' } : { selected }),
  }));
}

export const [BuilderContext, useBuilderStore] = requiredContext<BuilderStore>('Builder');

export function useBuilder<T>(selector: (state: BuilderState) => T): T {
  return useStore(useBuilderStore(), selector);
}

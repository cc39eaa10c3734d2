import { useMemo } from 'react';
import { arrangementAt, inReadingOrder, type Arrangement } from 'tessera-esg/registry';
import { sameValue } from '../../../contract/suggestions';
import { useOwnStorage, type Kept } from '../../ui/own-storage';
import { useServices, type Services } from '../../ui/services';
import { clip, paste, type Clipping } from './clipping';
import { addChart, arrange, newKey, removeChart } from './draft';
import { messages } from './messages';
import { nudged, type Nudge } from './nudge';
import { useBuilderStore, type BuilderStore, type Offer } from './store';
import { tidied } from './tidy';

/** What the toolbar, menus and keys do. Each is one step to undo, and is told to screen readers. */
export interface Commands {
  add(offer: Offer): void;
  /** Opens a chart's settings, and takes the keyboard there. */
  configure(key: string): void;
  toggle(key: string): void;
  selectAll(): void;
  selectNone(): void;
  nudge(key: string, nudge: Nudge): void;
  tidy(): void;
  remove(keys: string[]): void;
  duplicate(keys: string[]): void;
  copy(keys: string[]): void;
  cut(keys: string[]): void;
  paste(): void;
  /** The selection if this chart is in it, or else the chart alone. */
  withSelection(key: string): string[];
}

function createCommands(
  store: BuilderStore,
  { registry, notices }: Services,
  clipboard: Kept<Clipping>,
): Commands {
  const { edit, select, announce } = store.getState();
  const titlesOf = (keys: string[]): string[] =>
    keys.flatMap((key) => store.getState().draft.charts[key]?.title ?? []);
  const withSelection = (key: string): string[] =>
    store.getState().selected.includes(key) ? store.getState().selected : [key];

  function shown(): Arrangement {
    const { draft, breakpoint } = store.getState();
    return arrangementAt(draft.charts, breakpoint, draft.columns);
  }

  function choose(keys: string[]): void {
    select(...keys);
    announce(messages.selectedCount(keys.length));
  }

  function arrived(keys: string[]): void {
    const titles = titlesOf(keys);
    if (titles.length === 0) return;
    select(...keys);
    store.setState({ focus: { key: keys[0] } });
    announce(messages.added(titles));
  }

  function insert(clipping: Clipping): void {
    const keys = clipping.pieces.map(newKey);
    edit((draft) => paste(draft, clipping, keys));
    arrived(keys);
  }

  function remove(keys: string[]): void {
    const titles = titlesOf(keys);
    const order = inReadingOrder(Object.entries(shown())).map(([key]) => key);
    const left = order.filter((key) => !keys.includes(key));
    const first = order.findIndex((key) => keys.includes(key));
    edit((draft) => keys.forEach((key) => removeChart(draft, key)));
    store.setState({ tab: 'widgets', focus: { key: left[first] ?? left.at(-1) } });
    announce(messages.removed(titles));
  }

  function copy(keys: string[]): boolean {
    const kept = clipboard.write(clip(store.getState().draft, keys));
    if (kept) notices.success(messages.copied);
    else notices.error(messages.notCopied);
    return kept;
  }

  return {
    withSelection,
    remove,
    copy,
    add({ chart, size }) {
      const key = newKey();
      edit((draft) => addChart(draft, key, chart, size));
      arrived([key]);
    },
    configure(key) {
      select(key);
      store.setState({ focus: {} });
      announce(messages.settingsOf(titlesOf([key]).join()));
    },
    toggle(key) {
      const { selected } = store.getState();
      choose(selected.includes(key) ? selected.filter((each) => each !== key) : [...selected, key]);
    },
    selectAll: () => choose(Object.keys(store.getState().draft.charts)),
    selectNone: () => choose([]),
    nudge(key, nudge) {
      const { draft, breakpoint } = store.getState();
      const keys = withSelection(key);
      const before = shown();
      const next = nudged(before, keys, nudge, {
        cols: draft.columns[breakpoint],
        smallest: (each) =>
          registry.get(draft.charts[each]?.chartType ?? '')?.size ?? { minW: 1, minH: 1 },
      });
      const box = next[key];
      if (!box || sameValue(next, before)) return announce(messages.noFurther);
      edit((each) => arrange(each, breakpoint, next), JSON.stringify([breakpoint, keys, nudge]));
      store.setState({ focus: { key } });
      announce(messages.placed(box));
    },
    tidy() {
      const { draft, breakpoint } = store.getState();
      const next = tidied(shown(), draft.columns[breakpoint]);
      if (sameValue(next, shown())) return notices.success(messages.alreadyTidy);
      edit((each) => arrange(each, breakpoint, next));
      announce(messages.tidied);
    },
    duplicate: (keys) => insert(clip(store.getState().draft, keys)),
    cut: (keys) => void (copy(keys) && remove(keys)),
    paste() {
      const clipping = clipboard.read();
      if (clipping) insert(clipping);
      else notices.error(messages.nothingToPaste);
    },
  };
}

export function useCommands(): Commands {
  const store = useBuilderStore();
  const services = useServices();
  const clipboard = useOwnStorage<Clipping>('clipboard');
  return useMemo(() => createCommands(store, services, clipboard), [store, services, clipboard]);
}

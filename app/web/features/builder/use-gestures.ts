import { useCallback, useEffect, useMemo, useRef, useState, type RefObject } from 'react';
import {
  verticalCompactor,
  type Compactor,
  type EventCallback,
  type Layout,
} from 'react-grid-layout';
import { GRID_GAP, ROW_HEIGHT } from 'tessera-esg/registry';
import { addChart, arrange, newKey } from './draft';
import { DROPPING, movedTogether, roomAtPointer, toArrangement, type GridFrame } from './grid';
import { messages } from './messages';
import { endedOnPage, pointOf, scrollAtEdges } from './pointer';
import { useBuilder, useBuilderStore } from './store';

interface Gestures {
  compactor: Compactor;
  /** A layout that was let go outside the page, to be shown to the grid once. */
  abandoned?: Layout;
  wasDragged: () => boolean;
  handlers: Record<
    'onDragStart' | 'onDrag' | 'onDragStop' | 'onResize' | 'onResizeStop',
    EventCallback
  > & {
    onDrop: (layout: Layout) => void;
  };
}

/** Dragging, resizing and dropping. The layout is stored when a gesture ends, and at no other time. */
export function useGestures(grid: RefObject<HTMLElement>, frame: GridFrame): Gestures {
  const store = useBuilderStore();
  const dropping = useBuilder(({ dragged }) => dragged !== undefined);
  const [dragging, setDragging] = useState(false);
  const drag = useRef<{ start: Layout; lead: string; keys: string[] }>();
  const justEnded = useRef(false);
  const pointerRow = useRef(0);

  // The grid only takes a layout that differs from its last.
  const [abandoned, setAbandoned] = useState<Layout>();
  useEffect(() => setAbandoned(undefined), [abandoned]);

  useEffect(() => {
    if (!dropping) return undefined;
    function follow(event: Event): void {
      const top = grid.current?.getBoundingClientRect().top ?? 0;
      pointerRow.current = Math.floor(((pointOf(event)?.y ?? 0) - top) / (ROW_HEIGHT + GRID_GAP));
    }
    const listening = new AbortController();
    for (const name of ['dragover', 'touchmove'])
      addEventListener(name, follow, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [dropping, grid]);

  const compactor = useMemo<Compactor>(() => {
    if (!dropping && !dragging) return verticalCompactor;
    return {
      type: 'vertical',
      allowOverlap: true,
      compact: (items, cols) =>
        drag.current
          ? movedTogether(items, drag.current, cols)
          : roomAtPointer(items, cols, pointerRow.current),
    };
  }, [dropping, dragging]);

  const handlers = useMemo<Gestures['handlers']>(() => {
    const { edit, announce } = store.getState();
    const commit = (layout: Layout, key = ''): void => {
      const next = toArrangement(layout, frame);
      edit((draft) => arrange(draft, store.getState().breakpoint, next));
      if (next[key]) announce(messages.placed(next[key]));
    };
    const onMove: EventCallback = (_layout, _old, _item, _placeholder, event) =>
      scrollAtEdges(event);
    return {
      onDrag: onMove,
      onResize: onMove,
      onDragStart(start, item) {
        const { selected } = store.getState();
        const lead = item?.i ?? '';
        if (lead === DROPPING) return;
        setDragging(true);
        drag.current = { start, lead, keys: selected.includes(lead) ? selected : [lead] };
      },
      onDragStop(next, _old, item, _placeholder, event) {
        drag.current = undefined;
        setDragging(false);
        // The click that ends a drag follows at once, if at all.
        justEnded.current = true;
        setTimeout(() => (justEnded.current = false));
        if (endedOnPage(event)) commit(next, item?.i);
        else setAbandoned(next);
      },
      onResizeStop: (next, _old, item) => commit(next, item?.i),
      onDrop(layout) {
        const { dragged, breakpoint } = store.getState();
        const { [DROPPING]: box, ...others } = toArrangement(layout, frame);
        store.setState({ dragged: undefined });
        if (!dragged || !box) return;
        const key = newKey();
        edit((draft) => {
          addChart(draft, key, dragged.chart, dragged.size);
          arrange(draft, breakpoint, { ...others, [key]: box });
        });
        const added = store.getState().draft.charts[key];
        if (!added) return;
        // The panel stays on the palette, for the next drop.
        store.setState({ selected: [key] });
        announce(messages.added([added.title]));
      },
    };
  }, [store, frame]);

  const wasDragged = useCallback(() => justEnded.current, []);
  return { compactor, abandoned, wasDragged, handlers };
}

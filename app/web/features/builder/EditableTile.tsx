import { Checkbox, MenuItem } from '@blueprintjs/core';
import { Clipboard, Cog, Duplicate, Trash } from '@blueprintjs/icons';
import {
  memo,
  useCallback,
  useEffect,
  useMemo,
  useRef,
  type KeyboardEvent,
  type MouseEvent,
} from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Fields } from '../../../contract/query';
import { useAppearance } from '../../ui/appearance';
import { useServices } from '../../ui/services';
import { Tile, type ChartChange, type Scope } from '../dashboard';
import { contentOf } from './changes';
import { useCommands } from './commands';
import { rebind } from './draft';
import { messages } from './messages';
import { useBuilder, useBuilderStore } from './store';

const ARROWS: Record<string, [dx: number, dy: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A little longer than the grid's transition. */
const SLIDE_MS = 280;

interface EditableTileProps {
  chartKey: string;
  scope: Scope;
  fields: Fields;
  /** Whether the click that is arriving is the end of a drag. */
  wasDragged: () => boolean;
}

export const EditableTile = memo(function EditableTile({
  chartKey,
  scope,
  fields,
  wasDragged,
}: EditableTileProps) {
  const { registry } = useServices();
  const { direction } = useAppearance();
  const store = useBuilderStore();
  const commands = useCommands();
  // Without its layouts, so that moving it or a neighbour never draws the chart again.
  const content = useBuilder(
    useShallow(({ draft }) => draft.charts[chartKey] && contentOf(draft.charts[chartKey])),
  );
  const chart = useMemo(() => content && { ...content, layouts: {} }, [content]);
  const selected = useBuilder((state) => state.selected.includes(chartKey));
  const focus = useBuilder((state) => (state.focus?.key === chartKey ? state.focus : undefined));
  const handle = useRef<HTMLButtonElement>(null);

  // The grid places a tile a frame after it mounts, and it may then slide out of sight.
  useEffect(() => {
    if (!focus) return undefined;
    const take = (): void => handle.current?.focus({ preventScroll: true });
    take();
    const frame = requestAnimationFrame(take);
    const timer = setTimeout(() => {
      if (document.activeElement === handle.current)
        handle.current?.scrollIntoView({ block: 'nearest' });
    }, SLIDE_MS);
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  }, [focus]);

  const onChange = useCallback(
    (change: ChartChange) => {
      const { draft: now, edit } = store.getState();
      const old = now.charts[chartKey];
      if (!old) return;
      edit((draft) => {
        if (change.type === 'changeOptions') {
          draft.charts[chartKey] = { ...old, options: { ...old.options, ...change.options } };
          return;
        }
        const [before, widget] = [registry.get(old.chartType), registry.get(change.chartType)];
        if (widget) rebind(draft, chartKey, { before, widget, query: old.query, fields });
      });
    },
    [store, chartKey, registry, fields],
  );

  const menu = useMemo(() => {
    const { configure, copy, duplicate, remove } = commands;
    const keys = [chartKey];
    return (
      <>
        <MenuItem icon={<Cog />} text={messages.settings} onClick={() => configure(chartKey)} />
        <MenuItem icon={<Duplicate />} text={messages.duplicate} onClick={() => duplicate(keys)} />
        <MenuItem icon={<Clipboard />} text={messages.copy} onClick={() => copy(keys)} />
        <MenuItem
          icon={<Trash />}
          text={messages.remove}
          intent="danger"
          onClick={() => remove(keys)}
        />
      </>
    );
  }, [commands, chartKey]);
  if (!chart) return null;

  function onClick({ shiftKey, ctrlKey, metaKey }: MouseEvent): void {
    if (wasDragged()) return;
    if (shiftKey || ctrlKey || metaKey) commands.toggle(chartKey);
    else store.getState().select(chartKey);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const [right = 0, dy] = ARROWS[event.key] ?? [];
    const dx = direction === 'rtl' ? -right : right;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (dy !== undefined) commands.nudge(chartKey, { dx, dy, resize: event.shiftKey });
    else if (event.key === 'Enter') commands.configure(chartKey);
    else if (event.key === ' ') commands.toggle(chartKey);
    else return;
    event.preventDefault();
  }

  return (
    <div className="editable-tile" dir={direction} data-key={chartKey} data-selected={selected}>
      <button
        ref={handle}
        type="button"
        className="tile-handle"
        aria-label={messages.tileLabel(chart.title)}
        aria-pressed={selected}
        onClick={onClick}
        onKeyDown={onKeyDown}
        // Firefox clicks a button when Space comes up, whatever was done when it went down.
        onKeyUp={(event) => event.key === ' ' && event.preventDefault()}
      >
        <span className="tile-grip" />
      </button>
      <Checkbox
        className="tile-tick"
        tabIndex={-1}
        aria-label={messages.select(chart.title)}
        checked={selected}
        onChange={() => commands.toggle(chartKey)}
      />
      <Tile chart={chart} scope={scope} menu={menu} onChange={onChange} />
    </div>
  );
});

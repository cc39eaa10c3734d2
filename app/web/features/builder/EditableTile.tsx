import { MenuItem } from '@blueprintjs/core';
import { Cog, Duplicate, Trash } from '@blueprintjs/icons';
import { memo, useEffect, useRef, type KeyboardEvent } from 'react';
import type { Fields } from '../../../contract/query';
import { useAppearance } from '../../ui/appearance';
import { useServices } from '../../ui/services';
import { Tile, type ChartChange, type Scope } from '../dashboard';
import { duplicateChart, newKey, rebind, removeChart } from './draft';
import { messages } from './messages';
import type { Nudge } from './nudge';
import { useBuilder, useBuilderStore } from './store';

const ARROWS: Record<string, [dx: number, dy: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function useChartActions(key: string): { duplicate: () => void; remove: () => void } {
  const store = useBuilderStore();
  const { edit, select } = store.getState();
  return {
    duplicate() {
      const copy = newKey();
      edit((draft) => duplicateChart(draft, key, copy));
      select(copy);
    },
    remove() {
      edit((draft) => removeChart(draft, key));
      store.setState({ selected: undefined, tab: 'widgets' });
    },
  };
}

interface EditableTileProps {
  chartKey: string;
  scope: Scope;
  fields: Fields;
  onNudge: (key: string, nudge: Nudge) => void;
}

export const EditableTile = memo(function EditableTile({
  chartKey,
  scope,
  fields,
  onNudge,
}: EditableTileProps) {
  const { registry } = useServices();
  const { direction } = useAppearance();
  const { edit, select } = useBuilderStore().getState();
  const chart = useBuilder(({ draft }) => draft.charts[chartKey]);
  const selected = useBuilder((state) => state.selected === chartKey);
  const { duplicate, remove } = useChartActions(chartKey);
  const handle = useRef<HTMLButtonElement>(null);

  // A chart that was just added may be out of sight. The grid places it a frame after it mounts.
  const addedSelected = useRef(selected);
  useEffect(() => {
    if (!addedSelected.current) return undefined;
    const frame = requestAnimationFrame(() => {
      handle.current?.focus({ preventScroll: true });
      handle.current?.scrollIntoView({ block: 'nearest' });
    });
    return () => cancelAnimationFrame(frame);
  }, []);
  if (!chart) return null;

  const onChange = (change: ChartChange): void =>
    edit((draft) => {
      if (change.type === 'changeOptions') {
        draft.charts[chartKey] = { ...chart, options: { ...chart.options, ...change.options } };
        return;
      }
      const [before, widget] = [registry.get(chart.chartType), registry.get(change.chartType)];
      if (widget) rebind(draft, chartKey, { before, widget, query: chart.query, fields });
    });

  const onKeyDown = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    if (event.key === 'Delete' || event.key === 'Backspace') remove();
    if (!arrow) return;
    event.preventDefault();
    const [right, dy] = arrow;
    onNudge(chartKey, { dx: direction === 'rtl' ? -right : right, dy, resize: event.shiftKey });
  };

  const menu = (
    <>
      <MenuItem icon={<Cog />} text={messages.settings} onClick={() => select(chartKey)} />
      <MenuItem icon={<Duplicate />} text={messages.duplicate} onClick={duplicate} />
      <MenuItem icon={<Trash />} text={messages.remove} intent="danger" onClick={remove} />
    </>
  );
  return (
    <div className="editable-tile" dir={direction} data-selected={selected}>
      <button
        ref={handle}
        type="button"
        className="tile-handle"
        aria-label={messages.tileLabel(chart.title)}
        aria-pressed={selected}
        onClick={() => select(chartKey)}
        onKeyDown={onKeyDown}
      />
      <Tile chart={chart} scope={scope} menu={menu} onChange={onChange} />
    </div>
  );
});

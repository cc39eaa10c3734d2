import { Control } from '@blueprintjs/icons';
import { useCallback, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { GridLayout, verticalCompactor, type Compactor, type Layout } from 'react-grid-layout';
import { arrangementAt, GRID_GAP, ROW_HEIGHT, type Breakpoint } from 'tessera-esg/registry';
import type { Fields } from '../../../contract/query';
import { useAppearance } from '../../ui/appearance';
import { useServices } from '../../ui/services';
import { Empty } from '../../ui/States';
import { useSize } from '../../ui/use-size';
import type { Scope } from '../dashboard';
import { addChart, arrange, newKey } from './draft';
import { EditableTile } from './EditableTile';
import { DROPPING, roomAtPointer, toArrangement, toLayout } from './grid';
import { messages } from './messages';
import { nudged, type Nudge } from './nudge';
import { useBuilder, useBuilderStore } from './store';

const PREVIEW_WIDTHS: Record<Breakpoint, number | undefined> = {
  lg: undefined,
  md: 1000,
  sm: 720,
  xs: 500,
  xxs: 358,
};
const DRAG = { handle: '.tile-handle', threshold: 4 };

/** Whether the pointer is over the grid. A touch that has lifted has no position, and counts as inside. */
function endedInside(event: Event): boolean {
  if (!(event instanceof MouseEvent)) return true;
  const under = document.elementsFromPoint(event.clientX, event.clientY);
  const top = under.find((element) => !element.closest('.react-draggable-dragging'));
  return Boolean(top?.closest('.builder-stage'));
}

/** The grid. The layout is stored when a gesture ends, never because the window changed. */
export function Canvas({ scope, fields }: { scope: Scope; fields: Fields }): ReactNode {
  const { registry } = useServices();
  const { direction } = useAppearance();
  const store = useBuilderStore();
  const { charts, columns } = useBuilder((state) => state.draft);
  const breakpoint = useBuilder((state) => state.breakpoint);
  const dragged = useBuilder((state) => state.dragged);
  const [sizeRef, size] = useSize();
  const [announcement, announce] = useState('');

  const cols = columns[breakpoint];
  const frame = useMemo(() => ({ cols, direction }), [cols, direction]);
  const layout = useMemo(
    () =>
      toLayout(
        arrangementAt(charts, breakpoint, columns),
        frame,
        (key) => registry.get(charts[key]?.chartType ?? '')?.size,
      ),
    [charts, breakpoint, columns, frame, registry],
  );

  // The grid only takes a layout that differs from its last, so an abandoned one is shown to it once.
  const [abandoned, setAbandoned] = useState<Layout>();
  useEffect(() => setAbandoned(undefined), [abandoned]);

  const { edit } = store.getState();
  const commit = (next: Layout): void =>
    edit((draft) => arrange(draft, breakpoint, toArrangement(next, frame)));

  const onNudge = useCallback(
    (key: string, nudge: Nudge) => {
      const now = store.getState();
      const { charts: all, columns: counts } = now.draft;
      const { minW = 1, minH = 1 } = registry.get(all[key]?.chartType ?? '')?.size ?? {};
      const limits = { minW, minH, cols: counts[now.breakpoint] };
      const next = nudged(arrangementAt(all, now.breakpoint, counts), key, nudge, limits);
      now.edit((draft) => arrange(draft, now.breakpoint, next), `nudge ${key}`);
      const box = next[key];
      if (box) announce(messages.placed(box.x, box.y, box.w, box.h));
    },
    [store, registry],
  );

  function onDrop(next: Layout): void {
    const { [DROPPING]: box, ...others } = toArrangement(next, frame);
    store.setState({ dragged: undefined });
    if (!dragged || !box) return;
    const key = newKey();
    edit((draft) => {
      addChart(draft, key, dragged.chart, dragged.size);
      arrange(draft, breakpoint, { ...others, [key]: box });
    });
    // The panel stays on the palette, for the next drop.
    store.setState({ selected: key });
  }

  const keys = Object.keys(charts).join(' ');
  const tiles = useMemo(
    () =>
      keys
        .split(' ')
        .filter(Boolean)
        .map((key) => (
          <div key={key}>
            <EditableTile chartKey={key} scope={scope} fields={fields} onNudge={onNudge} />
          </div>
        )),
    [keys, scope, fields, onNudge],
  );

  const pointerRow = useRef(0);
  const compactor = useMemo<Compactor>(
    () =>
      dragged
        ? {
            type: 'vertical',
            allowOverlap: true,
            compact: (items, count) => roomAtPointer(items, count, pointerRow.current),
          }
        : verticalCompactor,
    [dragged],
  );

  const dropSize = { w: Math.min(dragged?.size.w ?? 1, cols), h: dragged?.size.h ?? 1 };
  return (
    <div
      className="builder-canvas"
      ref={sizeRef}
      style={{ maxInlineSize: PREVIEW_WIDTHS[breakpoint] }}
    >
      {tiles.length === 0 && (
        <div className="builder-blank">
          <Empty
            icon={<Control size={20} />}
            title={messages.dropHere}
            description={messages.dropHelp}
          />
        </div>
      )}
      <div
        dir="ltr"
        onDragOverCapture={({ clientY, currentTarget }) => {
          const { top } = currentTarget.getBoundingClientRect();
          pointerRow.current = Math.floor((clientY - top) / (ROW_HEIGHT + GRID_GAP));
        }}
      >
        {size && (
          <GridLayout
            width={size.width}
            layout={abandoned ?? layout}
            gridConfig={{
              cols,
              rowHeight: ROW_HEIGHT,
              margin: [GRID_GAP, GRID_GAP],
              containerPadding: [0, 0],
            }}
            compactor={compactor}
            dragConfig={DRAG}
            resizeConfig={{ handles: [direction === 'rtl' ? 'sw' : 'se'] }}
            dropConfig={{
              enabled: true,
              defaultItem: { ...dropSize, i: DROPPING },
              onDragOver: () => (dragged ? undefined : false),
            }}
            onDragStop={(next, _old, _item, _placeholder, event) =>
              endedInside(event) ? commit(next) : setAbandoned(next)
            }
            onResizeStop={commit}
            onDrop={onDrop}
          >
            {tiles}
          </GridLayout>
        )}
      </div>
      <p className="visually-hidden" role="status">
        {announcement}
      </p>
    </div>
  );
}

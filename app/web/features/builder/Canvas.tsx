import { Control } from '@blueprintjs/icons';
import { useMemo, useRef, type MouseEvent, type ReactNode } from 'react';
import { GridLayout } from 'react-grid-layout';
import {
  arrangementAt,
  GRID_GAP,
  inReadingOrder,
  ROW_HEIGHT,
  type Breakpoint,
} from 'tessera-esg/registry';
import type { Fields } from '../../../contract/query';
import { useAppearance } from '../../ui/appearance';
import { useServices } from '../../ui/services';
import { Empty } from '../../ui/States';
import { useSize } from '../../ui/use-size';
import type { Scope } from '../dashboard';
import { EditableTile } from './EditableTile';
import { DROPPING, toLayout } from './grid';
import { messages } from './messages';
import { useBuilder } from './store';
import { useGestures } from './use-gestures';

const PREVIEW_WIDTHS: Record<Breakpoint, number | undefined> = {
  lg: undefined,
  md: 1000,
  sm: 720,
  xs: 500,
  xxs: 358,
};
// The grip's own style keeps a finger from scrolling, so the grid need not swallow its taps.
const DRAG = { handle: '.tile-grip', threshold: 4, allowMobileScroll: true };
const SPACING = {
  rowHeight: ROW_HEIGHT,
  margin: [GRID_GAP, GRID_GAP],
  containerPadding: [0, 0],
} as const;

/** The page being edited, on its grid. */
export function Canvas({ scope, fields }: { scope: Scope; fields: Fields }): ReactNode {
  const { registry } = useServices();
  const { direction } = useAppearance();
  const { charts, columns } = useBuilder((state) => state.draft);
  const breakpoint = useBuilder((state) => state.breakpoint);
  const dragged = useBuilder((state) => state.dragged);
  const select = useBuilder((state) => state.select);
  const [sizeRef, size] = useSize();
  const grid = useRef<HTMLDivElement>(null);

  const cols = columns[breakpoint];
  const frame = useMemo(() => ({ cols, direction }), [cols, direction]);
  const { compactor, abandoned, wasDragged, handlers } = useGestures(grid, frame);
  const arrangement = useMemo(
    () => arrangementAt(charts, breakpoint, columns),
    [charts, breakpoint, columns],
  );
  const layout = useMemo(
    () => toLayout(arrangement, frame, (key) => registry.get(charts[key]?.chartType ?? '')?.size),
    [arrangement, charts, frame, registry],
  );

  // Tab and screen readers meet the tiles in the order that they stand in.
  const order = inReadingOrder(Object.entries(arrangement))
    .map(([key]) => key)
    .join(' ');
  const tiles = useMemo(
    () =>
      order
        .split(' ')
        .filter(Boolean)
        .map((key) => (
          <div key={key}>
            <EditableTile chartKey={key} {...{ scope, fields, wasDragged }} />
          </div>
        )),
    [order, scope, fields, wasDragged],
  );

  const selectNoneOnBlank = ({ target }: MouseEvent): void => {
    if (target === grid.current && !wasDragged()) select();
  };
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
      <div dir="ltr" onClick={selectNoneOnBlank}>
        {size && (
          <GridLayout
            innerRef={grid}
            width={size.width}
            layout={abandoned ?? layout}
            gridConfig={{ cols, ...SPACING }}
            compactor={compactor}
            dragConfig={DRAG}
            resizeConfig={{ handles: [direction === 'rtl' ? 'sw' : 'se'] }}
            dropConfig={{
              enabled: true,
              defaultItem: { ...dropSize, i: DROPPING },
              onDragOver: () => (dragged ? undefined : false),
            }}
            {...handlers}
          >
            {tiles}
          </GridLayout>
        )}
      </div>
    </div>
  );
}

import { useCallback, useMemo, useState, type ReactNode } from 'react';
import {
  arrangementAt,
  GRID_GAP,
  inReadingOrder,
  ROW_HEIGHT,
  type Breakpoint,
  type Chart,
} from 'tessera-esg/registry';
import { NO_PICKS, type Picks } from '../../../contract/scope';
import type { Dashboard as Content, ViewChart } from '../../../contract/views';
import { useServices } from '../../ui/services';
import type { ActiveRange } from '../date-range';
import { changedChart, type ChartChange } from './chart-change';
import { FixedFiltersContext } from './copy';
import { scopeOf, type Scope } from './scope';
import { SharedColors } from './SharedColors';
import { Tile } from './Tile';
import type { ChangePicks } from './use-picks';

interface DashboardGridProps {
  content: Content;
  range: ActiveRange;
  breakpoint: Breakpoint;
  picks?: Picks;
  /** Without it, a mark leads straight to its rows. */
  onPicks?: ChangePicks;
  /** For what needs the charts as the reader sees them, with their colours. */
  children?: (charts: Record<string, Chart>, scope: Scope) => ReactNode;
}

/** What a reader changes, such as a pie into a bar, lasts until they leave. */
type Changes = ReadonlyMap<ViewChart, Chart>;

/** A dashboard's charts in their places. It lays out with CSS, so readers never load the builder. */
export function DashboardGrid({
  content: { viewCharts, columns, filters },
  range,
  breakpoint,
  picks = NO_PICKS,
  onPicks,
  children,
}: DashboardGridProps): ReactNode {
  const [changes, setChanges] = useState<Changes>(new Map());
  const seen = (stored: ViewChart): Chart => changes.get(stored) ?? stored;
  const charts = useMemo(
    () => Object.fromEntries(viewCharts.map((chart) => [chart.key, chart])),
    [viewCharts],
  );
  const scope = useMemo<Scope>(
    () => scopeOf({ viewCharts, filters }, range, picks),
    [range, filters, picks, viewCharts],
  );
  const boxes = inReadingOrder(Object.entries(arrangementAt(charts, breakpoint, columns)));
  return (
    <SharedColors>
      <FixedFiltersContext.Provider value={filters}>
        <div
          className="dashboard-grid"
          style={{
            grid: `auto-flow ${ROW_HEIGHT}px / repeat(${columns[breakpoint]}, minmax(0, 1fr))`,
            gap: GRID_GAP,
          }}
        >
          {boxes.map(([key, { x, y, w, h }]) => (
            <div key={key} style={{ gridArea: `${y + 1} / ${x + 1} / span ${h} / span ${w}` }}>
              {charts[key] && (
                <ReaderTile
                  stored={charts[key]}
                  chart={seen(charts[key])}
                  {...{ scope, onPicks, setChanges }}
                />
              )}
            </div>
          ))}
        </div>
        {children?.(
          Object.fromEntries(
            viewCharts.map((stored) => [stored.key, { ...seen(stored), layouts: stored.layouts }]),
          ),
          scope,
        )}
      </FixedFiltersContext.Provider>
    </SharedColors>
  );
}

interface ReaderTileProps {
  stored: ViewChart;
  chart: Chart;
  setChanges: (change: (changes: Changes) => Changes) => void;
  scope: Scope;
  onPicks?: ChangePicks;
}

function ReaderTile({ stored, chart, scope, onPicks, setChanges }: ReaderTileProps): ReactNode {
  const { registry } = useServices();
  const own = useMemo(() => ({ ...scope, chartKey: stored.key }), [scope, stored.key]);
  const onChange = useCallback(
    (change: ChartChange) => {
      const changed = changedChart(registry, chart, change);
      setChanges((changes) => new Map(changes).set(stored, changed));
    },
    [chart, stored, registry, setChanges],
  );
  return <Tile chart={chart} scope={own} onPicks={onPicks} onChange={onChange} />;
}

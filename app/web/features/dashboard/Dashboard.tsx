import { useCallback, useMemo, useState, type ReactNode } from 'react';
import {
  arrangementAt,
  GRID_GAP,
  inReadingOrder,
  ROW_HEIGHT,
  withChartType,
  type Chart,
} from 'tessera-esg/registry';
import type { Dashboard as Content, LabelledFilter } from '../../../contract/views';
import { useServices } from '../../ui/services';
import { useBreakpoint } from '../../ui/use-size';
import type { ActiveRange } from '../date-range';
import { FilterBar } from './FilterBar';
import { FilterChips } from './FilterChips';
import { messages } from './messages';
import { EVERYONE, replacePicks, type Picks } from './picks';
import type { Scope } from './scope';
import { SharedColors } from './SharedColors';
import { TaggedPicks } from './TaggedPicks';
import { Tile, type ChartChange, type OnPick } from './Tile';
import { useFields } from './use-fields';
import { useFirstAnswersIn } from './use-results';

/** A dashboard to read and explore. It lays itself out with CSS, so readers never load the builder. */
export function Dashboard({ content, range }: { content: Content; range: ActiveRange }): ReactNode {
  const { viewCharts, columns, filters, filterBy } = content;
  const breakpoint = useBreakpoint();
  // Listing the fields reads every record, and must not hold up the charts.
  const fields = useFields(filters, { enabled: useFirstAnswersIn() }).data;
  const [picks, setPicks] = useState<Picks>(new Map());
  const charts = useMemo(
    () => Object.fromEntries(viewCharts.map((chart) => [chart.key, chart])),
    [viewCharts],
  );
  const scope = useMemo<Scope>(
    () => ({ range, fixed: filters.map(({ filter }) => filter), picks }),
    [range, filters, picks],
  );

  const onPick = useCallback<OnPick>((tag, member, chosen) => {
    setPicks((old) => new Map(old).set(tag, replacePicks(old.get(tag) ?? [], member, chosen)));
  }, []);
  const setTag = (tag: string, all: LabelledFilter[]): void =>
    setPicks(new Map(picks).set(tag, all));

  const boxes = inReadingOrder(Object.entries(arrangementAt(charts, breakpoint, columns)));
  return (
    <SharedColors>
      <div className="row filter-bar" role="group" aria-label={messages.filters}>
        <FilterChips filters={filters} />
        {fields && (
          <FilterBar
            fields={fields}
            offered={filterBy}
            within={scope.fixed}
            picks={picks.get(EVERYONE) ?? []}
            onChange={(all) => setTag(EVERYONE, all)}
          />
        )}
        <TaggedPicks picks={picks} onClear={(tag) => setTag(tag, [])} />
      </div>
      <div
        className="dashboard-grid"
        style={{
          grid: `auto-flow ${ROW_HEIGHT}px / repeat(${columns[breakpoint]}, minmax(0, 1fr))`,
          gap: GRID_GAP,
        }}
      >
        {boxes.map(([key, { x, y, w, h }]) => (
          <div key={key} style={{ gridArea: `${y + 1} / ${x + 1} / span ${h} / span ${w}` }}>
            {charts[key] && <ReaderTile stored={charts[key]} scope={scope} onPick={onPick} />}
          </div>
        ))}
      </div>
    </SharedColors>
  );
}

interface ReaderTileProps {
  stored: Chart;
  scope: Scope;
  onPick: OnPick;
}

/** What a reader changes, such as a pie into a bar, lasts until they leave. */
function ReaderTile({ stored, ...tile }: ReaderTileProps): ReactNode {
  const { registry } = useServices();
  const [changed, setChanged] = useState<{ from: Chart; to: Chart }>();
  const chart = changed?.from === stored ? changed.to : stored;
  const onChange = useCallback(
    (change: ChartChange) => {
      const widget = change.type === 'changeType' ? registry.get(change.chartType) : undefined;
      const options = { ...chart.options, ...(change.type === 'changeOptions' && change.options) };
      setChanged({
        from: stored,
        to: widget ? withChartType(chart, widget) : { ...chart, options },
      });
    },
    [chart, stored, registry],
  );
  return <Tile {...tile} chart={chart} onChange={onChange} />;
}

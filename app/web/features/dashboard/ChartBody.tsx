import type { ReactNode } from 'react';
import {
  bindSlots,
  type Chart,
  type Query,
  type QueryResult,
  type WidgetDefinition,
  type WidgetEvent,
} from 'tessera-esg/registry';
import {
  followsRange,
  frameOf,
  ownPicks,
  scopedQuery,
  unheardPicks,
} from '../../../contract/scope';
import { useServices } from '../../ui/services';
import { Boundary } from './Boundary';
import { optionsOf } from './chart-options';
import { messages } from './messages';
import type { Scope } from './scope';
import { TileNote } from './TileNote';
import { WidgetHost } from './WidgetHost';

interface ChartBodyProps {
  chart: Chart;
  scope: Scope;
  /** Shows the chart's figures in a table instead. */
  asTable?: boolean;
  /** Answers to show, by the names of its queries. It then asks for none. */
  given?: Record<string, QueryResult>;
  onEvent: (event: WidgetEvent, shown: Query) => void;
}

/** A stored chart, drawn by its widget, or a placeholder that says why it cannot be. */
export function ChartBody(props: ChartBodyProps): ReactNode {
  const { chart } = props;
  const { registry, refusedPlugins } = useServices();
  const widget = registry.get(chart.chartType);
  if (!widget) {
    const failed = refusedPlugins.here.some(({ type }) => type === chart.chartType);
    const note = failed ? messages.failedWidget : messages.missingWidget;
    return <TileNote text={note(chart.chartType)} />;
  }
  if (!bindSlots(widget.slots, chart.query).complete)
    return <TileNote text={widget.whenEmpty ?? messages.unbound} />;
  return (
    <Boundary
      attempt={chart}
      fallback={(error) => <TileNote alert text={`${messages.broken} ${error.message}`} />}
    >
      <BoundChart key={widget.type} {...props} widget={widget} />
    </Boundary>
  );
}

function BoundChart({
  widget,
  chart,
  scope,
  asTable,
  given,
  onEvent,
}: ChartBodyProps & { widget: WidgetDefinition }): ReactNode {
  const options = optionsOf(widget, chart);
  const frame = frameOf(options);
  const query = scopedQuery(widget, chart.query, frame, scope);
  const picked = ownPicks(widget, chart.query, frame, scope);
  const aside = {
    ownDates: !followsRange(chart.query, frame),
    unheard: widget.picks ? [] : unheardPicks(chart.query, frame, scope).map(({ label }) => label),
    filtered: [...scope.picks.values()].flat().length > picked.length,
  };
  return (
    <WidgetHost
      {...{ widget, options, query, picked, aside, asTable, given, onEvent }}
      title={chart.title}
      range={scope.range}
    />
  );
}

import { useContext, useMemo, useState, type ReactNode } from 'react';
import {
  DATE,
  formatRange,
  hasValues,
  presented,
  unitLabel,
  widgetQueries,
  withFilters,
  type Mark,
  type MeasureColumn,
  type Options,
  type Query,
  type QueryResult,
  type WidgetDefinition,
  type WidgetEvent,
} from 'tessera-esg/registry';
import { frameOf, regrouped } from '../../../contract/scope';
import { useAppearance } from '../../ui/appearance';
import { useLasted } from '../../ui/use-lasted';
import { useSize } from '../../ui/use-size';
import type { ActiveRange } from '../date-range';
import { CopyContext, type Shown } from './copy';
import { CoverageNote } from './CoverageNote';
import { cautionFor, scopeNotes, type Aside } from './footnote';
import { Drawing } from './Drawing';
import { EmissionNote } from './EmissionNote';
import { messages } from './messages';
import { useColored } from './SharedColors';
import { TextTableView } from './TextTableView';
import { TileNote } from './TileNote';
import { useResources } from './use-resources';
import { NO_RESULT, useResults } from './use-results';
import { useWidgetCode } from './use-widget-code';

/** A shorter wait shows no sign: the fade would flicker, and cost more than the new drawing. */
const SLOW_MS = 300;

interface WidgetHostProps {
  widget: WidgetDefinition;
  title: string;
  options: Options;
  /** With the dashboard's dates and filters in it. */
  query: Query;
  range: ActiveRange;
  picked: Mark['categories'];
  aside: Aside;
  asTable?: boolean;
  given?: Record<string, QueryResult>;
  /** `shown` is the query behind what is on screen. */
  onEvent: (event: WidgetEvent, shown: Query) => void;
}

/** Loads a widget's code and data side by side, and owns every state but the drawing itself. */
export function WidgetHost(props: WidgetHostProps): ReactNode {
  const { widget, title, options, query, range, picked, aside, asTable = false, onEvent } = props;
  const { theme, direction } = useAppearance();
  const [ref, size] = useSize();
  const named = Object.entries(widgetQueries(widget, query, options));
  const queries = Object.fromEntries(
    named.map(([name, each]) => [name, regrouped(each, range.grouping)]),
  );
  const copy = useContext(CopyContext);
  // A file holds the answer that is on screen.
  const { given } = props;
  const results = useResults(queries, { refetchOnMount: !copy, enabled: !given });
  const answers = useMemo(
    () => (given ? { main: NO_RESULT, ...given } : results.data),
    [given, results.data],
  );
  const resources = useResources(copy || given ? [] : widget.resources);
  const code = useWidgetCode(widget, asTable);
  const failed = [...(given ? [] : [results]), code].find(({ error }) => error);
  const figures = useMemo(() => answers && presented(answers, options), [answers, options]);
  const data = useColored(widget.slots, figures);

  function content(): { node: ReactNode; table?: Shown['table'] } {
    if (failed?.error) {
      const node = (
        <TileNote
          alert
          text={failed.error.message}
          action={{ label: messages.retry, run: () => void failed.refetch() }}
        />
      );
      return { node };
    }
    if (!data || !code.data || !size) return { node: <div className="tile-skeleton" /> };
    const { main } = data;
    const { drawer, View, tableOf } = code.data;
    const kinds = main.measures.find(({ mixedUnits }) => mixedUnits)?.mixedUnits;
    const mixedRow =
      main.groupings.length > 0 && main.rows.some(({ reasons }) => reasons?.includes('mixedUnits'));
    if (kinds && (mixedRow || !drawer.unitPerRow))
      return { node: results.isPlaceholderData ? null : <ByUnit {...props} kinds={kinds} /> };
    if (queries.main && !(widget.hasContent?.(data) ?? hasValues(main)))
      return {
        node: (
          <Nothing
            result={main}
            choose={given ? undefined : range.choose}
            hint={widget.whenEmpty}
            filtered={aside.filtered}
          />
        ),
      };

    const timeDimensions = main.dateRange ? [{ dimension: DATE, dateRange: main.dateRange }] : [];
    // Both ranges are named outright, since the answer may have cut them short.
    const earlier = main.coverage?.likeForLike ? main.previous?.dateRange : undefined;
    const shown = { ...queries.main, timeDimensions, compare: main.earlierRange ?? earlier };
    const emit = (event: WidgetEvent): void => onEvent(event, shown);
    const view = {
      title,
      data,
      options,
      size,
      theme,
      direction,
      picked,
      resources,
      emit,
      whole: Boolean(copy),
    };
    if (asTable && tableOf) return { node: <TextTableView title={title} table={tableOf(view)} /> };
    return {
      node: (
        <Drawing
          {...view}
          View={View}
          options={drawer === widget ? options : drawer.options.cast({})}
        />
      ),
      table: () => tableOf?.(view),
    };
  }

  const busy = !failed && (!data || !code.data || !size || results.isPlaceholderData);
  const isSlow = useLasted(busy, SLOW_MS);
  const caution = data && (cautionFor(data.main, query) ?? widget.footnote?.(data));
  // The answer as it came, since a filter on a figure is in the unit of the records.
  const notes = answers && queries.main ? scopeNotes(answers.main, queries.main, aside) : [];
  const footnote = [...notes, ...(caution ? [caution] : [])].join(' · ');
  const { node, table } = content();
  const compareAlike = (likeForLike: boolean): void =>
    onEvent({ type: 'changeOptions', options: { likeForLike } }, query);
  return (
    <div
      ref={copy && ((host) => host && data && copy.set(host, { data, table }))}
      className="host"
      aria-busy={busy}
      data-slow={isSlow}
      style={{ maxBlockSize: (!asTable && !copy && frameOf(options).chartHeight) || undefined }}
    >
      <div className="host-canvas" ref={ref}>
        {node}
      </div>
      {footnote && (
        <p className="host-footnote">
          <bdi>{footnote}</bdi>
        </p>
      )}
      {data?.main.emissions && <EmissionNote notes={data.main.emissions} />}
      {data?.main.coverage && (
        <CoverageNote
          coverage={data.main.coverage}
          onLikeForLike={
            !given && 'likeForLike' in widget.options.fields ? compareAlike : undefined
          }
        />
      )}
    </div>
  );
}

function Nothing({
  result,
  choose,
  hint,
  filtered,
}: {
  result: QueryResult;
  choose?: ActiveRange['choose'];
  hint?: string;
  filtered: boolean;
}): ReactNode {
  const { available } = result;
  if (!available && filtered) return <TileNote text={messages.noDataFiltered} />;
  if (!available) return <TileNote text={hint ? `${messages.noData}. ${hint}` : messages.noData} />;
  const action = choose && {
    label: messages.showRange(formatRange(available)),
    run: () => choose(available),
  };
  return <TileNote text={messages.noDataInRange} action={action} />;
}

/** Units of different kinds never share a chart, so the widget is drawn once for each. */
function ByUnit({
  kinds,
  ...host
}: WidgetHostProps & { kinds: NonNullable<MeasureColumn['mixedUnits']> }): ReactNode {
  const [asked, setAsked] = useState(false);
  if (host.given || (!asked && !frameOf(host.options).splitByUnit)) {
    const units = kinds.map(({ unit }) => (unit ? unitLabel(unit) : messages.noUnit));
    const split = (): void => {
      setAsked(true);
      host.onEvent({ type: 'changeOptions', options: { splitByUnit: true } }, host.query);
    };
    return (
      <TileNote
        text={messages.mixedUnits(new Intl.ListFormat('en-GB').format(units))}
        action={host.given ? undefined : { label: messages.splitByUnit, run: split }}
      />
    );
  }
  return (
    <div
      className="by-unit"
      style={{ gridAutoRows: `minmax(${host.widget.size.minH * 16}px, 1fr)` }}
    >
      {kinds.map(({ unit, filter }) => (
        <WidgetHost
          key={unit}
          {...host}
          aside={{ ...host.aside, ownDates: false, unheard: [] }}
          query={withFilters(host.query, [filter])}
        />
      ))}
    </div>
  );
}

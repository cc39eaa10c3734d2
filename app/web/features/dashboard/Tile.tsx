import { memo, useEffect, useRef, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import {
  bindSlots,
  slotQuery,
  withFilters,
  withGroupings,
  type Chart,
  type Mark,
  type Query,
  type WidgetEvent,
} from 'tessera-esg/registry';
import {
  frameOf,
  markLabel,
  markPicks,
  replacePicks,
  scopedQuery,
  toggleMark,
  type Pick,
} from '../../../contract/scope';
import { sameValue } from '../../../contract/suggestions';
import { Modal } from '../../ui/Modal';
import { useServices } from '../../ui/services';
import type { Size } from '../../ui/use-size';
import type { ChartChange } from './chart-change';
import { ChartBody } from './ChartBody';
import type { Format } from './copy';
import { WidgetDownload } from './Downloads';
import { MarkBar } from './MarkBar';
import { messages } from './messages';
import type { Scope } from './scope';
import { SourceRows, type Drill } from './SourceRows';
import { TileCard } from './TileCard';
import { TileMenu } from './TileMenu';
import type { ChangePicks } from './use-picks';
import { useStarted } from './use-started';

interface TileProps {
  chart: Chart;
  scope: Scope;
  onPicks?: ChangePicks;
  onChange: (change: ChartChange) => void;
  /** Further items for its menu. */
  menu?: ReactNode;
}

/** The mark last chosen, with the query behind it and the chart's own query at that time. */
interface Chosen {
  mark: Mark;
  shown: Query;
  scoped: Query | undefined;
}

/** One chart on its card, with its menu and the way to its source rows. */
export const Tile = memo(function Tile({
  chart: stored,
  scope,
  onPicks,
  onChange,
  menu,
}: TileProps) {
  const { registry, chartsOnly } = useServices();
  const widget = registry.get(stored.chartType);
  const chart = useStarted(widget, stored);
  const navigate = useNavigate();
  const card = useRef<HTMLElement>(null);
  const chosen = useRef<Chosen>();
  const [drill, setDrill] = useState<Drill>();
  const [opened, setOpened] = useState<'as-table' | 'enlarged'>();
  const [wanted, setWanted] = useState<{ format: Format; size: Size; turn: number }>();
  // Back may change the filters under an open list of rows.
  useEffect(() => setDrill(undefined), [scope]);
  const frame = frameOf(chart.options);
  const bound = widget && bindSlots(widget.slots, chart.query).complete ? widget : undefined;
  const scoped = bound && slotQuery(bound.slots, scopedQuery(bound, chart.query, frame, scope));
  const own = markPicks(frame, scope);

  function showRows(shown: Query, categories: Pick[] = [], measure?: number): void {
    if (chartsOnly) return;
    const narrowed = withFilters(
      shown,
      categories.map(({ filter }) => filter),
    );
    const measures =
      measure === undefined ? shown.measures : shown.measures?.slice(measure, measure + 1);
    const subject = [chart.title, markLabel({ categories })].filter(Boolean).join(' · ');
    setDrill({ subject, query: { ...withGroupings(narrowed, []), measures } });
  }

  /** An address tells what was picked, but not of which measure. */
  function showPickedRows(): void {
    const last = chosen.current;
    if (last && sameValue(last.scoped, scoped)) showRows(last.shown, own, last.mark.measure);
    else if (scoped) showRows(scoped, own);
  }

  function changeOwn(change: (picks: Pick[], key: string) => Pick[]): void {
    onPicks?.(frame.parentTag, (picks) => change(picks, scope.chartKey ?? ''));
  }

  function onEvent(event: WidgetEvent, shown: Query): void {
    if ('mark' in event) {
      const { mark } = event;
      if (event.type === 'drill' || opened || !onPicks || mark.categories.length === 0)
        return showRows(shown, mark.categories, mark.measure);
      chosen.current = { mark, shown, scoped };
      return changeOwn((picks, key) => toggleMark(picks, key, mark));
    }
    if (event.type === 'pick')
      return changeOwn((picks) => replacePicks(picks, event.member, event.categories));
    if (event.type === 'navigate') return void navigate(event.to);
    return onChange(event);
  }

  function download(format: Format): void {
    const { offsetWidth: width = 0, offsetHeight: height = 0 } = card.current ?? {};
    setWanted((last) => ({ format, size: { width, height }, turn: (last?.turn ?? 0) + 1 }));
  }

  return (
    <TileCard chart={chart} cardRef={card}>
      <ChartBody chart={chart} scope={scope} onEvent={onEvent} />
      {onPicks && own.length > 0 && (
        <MarkBar
          own={own}
          onRows={chartsOnly ? undefined : showPickedRows}
          onChange={(change) => {
            // The button may go with its change, so the keyboard carries on in the chart.
            card.current
              ?.querySelector<HTMLElement>('.host [tabindex]')
              ?.focus({ preventScroll: true });
            changeOwn(change);
          }}
        />
      )}
      {onPicks && (
        <span className="visually-hidden" aria-live="polite">
          {own.length > 0 && messages.filteringBy(markLabel({ categories: own }))}
        </span>
      )}
      <TileMenu
        title={chart.title}
        widget={bound}
        onEnlarge={() => setOpened('enlarged')}
        onTable={() => setOpened('as-table')}
        onDownload={download}
        onRows={chartsOnly ? undefined : () => scoped && showRows(scoped)}
      >
        {menu}
      </TileMenu>
      {opened && (
        <Modal
          title={<bdi>{chart.title}</bdi>}
          width={opened === 'enlarged' ? 1800 : 1000}
          onClose={() => setOpened(undefined)}
        >
          <div className={opened}>
            <ChartBody
              asTable={opened === 'as-table'}
              chart={chart}
              scope={scope}
              onEvent={onEvent}
            />
          </div>
        </Modal>
      )}
      {wanted && (
        <WidgetDownload
          key={wanted.turn}
          format={wanted.format}
          size={wanted.size}
          chart={chart}
          scope={scope}
          filters={scoped?.filters ?? []}
          onDone={() => setWanted(undefined)}
        />
      )}
      {drill && <SourceRows {...drill} onClose={() => setDrill(undefined)} />}
    </TileCard>
  );
});

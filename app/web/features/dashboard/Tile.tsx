import { Button, Menu, MenuItem } from '@blueprintjs/core';
import { More, PanelTable, Th } from '@blueprintjs/icons';
import { memo, useId, useRef, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import {
  bindSlots,
  measureSlot,
  slotQuery,
  withFilters,
  withGroupings,
  type Chart,
  type Mark,
  type Query,
  type WidgetEvent,
} from 'tessera-esg/registry';
import { Dropdown } from '../../ui/Dropdown';
import { Modal } from '../../ui/Modal';
import { useServices } from '../../ui/services';
import { ChartBody } from './ChartBody';
import { markLabel, MarkMenu } from './MarkMenu';
import { messages } from './messages';
import { memberOfFilter } from './picks';
import { frameOf, scopedQuery, type Scope } from './scope';
import { SourceRows, type Drill } from './SourceRows';
import { TileHeading } from './TileHeading';
import { useStarted } from './use-started';

export type ChartChange = Extract<WidgetEvent, { type: 'changeOptions' | 'changeType' }>;

/** These are now the values of a member that filter the widgets of a tag. */
export type OnPick = (tag: string, member: string, chosen: Mark['categories']) => void;

interface TileProps {
  chart: Chart;
  scope: Scope;
  onPick?: OnPick;
  onChange: (change: ChartChange) => void;
  /** Further items for its menu. */
  menu?: ReactNode;
}

type Selection = Extract<WidgetEvent, { type: 'select' }> & { shown: Query };

/** One chart on its card, with its menu and the way to its source rows. */
export const Tile = memo(function Tile({
  chart: stored,
  scope,
  onPick,
  onChange,
  menu,
}: TileProps) {
  const widget = useServices().registry.get(stored.chartType);
  const chart = useStarted(widget, stored);
  const navigate = useNavigate();
  const titleId = useId();
  const opener = useRef<Element | null>(null);
  const [selection, setSelection] = useState<Selection>();
  const [drill, setDrill] = useState<Drill>();
  const [asTable, setAsTable] = useState(false);
  const frame = frameOf(chart.options);

  function drillInto(mark: Mark, shown: Query): void {
    const narrowed = withFilters(
      shown,
      mark.categories.map(({ filter }) => filter),
    );
    const measures = shown.measures?.slice(mark.measure, mark.measure + 1);
    const subject = [chart.title, markLabel(mark)].filter(Boolean).join(' · ');
    setDrill({ subject, query: { ...withGroupings(narrowed, []), measures } });
  }

  function filterBy({ categories }: Mark): void {
    for (const one of categories) onPick?.(frame.parentTag, memberOfFilter(one.filter), [one]);
  }

  function onEvent(event: WidgetEvent, shown: Query): void {
    opener.current = document.activeElement;
    switch (event.type) {
      case 'select':
        if (onPick && event.mark.categories.length > 0) return setSelection({ ...event, shown });
        return drillInto(event.mark, shown);
      case 'drill':
        return drillInto(event.mark, shown);
      case 'filter':
        return filterBy(event.mark);
      case 'pick':
        return onPick?.(frame.parentTag, event.member, event.categories);
      case 'navigate':
        return void navigate(event.to);
      default:
        return onChange(event);
    }
  }

  function closeMenu(): void {
    setSelection(undefined);
    const element = opener.current;
    if (element instanceof HTMLElement || element instanceof SVGElement)
      element.focus({ preventScroll: true });
  }

  const bound = widget && bindSlots(widget.slots, chart.query).complete ? widget : undefined;
  const hasFigures = bound && !bound.picks && (measureSlot(bound.slots) || bound.queries);
  const dataItems = hasFigures && (
    <>
      <MenuItem icon={<PanelTable />} text={messages.asTable} onClick={() => setAsTable(true)} />
      {measureSlot(bound.slots) && (
        <MenuItem
          icon={<Th />}
          text={messages.seeRows}
          onClick={() => {
            const query = slotQuery(bound.slots, scopedQuery(bound, chart.query, frame, scope));
            setDrill({ subject: chart.title, query: withGroupings(query, []) });
          }}
        />
      )}
    </>
  );
  const { top, right, bottom, left } = frame.paddingOverrides;
  const bare = widget?.frameless;
  return (
    <section
      className="tile"
      aria-labelledby={titleId}
      data-plain={bare || frame.hideBorder}
      data-bare={bare}
      // Like the layout, left and right swap on a right-to-left page.
      style={{
        paddingBlockStart: top,
        paddingInlineEnd: right,
        paddingBlockEnd: bottom,
        paddingInlineStart: left,
      }}
    >
      <TileHeading id={titleId} title={chart.title} frame={frame} bare={bare} />
      <ChartBody chart={chart} scope={scope} onEvent={onEvent} />
      {(dataItems || menu) && (
        <Dropdown
          className="tile-menu"
          content={
            <Menu>
              {menu}
              {dataItems}
            </Menu>
          }
        >
          <Button
            variant="minimal"
            size="small"
            icon={<More />}
            aria-label={messages.menuFor(chart.title)}
          />
        </Dropdown>
      )}
      {selection && (
        <MarkMenu
          {...selection}
          onFilter={() => filterBy(selection.mark)}
          onDrill={() => drillInto(selection.mark, selection.shown)}
          onClose={closeMenu}
        />
      )}
      {asTable && (
        <Modal title={<bdi>{chart.title}</bdi>} width={1000} onClose={() => setAsTable(false)}>
          <div className="as-table">
            <ChartBody
              asTable
              chart={chart}
              scope={scope}
              onEvent={(event, shown) =>
                'mark' in event ? drillInto(event.mark, shown) : onEvent(event, shown)
              }
            />
          </div>
        </Modal>
      )}
      {drill && <SourceRows {...drill} onClose={() => setDrill(undefined)} />}
    </section>
  );
});

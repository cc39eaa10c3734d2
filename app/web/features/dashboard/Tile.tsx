import { Button, Menu, MenuItem } from '@blueprintjs/core';
import { More, Th } from '@blueprintjs/icons';
import { memo, useId, useRef, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import {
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
import { useServices } from '../../ui/services';
import { ChartBody } from './ChartBody';
import { markLabel, MarkMenu } from './MarkMenu';
import { messages } from './messages';
import { frameOf, scopedQuery, type Scope } from './scope';
import { SourceRows, type Drill } from './SourceRows';

export type ChartChange = Extract<WidgetEvent, { type: 'changeOptions' | 'changeType' }>;

interface TileProps {
  chart: Chart;
  scope: Scope;
  onFilter?: (mark: Mark) => void;
  onChange: (change: ChartChange) => void;
  /** Further items for its menu. */
  menu?: ReactNode;
}

type Selection = Extract<WidgetEvent, { type: 'select' }> & { shown: Query };

/** One chart on its card, with its menu and the way to its source rows. */
export const Tile = memo(function Tile({ chart, scope, onFilter, onChange, menu }: TileProps) {
  const widget = useServices().registry.get(chart.chartType);
  const navigate = useNavigate();
  const titleId = useId();
  const opener = useRef<Element | null>(null);
  const [selection, setSelection] = useState<Selection>();
  const [drill, setDrill] = useState<Drill>();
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

  function onEvent(event: WidgetEvent, shown: Query): void {
    opener.current = document.activeElement;
    switch (event.type) {
      case 'select':
        if (onFilter && event.mark.categories.length > 0) return setSelection({ ...event, shown });
        return drillInto(event.mark, shown);
      case 'drill':
        return drillInto(event.mark, shown);
      case 'filter':
        return onFilter?.(event.mark);
      case 'pick':
        return undefined;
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

  const seeRows = widget && measureSlot(widget.slots) && (
    <MenuItem
      icon={<Th />}
      text={messages.seeRows}
      onClick={() => {
        const query = slotQuery(widget.slots, scopedQuery(widget, chart.query, frame, scope));
        setDrill({ subject: chart.title, query: withGroupings(query, []) });
      }}
    />
  );
  const bare = widget?.frameless;
  return (
    <section
      className="tile"
      aria-labelledby={titleId}
      data-plain={bare || frame.hideBorder}
      data-bare={bare}
    >
      <h2
        id={titleId}
        className={bare || frame.hideTitle ? 'visually-hidden' : 'tile-title'}
        style={{ textAlign: frame.titleAlignment }}
        aria-hidden={bare}
      >
        <bdi>{chart.title}</bdi>
      </h2>
      <ChartBody chart={chart} scope={scope} onEvent={onEvent} />
      {(seeRows || menu) && (
        <Dropdown
          className="tile-menu"
          content={
            <Menu>
              {menu}
              {seeRows}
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
          onFilter={() => onFilter?.(selection.mark)}
          onDrill={() => drillInto(selection.mark, selection.shown)}
          onClose={closeMenu}
        />
      )}
      {drill && <SourceRows {...drill} onClose={() => setDrill(undefined)} />}
    </section>
  );
});

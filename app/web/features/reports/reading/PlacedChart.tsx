import { Button } from '@blueprintjs/core';
import { Chart as ChartIcon, Th, Trash } from '@blueprintjs/icons';
import { useMemo, useState, type ReactNode } from 'react';
import { GRID_GAP, ROW_HEIGHT, type DateRange, type WidgetEvent } from 'tessera-esg/registry';
import { widgetKey, type PlacedWidget } from '../../../../contract/report-content';
import { useServices } from '../../../ui/services';
import {
  ChartBody,
  NO_PICKS,
  TileCard,
  TileNote,
  type ChartChange,
  type Scope,
} from '../../dashboard';
import type { AtProps } from './FigureCard';
import { words } from './words';

const [SHORTEST, TALLEST] = [180, 380];

interface PlacedChartProps extends AtProps {
  placed: PlacedWidget;
  /** Only while the report is being edited. */
  onChange?: (change: ChartChange) => void;
  onRemove?: () => void;
}

/** A widget on the answers that came with the report, which are pinned once it is submitted. */
export function PlacedChart({
  content,
  at,
  placed,
  onChange,
  onRemove,
}: PlacedChartProps): ReactNode {
  const { chart, filters } = placed;
  const { start, end } = content.period;
  const [asTable, setAsTable] = useState(false);
  const widget = useServices().registry.get(chart.chartType);
  const own = (widget?.size.h ?? 0) * (ROW_HEIGHT + GRID_GAP);
  const height = Math.min(Math.max(own, widget?.frameless ? 0 : SHORTEST), TALLEST);
  const scope = useMemo<Scope>(() => {
    const dates: DateRange = [start, end];
    const range = { choice: dates, dates, grouping: 'auto', choose: () => undefined } as const;
    return { range, fixed: filters, picks: NO_PICKS };
  }, [start, end, filters]);
  const answers = content.widgets[widgetKey(at, placed)];
  const toggle = asTable ? words.chart.asChart : words.chart.asTable;
  function onEvent(event: WidgetEvent): void {
    if (event.type === 'changeOptions' || event.type === 'changeType') onChange?.(event);
  }
  return (
    <div className="report-chart" style={{ blockSize: asTable ? TALLEST : height }}>
      <TileCard chart={chart}>
        {!answers && <div className="tile-skeleton" />}
        {answers && 'error' in answers && <TileNote text={answers.error} />}
        {answers && 'results' in answers && (
          <ChartBody {...{ chart, scope, asTable, onEvent }} given={answers.results} />
        )}
        <div className="report-chart-tools">
          <Button
            variant="minimal"
            size="small"
            icon={asTable ? <ChartIcon /> : <Th />}
            title={toggle}
            aria-label={toggle}
            onClick={() => setAsTable(!asTable)}
          />
          {onRemove && (
            <Button
              variant="minimal"
              size="small"
              icon={<Trash />}
              aria-label={words.chart.remove(chart.title)}
              onClick={onRemove}
            />
          )}
        </div>
      </TileCard>
    </div>
  );
}

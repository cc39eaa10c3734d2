import {
  formatRange,
  type DateRange,
  type TextTable,
  type WidgetViewProps,
} from 'tessera-esg/registry';
import { categoryCell, figureCell, textTable, type Cell } from '../kit/text-table';
import { panelsOf } from '../kit/series';
import { paintOf } from '../kit/colors';
import { benchmarksOf } from './benchmarks';
import type { NumberOptions } from './definition';
import { messages } from './messages';

/** The headline, what it is compared with, and the periods of its sparkline. */
export function tableOf(view: WidgetViewProps<NumberOptions>): TextTable {
  const { main, trend } = view.data;
  const [column] = main.measures;
  const figure = (value: number | null = null): Cell => figureCell(value, column?.unit ?? null);
  const dates = (range: DateRange | null): string =>
    range ? formatRange(range) : messages.allTime;
  const values = trend && panelsOf(trend, paintOf(view))[0]?.series[0]?.values;
  const { target, refData } = benchmarksOf(view.data, view.options);
  return textTable({
    columns: [{ title: messages.period }, { title: column?.title ?? '', figures: true }],
    rows: [
      [dates(main.dateRange), figure(column?.total)],
      ...(main.previous
        ? [[messages.against(dates(main.previous.dateRange)), figure(main.previous.totals[0])]]
        : []),
      ...(target ? [[messages.target, figure(target.amount)]] : []),
      ...(refData ? [[messages.comparison, figure(refData.amount)]] : []),
      ...(trend?.groupings[0]?.categories ?? []).map((period, at) => [
        categoryCell(period, trend?.groupings[0]),
        figure(values?.[at]),
      ]),
    ],
  });
}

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
  const headlines = [
    [dates(main.dateRange), figure(column?.total)],
    ...(main.previous
      ? [[messages.against(dates(main.previous.dateRange)), figure(main.previous.totals[0])]]
      : []),
    ...(target ? [[messages.target, figure(target.amount)]] : []),
    ...(refData ? [[messages.comparison, figure(refData.amount)]] : []),
  ];
  const periods = (trend?.groupings[0]?.categories ?? []).map((period, at) => [
    categoryCell(period, trend?.groupings[0]),
    figure(values?.[at]),
  ]);
  const title = column?.title ?? '';
  const columns = [{ title: messages.period }, { title, figures: true }];
  if (!view.whole || periods.length === 0)
    return textTable({ columns, rows: [...headlines, ...periods] });
  // In a file the headline has a column of its own, so that adding the periods does not count it.
  return textTable({
    columns: [...columns, { title: messages.overall(title), figures: true }],
    rows: [
      ...periods.map((row) => [...row, figure()]),
      ...headlines.map((row) => row.toSpliced(1, 0, figure())),
    ],
  });
}

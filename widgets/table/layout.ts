import { extent, max, sum } from 'd3';
import {
  formatNumber,
  NO_VALUE,
  unitLabel,
  type QueryResult,
  type ResultRow,
} from 'tessera-esg/registry';
import { clamp } from '../kit/scene';
import { textWidth, widest } from '../kit/text';
import type { TableOptions } from './definition';

export const PAGER_HEIGHT = 30;
const PADDING = 18;
const SORT_ARROW = 14;

export interface Paging {
  pageSize: number;
  paged: boolean;
  rowHeight: number;
}

export function pagingOf(
  rows: number,
  height: number,
  options: TableOptions,
  truncated = false,
): Paging {
  const least = Math.ceil(options.fontSize * 1.5) + 9;
  const fixed = Number(options.showTableHeader) + Number(options.showTotal);
  const fitting = (room: number): number => Math.max(1, Math.floor(room / least) - fixed);
  const paged = truncated || rows > (options.tableRowCount || fitting(height));
  const room = height - (paged ? PAGER_HEIGHT : 0);
  const pageSize = options.tableRowCount || fitting(room);
  const even = Math.floor(room / (Math.min(rows, pageSize) + fixed || 1));
  return { pageSize, paged, rowHeight: clamp(even, least, least + 7) };
}

export interface FigureColumn {
  title: string;
  unit: string;
  /** `own` is the row's unit, in a column that has several. */
  format(value: number | null, own?: string | null): string;
  /** The width of its longest figure. */
  figureWidth: number;
  /** Where a value's bar starts and how long it is, as fractions of the room for bars. */
  bar(value: number): { start: number; length: number };
}

export function ownUnit(
  { measures }: QueryResult,
  { units }: ResultRow,
  at: number,
): string | null {
  return measures[at]?.mixedUnits ? (units?.[at] ?? null) : null;
}

/** A column's figures share their number of decimals, so that they line up. */
export function figureColumns(result: QueryResult, withUnits = false, size = 12): FigureColumn[] {
  return result.measures.map(({ title, unit, total }, measure) => {
    const values = result.rows.flatMap(({ values }) => values[measure] ?? []);
    const all = total === null ? values : [...values, total];
    const hundredths = all.map((value) => Math.round(Math.abs(value) * 100) % 100);
    const decimals = max(hundredths, (part) => (part % 10 ? 2 : part ? 1 : 0)) ?? 0;
    const digits = new Intl.NumberFormat('en-US', {
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
    });
    const format = (value: number | null, own?: string | null): string => {
      if (value === null) return NO_VALUE;
      const tiny =
        value !== 0 &&
        Math.abs(value) < 0.1 &&
        Math.abs(value) !== Number(digits.format(Math.abs(value)));
      const figure = tiny
        ? formatNumber(value)
        : `${value < 0 ? '−' : ''}${digits.format(Math.abs(value))}`;
      if ((own ?? unit) === '%') return `${figure}%`;
      const shown = own ?? (withUnits ? unit : null);
      return shown ? `${figure} ${unitLabel(shown)}` : figure;
    };
    // Other would dwarf the rows that the table is about.
    const named = result.rows.filter(({ at }) =>
      at.every((position, column) => !result.groupings[column]?.categories[position]?.other),
    );
    const [low = 0, high = 0] = extent([
      0,
      ...named.flatMap(({ values }) => values[measure] ?? []),
    ]);
    const range = high - low || 1;
    const texts = [
      format(total),
      ...result.rows.map((row) =>
        format(row.values[measure] ?? null, ownUnit(result, row, measure)),
      ),
    ];
    return {
      title,
      unit: unit && unit !== '%' ? unitLabel(unit) : '',
      format,
      figureWidth: Math.ceil(widest(texts, { size, weight: 600 })),
      bar: (value) => ({
        start: (Math.min(value, 0) - low) / range,
        length: Math.abs(value) / range,
      }),
    };
  });
}

/** Figures are never cut. Names come next, then headings, and what is left goes to the bars. */
export function columnWidths(
  result: QueryResult,
  figures: FigureColumn[],
  width: number,
  size = 12,
): number[] {
  const font = { size, weight: 500 } as const;
  const heading = (text: string): number => textWidth(text, font) + SORT_ARROW + PADDING;
  const names = result.groupings.map(({ title, categories }) =>
    Math.max(
      heading(title),
      widest(
        categories.map(({ label }) => label),
        font,
      ) + PADDING,
    ),
  );
  const bare = figures.map(({ figureWidth, unit }) =>
    Math.max(figureWidth + PADDING, heading(unit) + (unit ? 24 : 0)),
  );
  const headed = figures.map(({ title, unit }, at) =>
    Math.max(bare[at] ?? 0, heading(`${title}  ${unit}`)),
  );
  const stages = [
    [...names.map((name) => Math.min(name, 84)), ...bare],
    [...names.map((name) => Math.min(name, 200)), ...bare],
    [...names.map((name) => Math.min(name, 200)), ...headed],
    [...names, ...headed],
    [...names.map((name) => name + width * 0.4), ...headed.map((figure) => figure + width)],
  ];
  // A table that has to scroll anyway gains nothing from cutting its names and headings.
  if (sum(stages[0] ?? []) > width) return stages[2] ?? [];
  return stages.reduce((widths, wanted) => {
    const share = clamp((width - sum(widths)) / (sum(wanted) - sum(widths) || 1), 0, 1);
    return widths.map((own, at) => own + ((wanted[at] ?? own) - own) * share);
  });
}

/** The room that a column leaves for bars, or zero when that is too little to read. */
export function barRoom(columnWidth: number, { figureWidth }: FigureColumn): number {
  const room = columnWidth - figureWidth - PADDING - 10;
  return room >= 32 ? room : 0;
}

import { groups } from 'd3';
import { formatValue, unitLabel, type Category, type QueryResult } from 'tessera-esg/registry';
import { categoryColors, measureColor, type Paint } from './colors';
import { messages } from './messages';
import { titleWithUnit } from './results';
import { clamp, type TooltipContent } from './scene';

export interface Series {
  label: string;
  color: string;
  measure: number;
  /** A target or a comparison figure. */
  benchmark?: boolean;
  /** Its value of the second grouping. */
  category?: Category;
  /** One for each category of the first grouping. Null is a gap. */
  values: (number | null)[];
}

/** Series that may share a value axis. */
export interface Panel {
  caption: string;
  unit: string | null;
  series: Series[];
  /** Adding the series up gives a true total. */
  additive: boolean;
}

/** One panel for each unit, or for each measure when a second grouping makes the series. */
export function panelsOf(result: QueryResult, paint: Paint): Panel[] {
  const [first, split] = result.groupings;
  const colors = categoryColors(split?.categories ?? [], paint);
  const measured = result.measures.map((column, measure) => {
    const series = (split?.categories ?? [undefined]).map((category, at): Series => ({
      label: category?.label ?? column.title,
      color: colors[at] ?? measureColor(paint, result, measure),
      benchmark: column.benchmark,
      measure,
      category,
      values: (first?.categories ?? []).map(() => null),
    }));
    for (const { at, values } of result.rows) {
      const own = series[at[1] ?? 0];
      if (own && at[0] !== undefined) own.values[at[0]] = values[measure] ?? null;
    }
    return { ...column, series };
  });
  const drawn = measured.filter(
    ({ benchmark }, at) =>
      !benchmark || at === 0 || result.rows.some(({ values }) => values[at] !== null),
  );
  const sharing = groups(drawn, ({ unit }, measure) => (split ? measure : unit));
  return sharing.map(([, columns]) => {
    const unit = columns[0]?.unit ?? null;
    const title = columns.map((column) => column.title).join(', ');
    // Two counts have the same lack of a unit, but count different things.
    const alike =
      columns.length === 1 || (unit !== null && !columns.some(({ benchmark }) => benchmark));
    // A limit may have cut off part of a stack.
    const complete = !(split && result.truncated);
    return {
      caption: unit && sharing.length === 1 ? unitLabel(unit) : titleWithUnit({ title, unit }),
      unit,
      series: columns.flatMap(({ series }) => series),
      additive: alike && complete && columns.every(({ additive }) => additive),
    };
  });
}

export type Span = [from: number, to: number];

/** Where each value starts and ends. Stacks grow away from zero on each side. */
export function spansOf(series: Pick<Series, 'values'>[], stacked: boolean): (Span | null)[][] {
  const above: number[] = [];
  const below: number[] = [];
  return series.map(({ values }) =>
    values.map((value, at) => {
      if (value === null) return null;
      const side = value < 0 ? below : above;
      const from = stacked ? (side[at] ?? 0) : 0;
      side[at] = from + value;
      return [from, from + value];
    }),
  );
}

export function totalAt(series: Series[], at: number): number | null {
  const values = series.flatMap(({ values }) => values[at] ?? []);
  return values.length > 0 ? values.reduce((sum, value) => sum + value) : null;
}

const MOST_ROWS = 14;

/** The series at one category, so that they can be compared. */
export function seriesTooltip(
  panel: Panel,
  title: string,
  at: number,
  active: Series,
  withTotal: boolean,
): TooltipContent {
  const rows = panel.series.map((series) => {
    const value = series.values[at] ?? null;
    return {
      label: series.label,
      color: series.color,
      value: value === null ? messages.noData : formatValue(value, panel.unit),
      active: series === active,
    };
  });
  const total = {
    label: messages.total,
    value: formatValue(totalAt(panel.series, at), panel.unit),
  };
  const first = clamp(panel.series.indexOf(active) - MOST_ROWS / 2, 0, rows.length - MOST_ROWS);
  const near = rows.slice(first, first + MOST_ROWS);
  return { title, rows: withTotal ? [...near, total] : near };
}

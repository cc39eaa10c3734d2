import {
  changeBetween,
  formatRange,
  formatValue,
  NO_VALUE,
  valueParts,
  type MeasureColumn,
  type NullReason,
  type QueryResult,
  type ResultRow,
} from 'tessera-esg/registry';
import { changeText } from '../../../../../widgets/kit/change';
import { messages as kitMessages } from '../../../../../widgets/kit/messages';
import { messages } from '../messages';
import type { Block, Headline, Table } from './blocks';

// The shape of a result decides how it is set, so any widget's figures can be mailed.

const MOST_ROWS = 12;
export const MOST_COLUMNS = 3;

interface Cell {
  value: number | null;
  unit: string | null;
  reason?: NullReason | null;
}

function cellText({ value, unit, reason }: Cell): string {
  if (value !== null) return formatValue(value, unit);
  return reason ? NO_VALUE : messages.noData;
}

const totalOf = ({ total, unit, totalReason }: MeasureColumn): Cell => ({
  value: total,
  unit,
  reason: totalReason,
});

function reasonsOf(cells: Cell[]): string[] {
  return [...new Set(cells.flatMap(({ reason }) => (reason ? kitMessages.reasons[reason] : [])))];
}

function changeOf({ measures, previous }: QueryResult, at: number): Headline['change'] {
  const [column, before] = [measures[at], previous?.totals[at]];
  if (!column || column.total === null || typeof before !== 'number') return undefined;
  const change = changeBetween(before, column.total, column.goodDirection);
  return { ...change, text: changeText(change, column.unit) };
}

function comparedDates({ dateRange, previous }: QueryResult): string[] {
  if (!dateRange || !previous) return [];
  return [messages.against(formatRange(dateRange), formatRange(previous.dateRange))];
}

function headline(title: string, result: QueryResult, column: MeasureColumn): Headline {
  const total = totalOf(column);
  const change = changeOf(result, result.measures.indexOf(column));
  // As on the page. Millions in full would not fit on a phone.
  const compact = total.unit !== '%' && Math.abs(total.value ?? 0) >= 1e6;
  const benchmarks = result.measures
    .filter(({ benchmark }) => benchmark)
    .map((each) => messages.within(each.title, cellText(totalOf(each))));
  return {
    kind: 'headline',
    title,
    ...(total.value === null
      ? { figure: cellText(total), unit: '' }
      : valueParts(total.value, total.unit, { compact })),
    change,
    notes: [
      ...(compact ? [cellText(total)] : []),
      ...(change ? comparedDates(result) : []),
      ...benchmarks,
      ...reasonsOf([total]),
    ],
  };
}

function totals(title: string, result: QueryResult): Table {
  const { measures, previous } = result;
  const rows = measures.map((column, at) => ({
    label: column.title,
    cells: [
      cellText(totalOf(column)),
      ...(previous ? [changeOf(result, at)?.text ?? NO_VALUE] : []),
    ],
  }));
  const columns = ['', messages.total, ...(previous ? [messages.change] : [])];
  const notes = [...comparedDates(result), ...reasonsOf(measures.map(totalOf))];
  return { kind: 'table', title, columns, rows, notes };
}

/** A row for each value of the first grouping, and a column for each measure or series. */
function grouped(title: string, { groupings, measures, rows }: QueryResult): Table {
  const [first, second] = groupings;
  const byPlace = new Map(rows.map((row) => [row.at.join(), row]));
  const cellOf = (row: ResultRow | undefined, at: number): Cell => ({
    value: row?.values[at] ?? null,
    unit: row?.units?.[at] ?? measures[at]?.unit ?? null,
    reason: row?.reasons?.[at],
  });
  const columns = second
    ? second.categories.map(({ label }, at) => ({ label, within: [at], measure: 0 }))
    : measures.map(({ title: label }, measure) => ({ label, within: [], measure }));
  const shown = columns.slice(0, MOST_COLUMNS);

  const categories = first?.categories ?? [];
  const byDate = first?.granularity !== undefined;
  // Dates run without a break, so that a gap shows. Anything else keeps the order of its rows.
  const places = byDate ? [...categories.keys()] : [...new Set(rows.map(({ at }) => at[0] ?? 0))];
  const kept = byDate ? places.slice(-MOST_ROWS) : places.slice(0, MOST_ROWS);
  const lines = kept.map((place) => ({
    label: categories[place]?.label ?? '',
    cells: shown.map(({ within, measure }) =>
      cellOf(byPlace.get([place, ...within].join()), measure),
    ),
  }));

  const cells = lines.flatMap((line) => line.cells);
  const values = cells.map(({ value }) => value ?? 0);
  const largest = Math.max(...values);
  const barred =
    shown.length === 1 && !measures[0]?.mixedUnits && largest > 0 && Math.min(...values) >= 0;
  const cut = byDate ? messages.lastRows : messages.firstRows;
  return {
    kind: 'table',
    title,
    columns: [first?.title ?? '', ...shown.map(({ label }) => label)],
    rows: lines.map((line, at) => ({
      label: line.label,
      cells: line.cells.map(cellText),
      bar: barred ? (values[at] ?? 0) / largest : undefined,
    })),
    notes: [
      ...(kept.length < places.length ? [cut(kept.length, places.length)] : []),
      ...(shown.length < columns.length ? [messages.moreColumns] : []),
      ...reasonsOf(cells),
    ],
  };
}

export function blockOf(title: string, result: QueryResult): Block {
  if (result.groupings.length > 0) return grouped(title, result);
  const [only, ...more] = result.measures.filter(({ benchmark }) => !benchmark);
  return only && more.length === 0 ? headline(title, result, only) : totals(title, result);
}

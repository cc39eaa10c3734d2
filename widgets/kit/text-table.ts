import {
  formatValue,
  type Category,
  type ExactCell,
  type GroupingColumn,
  type TextTable,
} from 'tessera-esg/registry';

/** Plain text, or text with what a spreadsheet should hold in its place. */
export type Cell = string | { text: string; exact: ExactCell };

export function figureCell(
  value: number | null,
  unit: string | null,
  text = formatValue(value, unit),
): Cell {
  return { text, exact: { value, unit } };
}

export function categoryCell({ label, value }: Category, grouping?: GroupingColumn): Cell {
  const granularity = grouping?.granularity;
  return granularity && value ? { text: label, exact: { start: value, granularity } } : label;
}

export function textTable({
  columns,
  rows,
}: {
  columns: TextTable['columns'];
  rows: Cell[][];
}): Required<TextTable> {
  return {
    columns,
    rows: rows.map((row) => row.map((cell) => (typeof cell === 'string' ? cell : cell.text))),
    exact: rows.map((row) => row.map((cell) => (typeof cell === 'string' ? cell : cell.exact))),
  };
}

import {
  unitLabel,
  type ExactCell,
  type Granularity,
  type QueryResult,
  type TextTable,
} from 'tessera-esg/registry';
import { rowsWithGaps } from '../../../../../widgets/kit/gaps';
import { categoryCell, textTable } from '../../../../../widgets/kit/text-table';
import { messages } from '../messages';

export type Period = Extract<ExactCell, { start: string }>;
/** Null is a gap. */
export type SheetCell = string | number | Period | null;

/** What a CSV or XLSX file holds. */
export interface Sheet {
  headings: string[];
  rows: SheetCell[][];
}

export type ExactTable = Required<Pick<TextTable, 'columns' | 'exact'>>;

interface Column {
  heading: string;
  figures: boolean;
  cells: SheetCell[];
}

/** A date alone would not tell how long these are. */
const NAMED_PERIODS: Granularity[] = ['week', 'quarter', 'year'];

/** A widget's own table if it has exact cells, and otherwise its result with a row for each gap. */
export function exactTable(result: QueryResult, own?: TextTable): ExactTable {
  if (own?.exact) return { columns: own.columns, exact: own.exact };
  const { groupings, measures } = result;
  return textTable({
    columns: [
      ...groupings.map(({ title }) => ({ title })),
      ...measures.map(({ title }) => ({ title, figures: true })),
    ],
    rows: rowsWithGaps(result).map(({ at, values, units }) => [
      ...groupings.map((grouping, column) => {
        const category = grouping.categories[at[column] ?? -1];
        return category ? categoryCell(category, grouping) : '';
      }),
      ...measures.map(({ unit, mixedUnits }, column) => ({
        text: '',
        exact: {
          value: values[column] ?? null,
          unit: mixedUnits ? (units?.[column] ?? null) : unit,
        },
      })),
    ]),
  });
}

/** The unit goes in the heading, or in a column of its own when the rows differ in it. */
function columnsOf(title: string, exact: ExactCell[]): Column[] {
  const figures = exact.map((cell) =>
    typeof cell === 'object' && 'value' in cell ? cell : undefined,
  );
  const cells = exact.map((cell) =>
    typeof cell === 'object' && 'value' in cell ? cell.value : cell || null,
  );
  const units = new Set(
    figures.flatMap((cell) => (cell && (cell.unit || cell.value !== null) ? [cell.unit] : [])),
  );
  if (units.size > 1) {
    const own = figures.map((cell) => (cell?.unit ? unitLabel(cell.unit) : null));
    return [
      { heading: title, figures: true, cells },
      { heading: messages.withUnit(messages.unit, title), figures: false, cells: own },
    ];
  }
  const [unit] = units;
  const period = NAMED_PERIODS.find((named) =>
    cells.some((cell) => typeof cell === 'object' && cell?.granularity === named),
  );
  const note = unit ? unitLabel(unit) : period && messages.starting(period);
  return [
    {
      heading: note ? messages.withUnit(title, note) : title,
      figures: figures.some(Boolean),
      cells,
    },
  ];
}

/** A widget that is split by unit has several tables. Their figures stand side by side. */
export function sheetOf(tables: ExactTable[]): Sheet {
  const headings = new Map<string, string>();
  const rows = new Map<string, Map<string, SheetCell>>();
  tables.forEach(({ columns: given, exact }, table) => {
    const columns = given
      .flatMap(({ title }, at) =>
        columnsOf(
          title,
          exact.map((row) => row[at] ?? ''),
        ),
      )
      .map((column, at) => ({
        ...column,
        key: `${at} ${column.figures ? table : column.heading}`,
      }));
    for (const { key, heading } of columns) headings.set(key, heading);
    const repeats = new Map<string, number>();
    for (const at of exact.keys()) {
      const labels = JSON.stringify(
        columns.flatMap(({ figures, cells }) => (figures ? [] : [cells[at]])),
      );
      // Two rows may read alike, such as a site called Other and the rest.
      repeats.set(labels, (repeats.get(labels) ?? 0) + 1);
      const name = `${repeats.get(labels)} ${labels}`;
      const row = rows.get(name) ?? new Map<string, SheetCell>();
      for (const { key, cells } of columns) row.set(key, cells[at] ?? null);
      rows.set(name, row);
    }
  });
  return {
    headings: [...headings.values()],
    rows: [...rows.values()].map((row) => [...headings.keys()].map((key) => row.get(key) ?? null)),
  };
}

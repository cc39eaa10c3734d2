import Papa from 'papaparse';
import {
  dimensionSlots,
  formatBucket,
  measureSlot,
  type MeasureColumn,
  type QueryResult,
  type WidgetDefinition,
} from 'tessera-esg/registry';
import { buildResult, months, type GroupingSketch } from '../widgets/kit/build-result';
import { figuresOf, isCounterpart, isHelper } from './csv-figures';
import { messages } from './messages';

const { csv: words } = messages;

/** How many columns of labels a widget takes, and of figures at most. */
export interface CsvShape {
  least: number;
  most: number;
  measures: number;
  /** The measures of its typical result. */
  sample?: MeasureColumn[];
}

/** A widget's `queries` may ask for more than its slots do, which its typical result shows. */
export function csvShape({ slots }: WidgetDefinition, typical: QueryResult): CsvShape {
  const dimensions = dimensionSlots(slots);
  const added = Math.max(0, typical.groupings.length - dimensions.length);
  const own = typical.measures.filter((one) => !isHelper(one) && !isCounterpart(one.title));
  return {
    least: dimensions.filter(({ optional }) => !optional).length + added,
    most: dimensions.length + added,
    measures: Math.max(1, measureSlot(slots)?.max ?? 0, own.length),
    sample: typical.measures,
  };
}

export function toCsv({ groupings, measures, rows }: QueryResult): string {
  const written = measures.flatMap((measure, at) => (isHelper(measure) ? [] : { ...measure, at }));
  const fields = [
    ...groupings.map(({ title }) => title),
    ...written.map(({ title, unit }) => (unit ? `${title} (${unit})` : title)),
  ];
  const data = rows.map(({ at, values }) => [
    ...groupings.map(({ categories, granularity }, column) => {
      const category = categories[at[column] ?? 0];
      return granularity === 'month' ? category?.value?.slice(0, 7) : category?.label;
    }),
    ...written.map((measure) => values[measure.at]),
  ]);
  return Papa.unparse({ fields, data }, { newline: '\n' });
}

// A comma counts only between thousands, so that 1,5 is never read as 15.
const NUMBER = /^[-+]?((\d+|[1-9]\d{0,2}(,\d{3})+)(\.\d+)?|\.\d+)(e[-+]?\d{1,2})?$/i;
const MONTH = /^(19|20|21)\d\d-(0[1-9]|1[0-2])(-01)?$/;

function groupingOf(title: string, cells: string[]): GroupingSketch {
  if (!cells.every((cell) => MONTH.test(cell))) return { title };
  const sorted = cells.map((cell) => cell.slice(0, 7)).sort();
  const [first = '', last = ''] = [sorted[0], sorted.at(-1)];
  const index = (month: string): number => Number(month.slice(0, 4)) * 12 + Number(month.slice(5));
  return { ...months(`${first}-01`, index(last) - index(first) + 1), title };
}

/** Four digits could be any figure, so the heading must agree. */
const holdsYears = (heading: string, cells: string[]): boolean =>
  /^(\w+ )?(year|fy)$/i.test(heading) && cells.every((cell) => /^((19|20|21)\d\d)?$/.test(cell));

/** The result that a query would give for this table. Throws what is wrong, and where. */
export function fromCsv(text: string, shape: CsvShape): QueryResult {
  const { least, most, measures, sample = [] } = shape;
  const firstLine = /^.*\S.*$/m.exec(text)?.[0] ?? '';
  const delimiter = ['\t', ',', ';'].find((one) => firstLine.includes(one)) ?? '\t';
  const { data, errors } = Papa.parse<string[]>(text, { delimiter });
  if (errors[0]) throw new Error(words.unreadable((errors[0].row ?? 0) + 1, errors[0].message));
  const [head, ...body] = data
    .map((cells, at) => ({ row: at + 1, cells: cells.map((cell) => cell.trim()) }))
    .filter(({ cells }) => cells.some(Boolean));
  if (!head || body.length === 0) throw new Error(words.empty);
  const headings = head.cells;
  const counted = headings.length - headings.slice(least + 1).filter(isCounterpart).length;
  if (counted <= least || counted > most + measures) {
    throw new Error(`${words.columns(headings.length)} ${words.shape(least, most, measures)}`);
  }
  const ragged = body.find(({ cells }) => cells.length !== headings.length);
  if (ragged) throw new Error(words.cells(ragged.row, ragged.cells.length, headings.length));

  const column = (at: number): string[] => body.map(({ cells }) => cells[at] ?? '');
  const isWords = (at: number): boolean =>
    column(at).some(Boolean) && !column(at).some((cell) => NUMBER.test(cell));
  const isYears = (at: number): boolean => holdsYears(headings[at] ?? '', column(at));
  let labelled = Math.max(least, counted - measures);
  while (labelled < Math.min(most, counted - 1) && (isWords(labelled) || isYears(labelled)))
    labelled++;
  const stray = headings.find((_heading, at) => at >= labelled && isYears(at));
  if (stray) throw new Error(`${words.years(stray)} ${words.shape(least, most, measures)}`);
  const groupings = headings.slice(0, labelled).map((title, at) => groupingOf(title, column(at)));

  const seen = new Map<string, number>();
  const rows = body.map(({ row, cells }) => {
    const labels = groupings.map(({ granularity }, at) => {
      const cell = cells[at] || '(none)';
      return granularity ? formatBucket(`${cell.slice(0, 7)}-01`, granularity) : cell;
    });
    const first = seen.get(JSON.stringify(labels));
    if (first) throw new Error(labelled > 0 ? words.repeated(first, row) : words.oneRow);
    seen.set(JSON.stringify(labels), row);
    const values = cells.slice(labelled).map((cell, at) => {
      if (NUMBER.test(cell)) return Number(cell.replaceAll(',', ''));
      if (cell) throw new Error(words.notNumber(row, headings[labelled + at] ?? '', cell));
      return null;
    });
    return { labels, values };
  });
  const figures = figuresOf(
    headings
      .slice(labelled)
      .map((heading, at) => ({ heading, values: rows.map(({ values }) => values[at] ?? null) })),
    sample,
  );
  return buildResult({
    groupings,
    measures: figures.map(({ measure }) => measure),
    rows: rows.map(({ labels }, at) => [
      ...labels,
      ...figures.map(({ values }) => values[at] ?? null),
    ]),
  });
}

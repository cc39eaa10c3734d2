import {
  currentOptions,
  dimensionSlots,
  measureSlot,
  presented,
  type Example,
  THEMES,
  type MeasureColumn,
  type QueryResult,
  type WidgetData,
  type WidgetDefinition,
  type WidgetViewProps,
} from 'tessera-esg/registry';
import { buildResult, months } from './build-result';
import type { Size } from './scene';
import { sampleData } from './sample-data';

// What the conformance suites put every widget through.

/** The room that a dashboard gives a tile of this many columns and rows. */
export function roomFor({ frameless }: WidgetDefinition, w: number, h: number): Size {
  return { width: w * 50 - (frameless ? 16 : 48), height: h * 32 - (frameless ? 16 : 72) };
}

export function viewProps(
  widget: WidgetDefinition,
  { options = {}, data = sampleData(widget), ...props }: Partial<WidgetViewProps> = {},
): WidgetViewProps {
  const valid = currentOptions(widget, { version: widget.version, options });
  return {
    title: 'Sample emissions',
    data: presented(data, valid),
    options: valid,
    size: roomFor(widget, widget.size.w, widget.size.h),
    theme: THEMES.light,
    direction: 'ltr',
    emit: () => undefined,
    ...props,
  };
}

interface Sketch {
  /** The labels of each grouping, or a number of months. */
  groupings: (string[] | number)[];
  /** Instead: as many numbered labels as make this many rows. */
  rows?: number;
  /** Undefined leaves the row out. */
  value(row: number): number | null | undefined;
  /** Instead, for the one row of a result with no groupings. */
  alone?: null;
  measures?: Partial<MeasureColumn>[];
  truncated?: boolean;
}

const numbered = (name: string, count: number): string[] =>
  Array.from({ length: count }, (_, at) => `${name} ${at + 1}`);
const varied = (row: number): number => 1000 + ((row * 7919) % 9000);

const FEW = [
  ['North', 'South', 'East', '(none)'],
  ['Gas', 'Power', 'Other'],
  ['Owned', 'Leased'],
];
const LONG = [
  'Purchased goods and services from suppliers outside the European Economic Area',
  'Fuel- and energy-related activities not included in scope 1 or scope 2',
  'Donaudampfschifffahrtselektrizitätenhauptbetriebswerkbauunterbeamtengesellschaft',
  'IT',
];
const ARABIC = ['الانبعاثات المباشرة (النطاق 1)', 'الكهرباء المشتراة', 'سفر الأعمال', 'النفايات'];
export const MARKUP = ['<b>x</b>', '=SUM(A1:A9)', '50%_off'];

const SKETCHES: Record<string, Sketch> = {
  categories: { groupings: FEW, value: varied },
  empty: { groupings: [[], [], []], value: () => undefined },
  'one row': { groupings: [['North'], ['Gas'], ['Owned']], value: () => 42 },
  nulls: {
    groupings: [6, ...FEW],
    value: (row) => [5, null, undefined, 0, 9][row % 5],
    alone: null,
  },
  'only nulls': { groupings: FEW, value: () => null },
  'only zeros': { groupings: FEW, value: () => 0 },
  'a zero': { groupings: [['North', 'South'], ['Gas'], ['Owned']], value: (row) => row * 7 },
  negatives: { groupings: FEW, value: (row) => varied(row) - 6000 },
  'only negatives': { groupings: FEW, value: (row) => -varied(row) },
  'steady values': { groupings: FEW, value: (row) => 1_000_100 + row * 40 },
  'tiny values': { groupings: FEW, value: (row) => varied(row) / 1e7 },
  'huge values': { groupings: FEW, value: (row) => varied(row) * 1_234_567_891.23 },
  'many rows': { groupings: [numbered('Site', 60), numbered('Source', 9)], value: varied },
  '10,000 rows': { groupings: [], rows: 10_000, value: varied },
  'many months': { groupings: [130, ['Gas', 'Power']], value: varied },
  'cut by a limit': { groupings: FEW, value: varied, truncated: true },
  'long labels': { groupings: [LONG, LONG, LONG], value: varied, measures: [{ title: LONG[0] }] },
  'Arabic labels': { groupings: [ARABIC, ARABIC, ARABIC], value: varied },
  'markup in labels': { groupings: [MARKUP, MARKUP, MARKUP], value: varied },
  'unlike measures': {
    groupings: [12],
    value: varied,
    measures: [
      { title: 'Electricity', unit: 'kWh' },
      { title: 'Gas', unit: 'kWh' },
      { title: 'Spend', unit: 'GBP' },
      { title: 'Renewable share', unit: '%', additive: false },
    ],
  },
};

/** The measures that a widget's `queries` add to its slot's, such as a target, stay in place. */
function measuresOf(
  sketch: Sketch,
  room: number,
  typical: MeasureColumn[],
): Partial<MeasureColumn>[] {
  const most = Math.max(1, room);
  const own = (sketch.measures ?? [{ title: 'Energy', unit: 'kWh' }]).slice(0, most);
  const firstBenchmark = typical.findIndex(({ benchmark }, at) => at > 0 && benchmark);
  const inUse = firstBenchmark < 0 ? most : Math.min(most, firstBenchmark);
  const added = typical.slice(inUse);
  const beside = (
    columns: MeasureColumn[],
    { unit, additive = true }: Partial<MeasureColumn> = {},
  ): Partial<MeasureColumn>[] =>
    columns.map(({ title, benchmark }) => ({ title, benchmark, unit: unit ?? null, additive }));
  if (inUse > 1 || most === 1) return [...own, ...beside(added, own[0])];
  // Each measure of the slot is followed by its own benchmarks.
  const next = added.findIndex(({ benchmark }) => !benchmark);
  const benchmarks = next < 0 ? added : added.slice(0, next);
  return own.flatMap((measure) => [measure, ...beside(benchmarks, measure)]);
}

function resultOf(
  sketch: Sketch,
  groupingCount: number,
  room: number,
  typical: MeasureColumn[],
): QueryResult {
  const measures = measuresOf(sketch, room, typical);
  const groupings = [];
  let cells: string[][] = [[]];
  for (let column = 0; column < groupingCount; column++) {
    const others = 10 ** (groupingCount - 1);
    const wanted = sketch.rows
      ? numbered(column === 0 ? 'Site' : 'Source', column === 0 ? sketch.rows / others : 10)
      : (sketch.groupings[column] ?? ['All']);
    const dated = typeof wanted === 'number' ? months('2020-03-01', wanted) : undefined;
    const labels = Array.isArray(wanted)
      ? wanted
      : (dated?.categories ?? []).map(({ label }) => label);
    groupings.push(dated ?? { title: `Group ${column + 1}` });
    cells = cells.flatMap((cell) => labels.map((label) => [...cell, label]));
  }
  return buildResult({
    groupings,
    measures,
    rows: cells.flatMap((cell, row) => {
      const value = groupingCount === 0 && 'alone' in sketch ? sketch.alone : sketch.value(row);
      return value === undefined ? [] : [[...cell, ...measures.map(() => value)]];
    }),
    truncated: sketch.truncated ?? false,
    dateRange: ['2024-11-05', '2025-03-10'],
    previous: { dateRange: ['2023-11-05', '2024-03-10'], totals: measures.map(() => 900) },
  });
}

/**
 * A widget's own examples, then awkward data in the shape of its slots: with the fewest groupings,
 * and with the most. The first is the typical case.
 */
export function dataCases(
  widget: WidgetDefinition,
  { Typical, ...examples }: Record<string, Example> = {},
): [name: string, data: WidgetData][] {
  const typical = Typical?.data ?? sampleData(widget);
  const slots = dimensionSlots(widget.slots);
  // A widget's `queries` may group by more than its slots do.
  const added = Math.max(0, typical.main.groupings.length - slots.length);
  const counts = new Set([slots.filter(({ optional }) => !optional).length, slots.length]);
  const room = measureSlot(widget.slots)?.max ?? 0;
  // A widget made for particular data would decline any other, and so go untested.
  const [lead] = widget.starter ? typical.main.measures : [];
  const measures = lead && [{ title: lead.title, unit: lead.unit }];
  const awkward = Object.entries(typical.main.measures.length > 0 ? SKETCHES : {}).flatMap(
    ([name, sketch]) =>
      [...counts].map((count): [string, WidgetData] => {
        const answers = Object.entries(typical).map(([query, result]) => {
          const groupings = query === 'main' ? count + added : (result?.groupings.length ?? 0);
          return [
            query,
            resultOf({ measures, ...sketch }, groupings, room, result?.measures ?? []),
          ];
        });
        return [`${name} in ${count + added} groupings`, Object.fromEntries(answers)];
      }),
  );
  const own = Object.entries(examples).map(([name, { data }]): [string, WidgetData] => [
    name,
    data ?? typical,
  ]);
  return [['typical', typical], ...own, ...awkward];
}

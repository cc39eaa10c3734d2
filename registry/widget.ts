import type { ReactNode } from 'react';
import type { ObjectSchema, Schema } from 'yup';
import type { Filter, Granularity, Measure, Query } from './query';
import type { HostResources } from './resources';
import type { QueryResult } from './result';
import type { Slots } from './slots';
import type { Direction, Theme } from './theme';

export type Options = Record<string, unknown>;

/** In columns of the 24-column grid, and rows of 32 px. */
export interface WidgetSize {
  w: number;
  h: number;
  minW: number;
  minH: number;
}

/** What some data looks like, for ranking the widgets that could show it. */
export interface DataShape {
  measures: number;
  groupings: number;
  /** The first grouping is by date. */
  time: boolean;
  /** Distinct values of the first grouping, and of the second. Zero without one. */
  categories: number;
  series: number;
  /** The parts make up a whole. */
  additive: boolean;
  /** The reader is to look figures up, rather than compare them. */
  exact?: boolean;
}

/** One drawn figure: a bar, a slice, a point, a cell. */
export interface Mark {
  /** The position of its measure in the result. */
  measure: number;
  /** Its categories, each with the filter that selects it. Empty for a total. */
  categories: { label: string; filter: Filter }[];
}

export type WidgetEvent =
  /** A mark was chosen, at this point of the viewport. The host filters by it, and offers its rows. */
  | { type: 'select'; mark: Mark; point: { x: number; y: number } }
  | { type: 'filter'; mark: Mark }
  | { type: 'drill'; mark: Mark }
  /** These are now the chosen values of a member. None clears it. */
  | { type: 'pick'; member: string; categories: Mark['categories'] }
  /** To a path in the app. */
  | { type: 'navigate'; to: string }
  | { type: 'changeOptions'; options: Options }
  | { type: 'changeType'; chartType: string };

export interface WidgetData {
  /** The answer to the slots' query. It is empty for a widget without slots. */
  main: QueryResult;
  /** The answers to the widget's further queries, by name. */
  [name: string]: QueryResult | undefined;
}

export interface WidgetViewProps<O = Options> {
  /** The chart's title. The host draws it, unless the widget is `frameless`. */
  title: string;
  data: WidgetData;
  options: O;
  /** The room to draw in, in pixels. */
  size: { width: number; height: number };
  theme: Theme;
  direction: Direction;
  /** What the reader has chosen among its categories: a mark, or the values of a widget that `picks`. */
  picked?: Mark['categories'];
  /** It is drawn for a file, where nobody can turn a page. The host makes room for what scrolls. */
  whole?: boolean;
  /** Those that its definition asks for, once the host has them. */
  resources?: HostResources;
  emit: (event: WidgetEvent) => void;
}

// A method's parameters are bivariant, which lets one registry hold widgets of any options.
export type WidgetView<O = Options> = { view(props: WidgetViewProps<O>): ReactNode }['view'];

/** A cell as a spreadsheet should hold it: text, an unrounded figure, or a period by its start. */
export type ExactCell =
  | string
  | { value: number | null; unit: string | null }
  | { start: string; granularity: Granularity };

export interface TextTable {
  columns: { title: string; figures?: boolean }[];
  rows: string[][];
  /** The same rows for CSV and XLSX. Without them, those files hold `data.main`. */
  exact?: ExactCell[][];
}

export interface WidgetModule<O = Options> {
  default: WidgetView<O>;
  /** "View as table", for a view that works more out than `data.main` holds. */
  tableOf?(props: WidgetViewProps<O>): TextTable;
}

export const WIDGET_GROUPS = ['Figures', 'Charts', 'Progress', 'ESG', 'Layout', 'More'] as const;
export type WidgetGroup = (typeof WIDGET_GROUPS)[number];

/** What an organisation has to show and to group by, the most telling first. */
export interface Available {
  measures: {
    title: string;
    measure: Measure;
    unit: string | null;
    /** Its indicator's standard code, such as `energy.gas`. */
    code: string | null;
    /** Some of its records have a target. */
    targeted?: boolean;
    /** The groupings that its records have values for, with how many distinct ones. */
    groupings: { member: string; values: number }[];
  }[];
  groupings: { member: string; title: string; values: number }[];
}

/** A story in a widget's `stories.ts`, which the conformance suite also draws. */
export interface Example {
  /** Left out, it is generated from the slots. */
  data?: WidgetData;
  options?: Options;
  /** The version that `options` were saved by, if it is an older one. */
  version?: number;
}

export interface WidgetDefinition<O extends Options = Options> {
  type: string;
  /** The version of the options, from 1. */
  version: number;
  title: string;
  /** One line for the palette: what this widget is good for. */
  description?: string;
  /** Its heading in the palette. Left out, that is More. */
  group?: WidgetGroup;
  size: WidgetSize;
  slots: Slots;
  options: Schema<O> & Pick<ObjectSchema<object>, 'fields'>;
  /** The view draws its own title, on no card. */
  frameless?: boolean;
  /** The view shows each row in its own unit, so the host does not split it by unit. */
  unitPerRow?: boolean;
  /** The view offers its categories as filters, so what is picked there does not narrow it. */
  picks?: boolean;
  /**
   * Left out, the view keeps the order of the categories. With `rows` it lists the rows in their
   * order, dates too. With `own` it arranges them itself, so no sorting is offered.
   */
  order?: 'rows' | 'own';
  /** One sentence on what to upload, shown while there is nothing to draw. */
  whenEmpty?: string;
  /** For a widget made for particular data: its first query, or nothing if that data is absent. */
  starter?(available: Available): Query | undefined;
  /** For a widget that takes any data: what it shows when new. Switching to it keeps the data. */
  firstQuery?(available: Available): Query | undefined;
  /** `migrations[n]` turns options of version n into those of version n + 1. */
  migrations?: Record<number, (options: Options) => Options>;
  /** Further queries by name, from the slots' query. One named `main` replaces that query. */
  queries?(query: Query, options: O): Record<string, Query>;
  /** What the view needs from the host besides figures. It must also draw without them. */
  resources?: (keyof HostResources)[];
  /** Whether there is anything to draw. Left out, that is when `data.main` has a value. */
  hasContent?(data: WidgetData): boolean;
  /** A caution that the host prints under the view. */
  footnote?(data: WidgetData): string | undefined;
  /** From 0 to 1. It only ranks suggestions. */
  suits(shape: DataShape): number;
  view(): Promise<WidgetModule<O>>;
}

export function defineWidget<O extends Options>(widget: WidgetDefinition<O>): WidgetDefinition<O> {
  if (!/^[a-z]\w*$/.test(widget.type)) {
    throw new Error(`Widget type "${widget.type}" must be one word that starts in lower case.`);
  }
  for (let version = 1; version < widget.version; version++) {
    if (!widget.migrations?.[version]) {
      throw new Error(`Widget "${widget.type}" has no migration from version ${version}.`);
    }
  }
  return widget;
}

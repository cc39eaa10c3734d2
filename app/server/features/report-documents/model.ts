// A report as it stands on paper. The DOCX and the PDF are both written from this, and from nothing else.

export interface Run {
  /** `\n` breaks the line. */
  text: string;
  bold?: boolean;
  italic?: boolean;
  underline?: boolean;
  strike?: boolean;
  shift?: 'sub' | 'super';
  link?: string;
}

/** What the items of one list share. */
export interface List {
  ordered: boolean;
  /** From 0. */
  depth: number;
}

export interface Paragraph {
  kind: 'paragraph';
  look: 'body' | 'lead' | 'quote' | 'note' | 'caption';
  runs: Run[];
  /** A later paragraph of an item has no `number`, and no marker. */
  item?: { list: List; number?: number; endsList?: boolean };
}

export type Level = 1 | 2 | 3 | 4 | 5 | 6;

export interface Heading {
  kind: 'heading';
  level: Level;
  text: string;
  /** What the contents and the index point at. */
  anchor?: string;
}

export type Tone = 'good' | 'bad' | 'neutral';

/** A figure beside last year's and the change. */
export interface Headline {
  kind: 'headline';
  cells: { label: string; text: string; tone?: Tone; share: number }[];
}

export interface Callout {
  kind: 'callout';
  label: string;
  text: string;
  isWarning: boolean;
}

export type Cell = string | { pageOf: string };

export interface Table {
  kind: 'table';
  /** Each `share` is its part of the width. With no titles, there is no row of headings. */
  columns: { title: string; figures?: boolean; share: number }[];
  rows: { cells: Cell[]; strong?: boolean }[];
}

export interface Picture {
  kind: 'picture';
  png: Buffer;
  /** In points. */
  width: number;
  height: number;
  description: string;
}

/** A line of the contents. */
export interface Entry {
  kind: 'entry';
  level: Level;
  text: string;
  anchor: string;
}

export type Block = Paragraph | Heading | Headline | Callout | Table | Picture | Entry;

export interface Model {
  title: string;
  organisation: string;
  period: string;
  logo?: Picture;
  /** What stands under the cover's title. */
  cover: Block[];
  /** Stamped on every page, the cover too. */
  stamp: string;
  /** Each starts a page. */
  chapters: Block[][];
}

/** The page that each anchor is on. */
export type Pages = ReadonlyMap<string, number>;

export function plain(text: string, look: Paragraph['look'] = 'body'): Paragraph {
  return { kind: 'paragraph', look, runs: [{ text }] };
}

export const textOf = (runs: Run[]): string => runs.map(({ text }) => text).join('');

export const hasHeadings = ({ columns }: Table): boolean => columns.some(({ title }) => title);

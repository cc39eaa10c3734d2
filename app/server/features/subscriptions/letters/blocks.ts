import type { Change } from 'tessera-esg/registry';

// What a mail says, before it is set as HTML and as plain text. All of it is plain text.

export interface Headline {
  kind: 'headline';
  title: string;
  figure: string;
  unit: string;
  change?: Pick<Change, 'direction' | 'tone'> & { text: string };
  notes: string[];
}

export interface Table {
  kind: 'table';
  title: string;
  /** The first is that of the labels. */
  columns: string[];
  /** `bar` is from 0 to 1. */
  rows: { label: string; cells: string[]; bar?: number }[];
  notes: string[];
}

export type Block = Headline | Table;

export interface Link {
  text: string;
  url: string;
}

export interface Letter {
  subject: string;
  eyebrow: string;
  title: string;
  /** Its dates, filters and so on, a line each. */
  about: string[];
  /** The sample label. */
  caution?: string;
  paragraphs: string[];
  blocks: Block[];
  open?: Link;
  footer: string;
  manage?: Link;
}

export function noteOnly(title: string, note: string): Table {
  return { kind: 'table', title, columns: [], rows: [], notes: [note] };
}

import { Refusal } from '../../platform/errors';

/** A spreadsheet with one row for each person or company, built on a template. */
export interface ListFile<Column extends string> {
  /** The template's headings. */
  columns: Record<Column, string>;
  /** What other systems call the same columns. */
  otherNames: Record<Column, string[]>;
  required: Column[];
  mostRows: number;
  tooManyRows: string;
  tooLarge(mebibytes: number): string;
}

const messages = {
  missingColumns: (headings: string[]): string =>
    `The file has no column called ${headings.join(' or ')}. Start from the template.`,
  repeatedColumn: (heading: string): string => `The file has two columns for ${heading}.`,
};

const keyOf = (heading: string): string => heading.toLowerCase().replace(/[^a-z]/g, '');

/** Where each column of the template is in the file, and the headings that are none of them. */
export function readHeadings<Column extends string>(
  { columns, otherNames, required }: ListFile<Column>,
  headings: string[],
): { positions: Map<Column, number>; ignored: string[] } {
  const keys = headings.map(keyOf);
  const positions = new Map<Column, number>();
  for (const column in columns) {
    const under = (names: string[]): number[] =>
      keys.flatMap((key, at) => (names.some((name) => keyOf(name) === key) ? [at] : []));
    const [at, another] = under([columns[column], ...otherNames[column]]);
    if (another !== undefined) throw new Refusal(messages.repeatedColumn(columns[column]));
    if (at !== undefined) positions.set(column, at);
  }
  const missing = required.filter((column) => !positions.has(column));
  if (missing.length > 0)
    throw new Refusal(messages.missingColumns(missing.map((column) => columns[column])));
  const taken = new Set(positions.values());
  return { positions, ignored: headings.filter((heading, at) => heading && !taken.has(at)) };
}

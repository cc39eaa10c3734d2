import type { Node, QueryNode } from './tree';

/** As much of a type as decides how Trino spells something. Text, flags and integers are `plain`. */
export type Kind = 'plain' | 'date' | 'decimal' | 'double' | 'list' | 'map';

/** An expression in Trino's SQL. It is safe to use as an operand. */
export interface Phrase {
  sql: string;
  kind: Kind;
  /** The columns that it reads. */
  uses: string[];
  aggregates?: boolean;
  /** Set for a text, a small whole number or null. */
  constant?: string | number | null;
}

/** A table or a query. */
export interface Relation {
  columns: Map<string, Kind>;
  /** A query with at least these columns. Leaving out the others spares Trino much planning. */
  sql(wanted: string[]): string;
}

/** What follows FROM. */
export interface Source extends Relation {
  /** The columns of each table in it that has a name. */
  tables: Map<string, string[]>;
}

/** What the expressions of one SELECT can refer to. */
export interface Context {
  column(name: string): Phrase;
  /** Makes a row for each item of a list, and gives that item. */
  unnest(list: Phrase): Phrase;
  subquery(node: QueryNode): Relation;
}

export type Translate = (node: Node) => Phrase;

/** A list is written with commas. A string is written as it is, so it must never be a user's. */
type Part = Phrase | Phrase[] | string | number;

export function phrase(kind: Kind): (words: TemplateStringsArray, ...parts: Part[]) => Phrase {
  return (words, ...parts) => {
    const inner = parts.flatMap((part) => (typeof part === 'object' ? part : []));
    const written = parts.map((part) =>
      typeof part === 'object' ? joined([part].flat(), ', ').sql : part,
    );
    return { ...joined(inner, ''), kind, sql: String.raw({ raw: words }, ...written) };
  };
}

export const plain = phrase('plain');

export function joined(phrases: Phrase[], separator: string): Phrase {
  return {
    sql: phrases.map(({ sql }) => sql).join(separator),
    kind: 'plain',
    uses: [...new Set(phrases.flatMap(({ uses }) => uses))],
    aggregates: phrases.some(({ aggregates }) => aggregates),
  };
}

const WIDEST_FIRST: Kind[] = ['map', 'list', 'date', 'double', 'decimal'];

/** The kind that values of these kinds have when they are put together. */
export function commonKind(values: { kind: Kind }[]): Kind {
  return WIDEST_FIRST.find((wide) => values.some(({ kind }) => kind === wide)) ?? 'plain';
}

export const quoted = (name: string): string => `"${name.replaceAll('"', '""')}"`;

/** Trino's strings have no escape but the doubled quote. */
export const stringOf = (text: string): string => `'${text.replaceAll("'", "''")}'`;

/** A select list, which may not be empty. */
export const listed = (items: string[]): string => items.join(', ') || '1 AS nothing';

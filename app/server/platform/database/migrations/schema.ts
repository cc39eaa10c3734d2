import type { ColumnDefinitionBuilder, CreateTableBuilder, Kysely } from 'kysely';

export type DatabaseKind = 'sqlite' | 'postgres';

/** What a migration builds with, the same on both databases. */
export interface Schema {
  db: Kysely<unknown>;
  kind: DatabaseKind;
  /** A table with an `id` that is never used twice. */
  table(name: string): CreateTableBuilder<string, string>;
  /** The same, with the `organisation_id` that its rows belong to. */
  ownedTable(name: string): CreateTableBuilder<string, string>;
  index(table: string, columns: string[]): Promise<void>;
}

type Modifier = (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder;

export const required: Modifier = (column) => column.notNull();

export function startingAt(value: number | string): Modifier {
  return (column) => column.notNull().defaultTo(value);
}

/** A required reference, whose row goes when the row it points at goes. */
export function partOf(table: string): Modifier {
  return (column) => column.notNull().references(`${table}.id`).onDelete('cascade');
}

export function schemaFor(db: Kysely<unknown>, kind: DatabaseKind): Schema {
  const table: Schema['table'] = (name) =>
    db.schema
      .createTable(name)
      .addColumn('id', 'integer', (id) =>
        kind === 'sqlite'
          ? id.primaryKey().autoIncrement()
          : id.primaryKey().generatedByDefaultAsIdentity(),
      );
  return {
    db,
    kind,
    table,
    ownedTable: (name) =>
      table(name).addColumn('organisation_id', 'integer', partOf('organisations')),
    index: (name, columns) =>
      db.schema
        .createIndex([name, ...columns].join('_'))
        .on(name)
        .columns(columns)
        .execute(),
  };
}

import type { Generated } from 'kysely';
import { EMPTY_BOOK, type Book } from '../../../contract/carbon-book';
import type { Scope } from '../../platform/database';

declare module '../../platform/database' {
  interface Tables {
    /** Every revision is kept, with the data version that it applies from. */
    carbon_books: {
      id: Generated<number>;
      organisation_id: number;
      revision: number;
      from_version: number;
      book: string;
    };
  }
}

export interface StoredBook {
  book: Book;
  /** 0 until something is decided. */
  revision: number;
}

export async function loadBook({ db, organisationId }: Scope): Promise<StoredBook> {
  const row = await db
    .selectFrom('carbon_books')
    .select(['book', 'revision'])
    .where('organisation_id', '=', organisationId)
    .orderBy('revision', 'desc')
    .limit(1)
    .executeTakeFirst();
  return row
    ? { book: JSON.parse(row.book), revision: row.revision }
    : { book: EMPTY_BOOK, revision: 0 };
}

/** In a transaction that has raised the data version, which it resolves to. */
export async function storeBook(
  { db, organisationId }: Scope,
  { book, revision }: StoredBook,
): Promise<number> {
  const { data_version } = await db
    .selectFrom('organisations')
    .select('data_version')
    .where('id', '=', organisationId)
    .executeTakeFirstOrThrow();
  await db
    .insertInto('carbon_books')
    .values({
      organisation_id: organisationId,
      revision,
      from_version: data_version,
      book: JSON.stringify(book),
    })
    .execute();
  return data_version;
}

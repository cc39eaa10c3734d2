import type { Generated } from 'kysely';
import { EMPTY_BOOK, type Book } from '../../../contract/carbon-book';
import type { Scope } from '../../platform/database';
import { keptIds } from '../catalogue';
import { afterMerges, beforeMerges, type Merges } from './merges';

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

async function loadMerges(scope: Scope): Promise<Merges> {
  return {
    indicators: await keptIds(scope, 'indicator'),
    places: await keptIds(scope, 'location'),
  };
}

async function asStored({ db, organisationId }: Scope): Promise<StoredBook> {
  const row = await db
    .selectFrom('carbon_books')
    .select(['book', 'revision'])
    .where('organisation_id', '=', organisationId)
    .orderBy('revision', 'desc')
    .limit(1)
    .executeTakeFirst();
  return { book: row ? JSON.parse(row.book) : EMPTY_BOOK, revision: row?.revision ?? 0 };
}

export async function loadBook(scope: Scope): Promise<StoredBook> {
  const { book, revision } = await asStored(scope);
  return { book: afterMerges(book, await loadMerges(scope)), revision };
}

/** In a transaction that has raised the data version, which it resolves to. */
export async function storeBook(scope: Scope, { book, revision }: StoredBook): Promise<number> {
  const { db, organisationId } = scope;
  const written = beforeMerges(book, (await asStored(scope)).book, await loadMerges(scope));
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
      book: JSON.stringify(written),
    })
    .execute();
  return data_version;
}

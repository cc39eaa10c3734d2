import type { Generated } from 'kysely';
import { EMPTY_BOOK, type Book } from '../../../contract/carbon-book';
import type { Scope } from '../../platform/database';
import { keptIds } from '../catalogue';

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

/** Under the ids in use now. A merged spelling's site serves the kept one, unless that has its own. */
async function afterMerges(scope: Scope, book: Book): Promise<Book> {
  const [indicators, places] = [
    await keptIds(scope, 'indicator'),
    await keptIds(scope, 'location'),
  ];
  const place = (id: number): number => places.get(id) ?? id;
  const sites = book.sites
    .toSorted((a, b) => Number(places.has(b.location)) - Number(places.has(a.location)))
    .map((site) => ({ ...site, location: place(site.location) }));
  return {
    ...book,
    rules: book.rules.map((one) => ({
      ...one,
      indicator: indicators.get(one.indicator) ?? one.indicator,
    })),
    sites: [...new Map(sites.map((site) => [site.location, site])).values()],
    contracts: book.contracts.map((one) => ({
      ...one,
      locations: [...new Set(one.locations.map(place))],
    })),
  };
}

export async function loadBook(scope: Scope): Promise<StoredBook> {
  const { db, organisationId } = scope;
  const row = await db
    .selectFrom('carbon_books')
    .select(['book', 'revision'])
    .where('organisation_id', '=', organisationId)
    .orderBy('revision', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (!row) return { book: EMPTY_BOOK, revision: 0 };
  return { book: await afterMerges(scope, JSON.parse(row.book)), revision: row.revision };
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

import { randomUUID } from 'node:crypto';
import type { Generated } from 'kysely';
import { inBatches, timestamp, type Scope } from '../../../platform/database';
import type { Shelf } from '../../../platform/files/shelf';
import type { Services } from '../../../platform/services';

declare module '../../../platform/database' {
  interface Tables {
    derived_files: {
      id: Generated<number>;
      organisation_id: number;
      /** A digest of all that decides its content. */
      recipe: string;
      /** On the shelf. No name is written twice. */
      name: string;
      /** For records: the same without the suppliers' marks, and their spellings as JSON. */
      source: string | null;
      suppliers: string | null;
      used_at: string;
      retired_at: string | null;
    };
  }
}

export const TABLE_NAMES = ['records', 'targets', 'treatments'] as const;
export type TableName = (typeof TABLE_NAMES)[number];

const DERIVED = 'derived';
/** A request that began before a change has this long to finish with the old files. */
const GRACE_MS = 3600_000;

export const folderOf = (organisationId: number, table?: TableName): string =>
  [DERIVED, organisationId, ...(table ? [table] : [])].join('/');

/** An organisation's derived files: those that the database lists, and the bucket has. */
export interface DerivedFiles {
  find(recipe: string): string | undefined;
  suppliersOf(source: string): Promise<string[] | undefined>;
  /** Takes the file away. Resolves to the name that is listed, which may be another server's. */
  add(table: TableName, file: string, about: About): Promise<string>;
}

interface About {
  recipe: string;
  source?: string;
  suppliers?: string[];
}

export async function derivedFilesOf(
  { db, organisationId }: Scope,
  shelf: Shelf,
): Promise<DerivedFiles> {
  const owned = db.selectFrom('derived_files').where('organisation_id', '=', organisationId);
  const rows = await owned.select(['recipe', 'name']).execute();
  // Listed second, since a file is stored before its row. A restored backup has rows without files.
  const stored = new Set(await shelf.list(folderOf(organisationId)));
  for (const lost of inBatches(rows.map(({ name }) => name).filter((name) => !stored.has(name)))) {
    await db
      .deleteFrom('derived_files')
      .where('organisation_id', '=', organisationId)
      .where('name', 'in', lost)
      .execute();
  }
  const names = new Map(
    rows.filter(({ name }) => stored.has(name)).map(({ recipe, name }) => [recipe, name]),
  );
  return {
    find: (recipe) => names.get(recipe),
    async suppliersOf(source) {
      const row = await owned
        .select('suppliers')
        .where('source', '=', source)
        .limit(1)
        .executeTakeFirst();
      return row?.suppliers ? JSON.parse(row.suppliers) : undefined;
    },
    async add(table, file, { recipe, source, suppliers }) {
      const name = `${folderOf(organisationId, table)}/${Date.now()}-${randomUUID()}.parquet`;
      await shelf.take(name, file);
      const used = { used_at: timestamp(), retired_at: null };
      const listed = await db
        .insertInto('derived_files')
        .values({
          organisation_id: organisationId,
          recipe,
          name,
          source,
          suppliers: JSON.stringify(suppliers),
          ...used,
        })
        .onConflict((same) => same.columns(['organisation_id', 'recipe']).doUpdateSet(used))
        .returning('name')
        .executeTakeFirstOrThrow();
      if (listed.name !== name) await shelf.remove(name);
      return listed.name;
    },
  };
}

/** Retires the other files, but not one that a later snapshot has used since this one `began`. */
export async function keepOnly(
  { db, organisationId }: Scope,
  names: string[],
  began: string,
): Promise<void> {
  const owned = db.updateTable('derived_files').where('organisation_id', '=', organisationId);
  for (const some of inBatches(names)) {
    await owned.set({ used_at: timestamp(), retired_at: null }).where('name', 'in', some).execute();
  }
  await owned
    .set({ retired_at: timestamp() })
    .where('used_at', '<', began)
    .where('retired_at', 'is', null)
    .execute();
}

/** Removes files that were retired a while ago, and those of a server that died before listing them. */
export async function sweepDerivedFiles(
  { db, trino }: Services,
  graceMs = GRACE_MS,
): Promise<void> {
  if (!trino) return;
  const before = Date.now() - graceMs;
  await db.deleteFrom('derived_files').where('retired_at', '<=', timestamp(-graceMs)).execute();
  const stored = await trino.shelf.list(DERIVED);
  const rows = await db.selectFrom('derived_files').select('name').execute();
  const listed = new Set(rows.map(({ name }) => name));
  for (const name of stored) {
    const written = parseInt(name.slice(name.lastIndexOf('/') + 1));
    if (!listed.has(name) && written <= before) await trino.shelf.remove(name);
  }
}

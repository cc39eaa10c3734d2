import { Migrator, sql } from 'kysely';
import { Refusal } from '../errors';
import type { Connected } from './connect';
import { migrationsFor } from './migrations';

export const MIGRATION_NAMES = Object.keys(migrationsFor('sqlite'));

/** Undefined for an empty database. */
export async function lastMigration({ db }: Connected): Promise<string | undefined> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === 'kysely_migration')) return undefined;
  const { rows } = await sql<{
    name: string | null;
  }>`select max(name) as name from kysely_migration`.execute(db);
  return rows[0]?.name ?? undefined;
}

export function refuseNewer(migration: string | undefined): void {
  if (!migration || MIGRATION_NAMES.includes(migration)) return;
  throw new Refusal(
    `This data was written by a newer Tessera (migration ${migration}), and has not been touched. Run that version or a later one.`,
  );
}

export async function migrate({ db, kind }: Connected, upTo?: string): Promise<void> {
  const migrator = new Migrator({
    db,
    provider: { getMigrations: async () => migrationsFor(kind) },
  });
  const { error } = await (upTo ? migrator.migrateTo(upTo) : migrator.migrateToLatest());
  if (error) throw error;
}

import type { Generated } from 'kysely';
import type { NamedKind } from '../../../contract/catalogue';
import { inBatches, type Scope } from '../../platform/database';
import { keptIds } from './merge-store';

declare module '../../platform/database' {
  interface Tables {
    aliases: {
      id: Generated<number>;
      organisation_id: number;
      kind: NamedKind;
      alias: string;
      target_id: number;
    };
  }
}

/** Every name that a thing of this kind has or had, exactly as written, with the id it stands for. */
export async function loadAliases(scope: Scope, kind: NamedKind): Promise<Map<string, number>> {
  const [owners, kept] = [await loadOwners(scope, kind), await keptIds(scope, kind)];
  return new Map([...owners].map(([alias, id]) => [alias, kept.get(id) ?? id]));
}

/** The same names with the ids that they would have if nothing were merged. */
export async function loadOwners(
  { db, organisationId }: Scope,
  kind: NamedKind,
): Promise<Map<string, number>> {
  const rows = await db
    .selectFrom('aliases')
    .select(['alias', 'target_id'])
    .where('organisation_id', '=', organisationId)
    .where('kind', '=', kind)
    .execute();
  return new Map(rows.map(({ alias, target_id }) => [alias, target_id]));
}

export async function addAliases(
  { db, organisationId }: Scope,
  kind: NamedKind,
  named: { id: number; name: string }[],
): Promise<void> {
  for (const batch of inBatches(named)) {
    const rows = batch.map(({ id, name }) => ({
      organisation_id: organisationId,
      kind,
      alias: name,
      target_id: id,
    }));
    await db.insertInto('aliases').values(rows).execute();
  }
}

import type { Generated } from 'kysely';
import type { PlaceKind } from '../../../contract/catalogue';
import { inBatches, type Scope } from '../../platform/database';

export type NamedKind = 'indicator' | PlaceKind;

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

/** Every name that a thing of this kind has or had, exactly as written, with its id. */
export async function loadAliases(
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

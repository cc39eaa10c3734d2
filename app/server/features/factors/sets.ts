import type { Generated } from 'kysely';
import { LRUCache } from 'lru-cache';
import { factorSetSchema, type Factor, type FactorSet } from '../../../contract/factors';
import { timestamp, type Scope } from '../../platform/database';

declare module '../../platform/database' {
  interface Tables {
    /** A set never changes once it is stored. The book says which are in use. */
    factor_sets: {
      id: Generated<number>;
      organisation_id: number;
      label: string;
      factors: string;
      file_name: string;
      created_at: string;
    };
  }
}

const parsed = new LRUCache<string, Factor[]>({ max: 40 });

export async function storeSet(
  { db, organisationId }: Scope,
  { factors, ...label }: Omit<FactorSet, 'id'>,
  fileName: string,
): Promise<number> {
  const { id } = await db
    .insertInto('factor_sets')
    .values({
      organisation_id: organisationId,
      label: JSON.stringify(label),
      factors: JSON.stringify(factors),
      file_name: fileName,
      created_at: timestamp(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

/** In the order of the ids, less any that the organisation does not have. */
export async function loadSets({ db, organisationId }: Scope, ids: number[]): Promise<FactorSet[]> {
  const sets: FactorSet[] = [];
  for (const id of ids) {
    const own = db
      .selectFrom('factor_sets')
      .where('organisation_id', '=', organisationId)
      .where('id', '=', id);
    const row = await own.select(['label', 'created_at']).executeTakeFirst();
    if (!row) continue;
    const key = `${organisationId} ${id} ${row.created_at}`;
    const factors: Factor[] =
      parsed.get(key) ??
      JSON.parse((await own.select('factors').executeTakeFirstOrThrow()).factors);
    parsed.set(key, factors);
    sets.push({ ...factorSetSchema.validateSync({ ...JSON.parse(row.label), id }), factors });
  }
  return sets;
}

/** The id of a stored set that is the same in every way, so that importing twice keeps one. */
export async function findSet(
  { db, organisationId }: Scope,
  { factors, ...label }: Omit<FactorSet, 'id'>,
): Promise<number | undefined> {
  const row = await db
    .selectFrom('factor_sets')
    .select('id')
    .where('organisation_id', '=', organisationId)
    .where('label', '=', JSON.stringify(label))
    .where('factors', '=', JSON.stringify(factors))
    .executeTakeFirst();
  return row?.id;
}

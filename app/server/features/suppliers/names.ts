import { supplierKey, supplierMessages as messages } from '../../../contract/suppliers';
import type { Scope } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import { raiseDataVersion } from '../accounts';

/**
 * By `supplierKey()` of a name in the records, the supplier that it means. A supplier gains its
 * names when it is first approved, and keeps them when it is detached.
 */
export async function loadSupplierNames({
  db,
  organisationId,
}: Scope): Promise<Map<string, number>> {
  const rows = await db
    .selectFrom('supplier_names')
    .select(['name_key', 'supplier_id'])
    .where('organisation_id', '=', organisationId)
    .execute();
  return new Map(rows.map(({ name_key, supplier_id }) => [name_key, supplier_id]));
}

export async function namesOf({ db, organisationId }: Scope, id: number): Promise<string[]> {
  const rows = await db
    .selectFrom('supplier_names')
    .select('name')
    .where((where) => where.and({ organisation_id: organisationId, supplier_id: id }))
    .orderBy('id')
    .execute();
  return rows.map(({ name }) => name);
}

export async function ownerOfName(
  { db, organisationId }: Scope,
  name: string,
): Promise<number | undefined> {
  const row = await db
    .selectFrom('supplier_names')
    .select('supplier_id')
    .where((where) => where.and({ organisation_id: organisationId, name_key: supplierKey(name) }))
    .executeTakeFirst();
  return row?.supplier_id;
}

/** A name decides whose figures a supplier sees, so it can be only one supplier's. */
export async function claimName(scope: Scope, id: number, name: string): Promise<void> {
  const owner = await ownerOfName(scope, name);
  if (owner === id) return;
  if (owner) throw new Refusal(messages.nameTaken(name), 409);
  await raiseDataVersion(scope);
  await scope.db
    .insertInto('supplier_names')
    .values({
      organisation_id: scope.organisationId,
      supplier_id: id,
      name,
      name_key: supplierKey(name),
    })
    .execute();
}

/** Makes these all of a supplier's names. The first is the one that charts show. */
export async function setNames(scope: Scope, id: number, names: string[]): Promise<void> {
  const before = await namesOf(scope, id);
  if (JSON.stringify(before) === JSON.stringify(names)) return;
  await scope.db
    .deleteFrom('supplier_names')
    .where((where) => where.and({ organisation_id: scope.organisationId, supplier_id: id }))
    .execute();
  for (const name of names) await claimName(scope, id, name);
}

import { claimName } from '../../../app/server/features/suppliers';

/** An approved supplier of the organisation, signed in. Its `supplierId` is the API's id. */
export async function addSupplier(org, name, details = {}) {
  const client = await org.addUser({ roles: ['supplier-portal-access'] });
  const { db, organisationId } = org.scope;
  const at = new Date().toISOString();
  const described = { name, email: client.email, isin: '', sector: '', region: '', website: '' };
  const row = { ...described, ...details, created_at: at, modified_at: at };
  const { id } = await db
    .insertInto('suppliers')
    .values({ ...row, account_id: client.id })
    .returning('id')
    .executeTakeFirstOrThrow();
  const dates = { invited_at: at, registered_at: at, approved_at: at };
  await db
    .insertInto('supplier_links')
    .values({
      ...row,
      ...dates,
      organisation_id: organisationId,
      supplier_id: id,
      state: 'approved',
    })
    .execute();
  await claimName(org.scope, id, name);
  return Object.assign(client, { supplierId: id });
}

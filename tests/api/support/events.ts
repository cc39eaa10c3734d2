import { eventsApi, USUAL_INDICATORS } from '../../../app/contract/events';
import { inBatches } from '../../../app/server/platform/database';

/** An event that asks for 2025's emissions. Unless `supplierIds` is given, it asks everyone. */
export async function addCollection(manager, fields = {}) {
  const body = {
    name: 'Emissions 2025',
    from: '2025-01-01',
    to: '2025-12-31',
    deadline: '2099-03-31',
    indicators: USUAL_INDICATORS,
    ...fields,
  };
  const answer = await manager(eventsApi.create, { body });
  return { ...answer, body, params: { id: answer.id } };
}

/** Approved suppliers with no account, so that thousands take no time. Gives their ids. */
export async function addUnregisteredSuppliers(
  { scope: { db, organisationId } },
  count,
  first = 1,
) {
  const at = new Date().toISOString();
  const rows = Array.from({ length: count }, (_, index) => ({
    name: `Supplier ${first + index}`,
    email: `s${first + index}@org${organisationId}.example.com`,
    ...{ isin: '', sector: '', region: '', website: '', created_at: at, modified_at: at },
  }));
  const ids = [];
  for (const batch of inBatches(rows)) {
    const added = await db.insertInto('suppliers').values(batch).returning('id').execute();
    const link = { organisation_id: organisationId, state: 'approved', approved_at: at };
    const links = batch.map((row, index) => ({ ...row, ...link, supplier_id: added[index].id }));
    await db.insertInto('supplier_links').values(links).execute();
    ids.push(...added.map(({ id }) => id));
  }
  return ids;
}

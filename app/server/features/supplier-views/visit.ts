import type { ListQuery } from '../../../contract/lists';
import { supplierViewMessages as messages } from '../../../contract/supplier-views';
import { supplierKey, supplierMessages } from '../../../contract/suppliers';
import { viewMessages, type View } from '../../../contract/views';
import { isRestricted, type Actor } from '../../platform/actor';
import { pageOf } from '../../platform/database/paging';
import { Refusal } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { stampOf, type Visit } from '../share-links';
import { approvedSupplier, loadSupplier, selectSuppliers, type Supplier } from '../suppliers';
import { findSupplierView, getOpenView } from '../views';
import { withoutOthers } from './without-others';

// A supplier reads a view as a link's reader does, but as an actor that is kept to its own figures.

async function visitAs(
  services: Services,
  actor: Actor,
  view: View | undefined,
  { supplier_id, name }: Supplier,
): Promise<Visit> {
  if (!view?.isSupplier) throw new Refusal(viewMessages.notFound, 404);
  const sharer = { ...actor, onlySupplier: supplier_id };
  const names = await actor.db
    .selectFrom('supplier_names')
    .select('name_key')
    .where((where) => where.and({ organisation_id: actor.organisationId, supplier_id }))
    .execute();
  const own = new Set([supplierKey(name), ...names.map(({ name_key }) => name_key)]);
  return {
    sharer,
    view: withoutOthers(view, (spelling) => own.has(supplierKey(spelling))),
    showing: { dateRange: view.dateRange, grouping: 'auto', filters: [], explorable: true },
    stamp: await stampOf(services, sharer, view, String(supplier_id)),
  };
}

export async function ownVisit(services: Services, actor: Actor, id: number): Promise<Visit> {
  const supplier = await approvedSupplier(actor);
  return visitAs(services, actor, await findSupplierView(actor, id), supplier);
}

function insistUnrestricted(actor: Actor): void {
  if (isRestricted(actor)) throw new Refusal(messages.restricted, 403);
}

export async function previewVisit(
  services: Services,
  actor: Actor,
  { id, supplierId }: { id: number; supplierId: number },
): Promise<Visit & { supplierName: string }> {
  insistUnrestricted(actor);
  const view = await getOpenView(actor, id);
  const supplier = await loadSupplier(actor, supplierId);
  if (supplier.state !== 'approved') throw new Refusal(supplierMessages.notFound, 404);
  return { ...(await visitAs(services, actor, view, supplier)), supplierName: supplier.name };
}

export async function listReaders(
  actor: Actor,
  query: ListQuery,
): Promise<{ items: { id: number; name: string }[]; total: number }> {
  insistUnrestricted(actor);
  const { rows, total } = await pageOf(
    selectSuppliers(actor).where('state', '=', 'approved'),
    query,
    { search: ['name'], sorts: { name: 'name' }, fallback: ['name', 'asc'] },
  );
  return { items: rows.map(({ supplier_id, name }) => ({ id: supplier_id, name })), total };
}

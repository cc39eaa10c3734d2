import { SUPPLIER_STATES, type SupplierState } from '../../../../machines/supplier-approval';
import type { ListQuery } from '../../../contract/lists';
import {
  supplierKey,
  type FoundSupplier,
  type ListedSupplier,
  type SupplierDetail,
} from '../../../contract/suppliers';
import type { Scope } from '../../platform/database';
import { pageOf } from '../../platform/database/paging';
import { namesOf } from './names';
import { detailsOf, loadProfile } from './profiles';
import { loadSupplier, selectForListing, type Supplier } from './store';

const SORTS = {
  name: 'sort_name',
  email: 'email',
  sector: 'sector',
  region: 'region',
  status: 'state',
  invitedOn: 'invited_at',
  registeredOn: 'registered_at',
  addedOn: 'approved_at',
  modifiedOn: 'modified_at',
};

function toListed(row: Supplier): ListedSupplier {
  return {
    id: row.supplier_id,
    ...detailsOf(row),
    email: row.email,
    createdOn: row.created_at,
    modifiedOn: row.modified_at,
    isAttached: row.state === 'approved',
    isActive: row.account_id !== null,
    state: row.state,
    status: SUPPLIER_STATES.indexOf(row.state),
    reason: row.reason,
    invitedOn: row.invited_at,
    registeredOn: row.registered_at,
    addedOn: row.approved_at,
  };
}

export async function listSuppliers(
  scope: Scope,
  states: SupplierState[],
  query: ListQuery,
): Promise<{ data: ListedSupplier[]; total: number }> {
  const { rows, total } = await pageOf(
    selectForListing(scope).where('state', 'in', states),
    { ...query, sort: query.sort ?? (states.length > 1 ? 'status' : 'name') },
    {
      search: ['name', 'email', 'sector', 'region', 'isin'],
      sorts: SORTS,
      filled: ['sort_name'],
      fallback: ['id', 'asc'],
    },
  );
  return { data: rows.map(toListed), total };
}

export async function findSuppliers(
  { db, organisationId }: Scope,
  { name, isActive = true, ...query }: ListQuery & { name?: string; isActive?: boolean },
): Promise<{ data: FoundSupplier[]; total: number }> {
  const findable = db
    .selectFrom('suppliers')
    .leftJoin('supplier_links', (join) =>
      join.onRef('supplier_id', '=', 'suppliers.id').on('organisation_id', '=', organisationId),
    )
    .selectAll('suppliers')
    .select('state')
    .where('is_findable', '=', 1)
    .where('account_id', isActive ? 'is not' : 'is', null);
  const { rows, total } = await pageOf(
    findable,
    { ...query, search: query.search ?? name, sort: 'name' },
    {
      search: ['suppliers.name', 'suppliers.isin', 'suppliers.sector', 'suppliers.region'],
      sorts: { name: 'suppliers.name' },
      fallback: ['suppliers.id', 'asc'],
    },
  );
  const data = rows.map((row) => ({
    id: row.id,
    ...detailsOf(row),
    email: row.email,
    createdOn: row.created_at,
    modifiedOn: row.modified_at,
    isAttached: row.state === 'approved' || row.state === 'pending_approval',
    isActive,
  }));
  return { data, total };
}

export async function describeSupplier(scope: Scope, id: number): Promise<SupplierDetail> {
  const supplier = await loadSupplier(scope, id);
  const steps = await scope.db
    .selectFrom('supplier_steps')
    .leftJoin('accounts', 'accounts.id', 'by_account_id')
    .select(['supplier_steps.id', 'event', 'reason', 'at', 'first_name', 'last_name'])
    .where((where) => where.and({ organisation_id: scope.organisationId, supplier_id: id }))
    .orderBy('supplier_steps.id', 'desc')
    .execute();
  const sharesProfile = supplier.state === 'approved' || supplier.state === 'pending_approval';
  const names = await namesOf(scope, id);
  return {
    ...toListed(supplier),
    ownName: sharesProfile ? (await loadProfile(scope.db, id)).name : '',
    otherNames: names.filter((name) => supplierKey(name) !== supplierKey(supplier.name)),
    revision: supplier.revision,
    history: steps.map(({ first_name, last_name, ...step }) => ({
      ...step,
      by: ['register', 'leave'].includes(step.event)
        ? ''
        : [first_name, last_name].join(' ').trim(),
    })),
  };
}

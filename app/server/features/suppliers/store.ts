import type { Generated, Selectable, SelectQueryBuilder } from 'kysely';
import type { SupplierEventName, SupplierState } from '../../../../machines/supplier-approval';
import { supplierMessages as messages } from '../../../contract/suppliers';
import type { Actor } from '../../platform/actor';
import type { Scope, Tables } from '../../platform/database';
import { Refusal } from '../../platform/errors';

/** A supplier as it describes itself. It belongs to the installation. */
interface ProfilesTable {
  id: Generated<number>;
  email: string;
  /** Null until it has registered. */
  account_id: number | null;
  name: Generated<string>;
  isin: Generated<string>;
  sector: Generated<string>;
  region: Generated<string>;
  website: Generated<string>;
  is_findable: Generated<number>;
  created_at: string;
  modified_at: string;
  revision: Generated<number>;
}

interface OfSupplier {
  id: Generated<number>;
  organisation_id: number;
  supplier_id: number;
}

/** A supplier as one organisation knows it, so that none reads what another typed. */
interface LinksTable extends OfSupplier {
  state: SupplierState;
  name: string;
  email: string;
  isin: string;
  sector: string;
  region: string;
  website: string;
  /** Why it was rejected. */
  reason: Generated<string>;
  invited_at: string | null;
  registered_at: string | null;
  approved_at: string | null;
  created_at: string;
  modified_at: string;
  revision: Generated<number>;
}

declare module '../../platform/database' {
  interface Tables {
    suppliers: ProfilesTable;
    supplier_links: LinksTable;
    /** What an approved supplier is called in the records. No two share a name. */
    supplier_names: OfSupplier & { name: string; name_key: string };
    supplier_steps: OfSupplier & {
      event: SupplierEventName;
      state: SupplierState;
      reason: string;
      by_account_id: number | null;
      at: string;
    };
  }
}

export type Profile = Selectable<ProfilesTable>;

/** `supplier_id` is the id that the API gives. */
export type Supplier = Selectable<LinksTable> & { account_id: number | null; sort_name: string };

export type Suppliers = SelectQueryBuilder<Tables & { known: Supplier }, 'known', Supplier>;

/** Every supplier that the organisation has dealt with, whatever its state. */
export function selectSuppliers({ db, organisationId }: Scope): Suppliers {
  const known = db
    .selectFrom('supplier_links')
    .innerJoin('suppliers', 'suppliers.id', 'supplier_id')
    .selectAll('supplier_links')
    .select(({ fn }) => [
      'account_id',
      fn<string>('lower', ['supplier_links.name']).as('sort_name'),
    ])
    .where('organisation_id', '=', organisationId);
  return db.selectFrom(known.as('known')).selectAll();
}

/** The same without a join: quick to count and to page, but slow to search by `account_id`. */
export function selectForListing({ db, organisationId }: Scope): Suppliers {
  const known = db
    .selectFrom('supplier_links')
    .selectAll()
    .select(({ fn, selectFrom }) => [
      selectFrom('suppliers')
        .select('account_id')
        .whereRef('suppliers.id', '=', 'supplier_id')
        .as('account_id'),
      fn<string>('lower', ['name']).as('sort_name'),
    ])
    .where('organisation_id', '=', organisationId);
  return db.selectFrom(known.as('known')).selectAll();
}

export function findSupplier(scope: Scope, id: number): Promise<Supplier | undefined> {
  return selectSuppliers(scope).where('supplier_id', '=', id).executeTakeFirst();
}

export async function loadSupplier(scope: Scope, id: number): Promise<Supplier> {
  const supplier = await findSupplier(scope, id);
  if (!supplier) throw new Refusal(messages.notFound, 404);
  return supplier;
}

/** The supplier who is calling, whatever its state. */
export async function callingSupplier(actor: Actor): Promise<Supplier> {
  const own = await selectSuppliers(actor)
    .where('account_id', '=', actor.accountId)
    .executeTakeFirst();
  if (!own) throw new Refusal(messages.notApproved, 403);
  return own;
}

/** The supplier who is calling, refused unless this organisation has approved it. */
export async function approvedSupplier(actor: Actor): Promise<Supplier> {
  const own = await callingSupplier(actor);
  if (own.state !== 'approved') throw new Refusal(messages.notApproved, 403);
  return own;
}

import type { SupplierDetails } from '../../../contract/supplier-entries';
import { timestamp, type Db } from '../../platform/database';
import type { Profile } from './store';

export function findProfile(
  db: Db,
  wanted: { id: number } | { email: string },
): Promise<Profile | undefined> {
  return db
    .selectFrom('suppliers')
    .selectAll()
    .where((where) => where.and(wanted))
    .executeTakeFirst();
}

export function loadProfile(db: Db, id: number): Promise<Profile> {
  return db.selectFrom('suppliers').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
}

/** The profile of an address. It is blank until the supplier registers. */
export function profileFor(db: Db, email: string): Promise<Profile> {
  const now = timestamp();
  return db
    .insertInto('suppliers')
    .values({ email, created_at: now, modified_at: now })
    .onConflict((same) => same.column('email').doUpdateSet({ email }))
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function detailsOf({
  name,
  isin,
  sector,
  region,
  website,
}: SupplierDetails): SupplierDetails {
  return { name, isin, sector, region, website };
}

/** Undefined when someone else has changed it since `profile` was read. */
export function saveProfile(
  db: Db,
  { id, revision, account_id }: Profile,
  details: SupplierDetails & { isFindable: boolean },
): Promise<Profile | undefined> {
  return db
    .updateTable('suppliers')
    .set({
      ...detailsOf(details),
      account_id,
      is_findable: Number(details.isFindable),
      modified_at: timestamp(),
      revision: revision + 1,
    })
    .where((where) => where.and({ id, revision }))
    .returningAll()
    .executeTakeFirst();
}

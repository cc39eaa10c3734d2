import type { Generated } from 'kysely';
import type { Db } from '../../platform/database';

/** A person as a single sign-on provider knows them. */
export interface Identity {
  issuer: string;
  subject: string;
}

declare module '../../platform/database' {
  interface Tables {
    identities: Identity & { id: Generated<number>; account_id: number };
  }
}

export async function accountOfIdentity(db: Db, identity: Identity): Promise<number | undefined> {
  const row = await db
    .selectFrom('identities')
    .select('account_id')
    .where((where) => where.and({ ...identity }))
    .executeTakeFirst();
  return row?.account_id;
}

export async function linkIdentity(db: Db, accountId: number, identity: Identity): Promise<void> {
  await db
    .insertInto('identities')
    .values({ ...identity, account_id: accountId })
    .execute();
}

export async function removeIdentities(db: Db, accountId: number): Promise<void> {
  await db.deleteFrom('identities').where('account_id', '=', accountId).execute();
}

import { audit } from '../../platform/audit';
import type { Db } from '../../platform/database';
import {
  acceptInvitations,
  accountOfIdentity,
  findAccount,
  linkIdentity,
  markVerified,
  organisationsOf,
  removeSecondFactor,
  setPassword,
} from '../accounts';
import { SignOnFailed } from './failure';
import type { Person } from './provider';

async function linkByEmail(db: Db, { identity, email }: Person): Promise<number> {
  if (!email) throw new SignOnFailed('unverified');
  const account = await findAccount(db, email);
  if (!account) throw new SignOnFailed('unknown');
  // An address can pass to a new colleague, who must not inherit the account.
  const other = await db
    .selectFrom('identities')
    .select('id')
    .where((where) => where.and({ account_id: account.id, issuer: identity.issuer }))
    .executeTakeFirst();
  if (other) throw new SignOnFailed('taken');
  if (!account.email_verified) {
    // Someone else may have made the account in this person's name, and chosen these.
    await setPassword(db, account.id, null);
    await removeSecondFactor(db, account.id);
    await markVerified(db, account.id);
  }
  await linkIdentity(db, account.id, identity);
  return account.id;
}

/** The account that a person signs in to. A refusal changes nothing. */
export function accountFor(outer: Db, person: Person): Promise<number> {
  return outer.transaction().execute(async (db) => {
    const known = await accountOfIdentity(db, person.identity);
    const accountId = known ?? (await linkByEmail(db, person));
    await acceptInvitations(db, accountId);
    const organisations = await organisationsOf(db, accountId);
    if (organisations.length === 0) throw new SignOnFailed('inactive');
    for (const { id: organisationId } of known ? [] : organisations) {
      const entry = { action: 'linkIdentity', subject: 'user', subjectId: accountId };
      await audit({ db, organisationId, accountId }, entry);
    }
    return accountId;
  });
}

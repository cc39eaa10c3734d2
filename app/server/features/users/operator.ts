import type { OrganisationSettings } from '../../../contract/accounts';
import { ADMIN_PERMISSIONS } from '../../../contract/permissions';
import { audit } from '../../platform/audit';
import { inTransaction, type Db } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import {
  addMember,
  createAccount,
  createOrganisation,
  findAccount,
  markVerified,
  removeIdentities,
  removeSecondFactor,
  setPassword,
} from '../accounts';
import { lockOrganisation } from './authority';
import { deleteOwn, raiseRevision, updateMember } from './store';

// What whoever runs the installation may do, with no session.

interface Password {
  password: string;
  isTemporary: boolean;
}

/** Afterwards this password is the only way in, and the operator vouches for the address. */
async function handOver(db: Db, id: number, { password, isTemporary }: Password): Promise<void> {
  await setPassword(db, id, password, { isTemporary });
  await removeSecondFactor(db, id);
  await removeIdentities(db, id);
  await markVerified(db, id);
}

/** An account keeps its own password, unless nobody has shown that the address is theirs. */
export function createWithAdmin(
  outer: Db,
  settings: OrganisationSettings,
  admin: Password & { email: string; firstName: string; lastName: string },
): Promise<{ organisationId: number; keptPassword: boolean }> {
  return outer.transaction().execute(async (db) => {
    const scope = await createOrganisation(db, settings);
    const existing = await findAccount(db, admin.email);
    const keptPassword = existing?.email_verified === 1;
    if (existing && !keptPassword) await handOver(db, existing.id, admin);
    const id = existing?.id ?? (await createAccount(db, { ...admin, isVerified: true }));
    await addMember(scope, id, { roles: ADMIN_PERMISSIONS });
    return { organisationId: scope.organisationId, keptPassword };
  });
}

async function chooseOrganisation(
  db: Db,
  accountId: number,
  wanted?: string,
): Promise<{ id: number; name: string }> {
  const all = await db
    .selectFrom('members')
    .innerJoin('organisations', 'organisations.id', 'organisation_id')
    .select(['organisations.id', 'name', 'is_sample'])
    .where('account_id', '=', accountId)
    .orderBy('organisations.id')
    .execute();
  if (all.length === 0) throw new Refusal('That account is in no organisation.');
  const [chosen, another] = all.filter(({ id, name, is_sample }) =>
    wanted ? wanted === name || wanted === String(id) : !is_sample,
  );
  if (chosen && !another) return chosen;
  const listed = all.map(({ id, name }) => `\n  ${id}  ${name}`).join('');
  throw new Refusal(`Give --organisation, with the id or name of one of the account's:${listed}`);
}

/** Makes a member an active, unrestricted admin again. Returns the organisation's name. */
export async function recoverAdmin(
  db: Db,
  { email, organisation, password }: { email: string; organisation?: string; password: string },
): Promise<string> {
  const account = await findAccount(db, email);
  if (!account) throw new Refusal(`There is no account with the address ${email}.`);
  const { id } = account;
  const chosen = await chooseOrganisation(db, id, organisation);
  await inTransaction({ db, organisationId: chosen.id }, async (scope) => {
    await lockOrganisation(scope);
    await handOver(scope.db, id, { password, isTemporary: true });
    await updateMember(scope, id, { status: 'active', roles: JSON.stringify(ADMIN_PERMISSIONS) });
    await raiseRevision(scope, id);
    await deleteOwn(scope, id, 'restrictions');
    await deleteOwn(scope, id, 'invitations');
    await audit(scope, { action: 'recover', subject: 'user', subjectId: id });
  });
  return chosen.name;
}

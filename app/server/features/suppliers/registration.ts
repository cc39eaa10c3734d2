import { httpMessages } from '../../../contract/endpoint';
import {
  registrationMessages as messages,
  type LinkRequest,
  type RegistrationOffer,
  type SupplierRegistration,
} from '../../../contract/supplier-registration';
import { inTransaction, type Db } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import { queueMail } from '../../platform/mail';
import type { Services } from '../../platform/services';
import { accountInUse, checkHolder } from '../accounts';
import { registeredLetter } from './letters';
import { changingSuppliers, takeStep } from './lifecycle';
import { refuseStaff } from './membership';
import { detailsOf, findProfile, profileFor, saveProfile } from './profiles';
import { ownerOfLink } from './registration-link';
import { selectSuppliers } from './store';
import { findToken, mailToken, type Token } from './tokens';

const BLANK = { name: '', isin: '', sector: '', region: '', website: '' };

/** Anyone can type an address, so nothing is stored about a supplier until it has read this mail. */
export async function requestToken(
  services: Services,
  { link, email }: LinkRequest,
): Promise<void> {
  const { id, name } = await ownerOfLink(services.db, link);
  const origin = services.origin();
  await inTransaction({ db: services.db, organisationId: id }, async (scope) => {
    const registered = await selectSuppliers(scope)
      .where('email', '=', email)
      .where('state', 'in', ['pending_approval', 'approved'])
      .executeTakeFirst();
    if (registered) await queueMail(scope, { to: email, ...registeredLetter(name, origin) });
    else await mailToken(scope, { organisation: name, origin }, email, 'asked');
  });
}

async function loadToken(db: Db, token: string): Promise<Token> {
  const found = await findToken(db, token);
  if (!found) throw new Refusal(messages.badToken, 404);
  return found;
}

export async function describeOffer(db: Db, secret: string): Promise<RegistrationOffer> {
  const { organisation, organisation_id, email } = await loadToken(db, secret);
  const scope = { db, organisationId: organisation_id };
  await refuseStaff(scope, email);
  const profile = await findProfile(db, { email });
  const invited = await selectSuppliers(scope).where('email', '=', email).executeTakeFirst();
  const account = await accountInUse(db, email);
  return {
    ...detailsOf((profile?.account_id ? profile : invited) ?? BLANK),
    organisation,
    email,
    firstName: account?.first_name ?? '',
    lastName: account?.last_name ?? '',
    isFindable: profile?.is_findable === 1,
    hasAccount: account !== undefined,
  };
}

export async function registerSupplier(
  services: Services,
  form: SupplierRegistration,
): Promise<{ accountId: number; organisationId: number }> {
  const { organisation, organisation_id, email } = await loadToken(services.db, form.token);
  const takeAccount = await checkHolder(services, { ...form, email });
  const sender = { organisation, origin: services.origin() };
  return changingSuppliers({ db: services.db, organisationId: organisation_id }, async (scope) => {
    // It may have been used or withdrawn while the password was checked.
    await loadToken(scope.db, form.token);
    const accountId = await takeAccount(scope.db);
    const blank = { ...(await profileFor(scope.db, email)), account_id: accountId };
    const profile = await saveProfile(scope.db, blank, form);
    if (!profile) throw new Refusal(httpMessages.stale, 409);
    await takeStep({ ...scope, accountId, by: 'supplier', sender }, profile, { type: 'register' });
    return { accountId, organisationId: scope.organisationId };
  });
}

import { ADMIN_PERMISSIONS } from '../../../contract/permissions';
import { setupForm, setupMessages, type SetupForm } from '../../../contract/setup';
import { Refusal } from '../../platform/errors';
import { queueMail } from '../../platform/mail';
import { secret, spendSecret } from '../../platform/secrets';
import type { Services } from '../../platform/services';
import { addMember, createAccount, createOrganisation, firstAccountId } from '../accounts';
import { addSampleOrganisation, hasSampleOrganisation } from '../sample';

const SETUP_TOKEN = 'setup';

/** Tessera works without its sample, and the next start takes up what this one left. */
async function loadSample(services: Services, accountId: number): Promise<void> {
  await addSampleOrganisation(services, accountId).catch((err: unknown) =>
    services.log.error({ err }, 'The sample organisation did not load. Restart to finish it.'),
  );
}

/** Creates the first organisation and its admin. Returns the admin's account id. */
export async function setUp(services: Services, token: string, form: SetupForm): Promise<number> {
  const accountId = await services.db.transaction().execute(async (db) => {
    if (await firstAccountId(db)) throw new Refusal(setupMessages.done, 403);
    if (!(await spendSecret(db, SETUP_TOKEN, token))) throw new Refusal(setupMessages.badLink, 403);
    const { name, timeZone, fiscalYearStart } = form;
    const scope = await createOrganisation(db, { name, timeZone, fiscalYearStart });
    const id = await createAccount(db, { ...form, isVerified: true });
    await addMember(scope, id, { roles: ADMIN_PERMISSIONS });
    await queueMail(scope, {
      to: form.email,
      subject: setupMessages.welcomeSubject,
      text: setupMessages.welcomeText(name),
    });
    return id;
  });
  if (form.withSample) await loadSample(services, accountId);
  return accountId;
}

/** Readies an installation at start. Returns the set-up link's token if it has no account yet. */
export async function prepareInstallation(
  services: Services,
  admin: { email?: string; password?: string },
): Promise<string | undefined> {
  const { db, config } = services;
  const existing = await firstAccountId(db);
  if (existing) {
    const wanted = config.demo || (await hasSampleOrganisation(services, existing));
    if (wanted) await loadSample(services, existing);
    return undefined;
  }
  const token = await secret(db, SETUP_TOKEN);
  if (!admin.email && !admin.password) return token;

  const form = await setupForm
    .validate({
      ...admin,
      name: 'My organisation',
      timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
      fiscalYearStart: '01-01',
      firstName: 'Admin',
      lastName: 'User',
      withSample: config.demo,
    })
    .catch((error: Error) => {
      throw new Refusal(`Check TESSERA_ADMIN_EMAIL and TESSERA_ADMIN_PASSWORD. ${error.message}`);
    });
  await setUp(services, token, form);
  return undefined;
}

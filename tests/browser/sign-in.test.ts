import { afterAll, beforeAll, expect, test } from 'vitest';
import { accountsApi } from '../../app/contract/accounts';
import { setPassword } from '../../app/server/features/accounts';
import { mailOf } from '../api/support/mail';
import { clientFor, PASSWORD, startServer } from '../api/support/server';
import { appCode, codeIn } from '../api/support/sign-in';
import { openPage } from './support/app';
import { launchBrowser } from './support/browser';
import { button } from './support/dashboard';

let server;
let browser;
beforeAll(async () => {
  [server, browser] = await Promise.all([startServer(), launchBrowser()]);
});
afterAll(() => Promise.all([browser.close(), server.stop()]));

async function visit(path, token = undefined) {
  const page = await openPage(browser, server, { token });
  await page.goto(path);
  return page;
}

async function submit(page, fields) {
  for (const [label, text] of Object.entries(fields)) {
    await page.getByLabel(label, { exact: true }).fill(text);
  }
  await page.keyboard.press('Enter');
}

test('a session that ends keeps unsaved work, and the save goes through after signing in', async () => {
  const { admin } = await server.addOrganisation();
  const page = await visit('/management/organisation', admin.token);
  await page.getByLabel('Organisation name').fill('Typed before the end');
  await admin(accountsApi.logout);
  await page.keyboard.press('Enter');
  await page.getByRole('dialog', { name: 'Your session has ended' }).waitFor();
  await submit(page, { Password: PASSWORD });
  await page.getByText('Organisation settings saved').waitFor();
  expect((await admin.actor()).organisation).toMatchObject({
    name: 'Typed before the end',
    revision: 2,
  });
});

test('a temporary password leads to choosing one, and then to where the user was going', async () => {
  const { admin } = await server.addOrganisation();
  await setPassword(server.services.db, admin.id, 'temporary', { isTemporary: true });
  const page = await visit('/user/account');
  await submit(page, { Email: admin.email, Password: 'temporary' });
  await submit(page, { 'New password': 'my own now' });
  await page.waitForURL('/user/account');
  await page.getByRole('cell', { name: 'This one' }).waitFor();
});

test('a visitor asks to join and verifies the address', async () => {
  const { scope } = await server.addOrganisation();
  await scope.db
    .updateTable('organisations')
    .set({ allows_requests: 1 })
    .where('id', '=', scope.organisationId)
    .execute();
  const page = await visit('/auth');
  await page.getByRole('link', { name: 'Ask to join' }).click();
  const typed = { 'First name': 'Sample', 'Last name': 'Asker', Email: 'asker@example.com' };
  await submit(page, { ...typed, Password: PASSWORD });
  await page.waitForURL('/auth/verify');
  await submit(page, { Code: codeIn((await mailOf(server, scope))[0]) });
  await page.getByRole('heading', { name: 'Request sent' }).waitFor();
  expect((await mailOf(server, scope))[1].subject).toBe('Sample Asker asks to join');
});

test('a user makes and revokes a token, and turns on an authenticator app', async () => {
  const { admin } = await server.addOrganisation();
  const page = await visit('/user/account', admin.token);
  await button(page, 'New token').click();
  await submit(page, { Name: 'Nightly' });
  const token = await page.getByLabel('Token', { exact: true }).inputValue();
  const status = async () =>
    (await clientFor(server.origin, token).fetch(accountsApi.userInfo)).status;
  expect(await status()).toBe(200);
  await button(page, 'Done').click();
  await button(page, 'Revoke Nightly').click();
  await button(page.getByRole('dialog'), 'Revoke').click();
  await expect.poll(status).toBe(401);

  await button(page, 'Set up').click();
  await submit(page, { Password: PASSWORD });
  const secret = await page.getByLabel('Or enter this key', { exact: true }).inputValue();
  await submit(page, { Code: appCode(secret) });
  await button(page, 'Done').click();
  await page.getByText('On, with 8 recovery codes left').waitFor();

  const fresh = await visit('/user/account');
  await submit(fresh, { Email: admin.email, Password: PASSWORD });
  await submit(fresh, { 'Authenticator code': appCode(secret, 1) });
  await fresh.waitForURL('/user/account');
});

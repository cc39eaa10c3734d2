import { readFile } from 'node:fs/promises';
import axe from 'axe-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { accountsApi } from '../../app/contract/accounts';
import { usersApi } from '../../app/contract/users';
import { PIXEL } from '../api/support/image';
import { uploadRows } from '../api/support/query';
import { change, firstSignIn, invite, placesOf } from '../api/support/users';
import { openPage, startApp } from './support/app';
import { launchBrowser } from './support/browser';
import { button } from './support/dashboard';

let app, browser, client;
beforeAll(async () => {
  [app, browser] = await Promise.all([startApp(), launchBrowser()]);
  client = await app.client();
  await uploadRows(
    client,
    ['Leeds', 'York'].map((Location) => ({ Location, Data: 1 })),
  );
});
afterAll(() => Promise.all([browser.close(), app.stop()]));

async function visit(path) {
  const page = await openPage(browser, app, { token: client.token, reducedMotion: 'reduce' });
  await page.goto(path);
  return page;
}
const field = (page, name) => page.getByLabel(name, { exact: true });
const tick = (page, name) => page.getByRole('checkbox', { name, exact: true }).press('Space');
const find = async (search) => (await client(usersApi.list, { query: { search } })).items;

async function choose(page, menu, name) {
  await button(page, menu).click();
  await page.getByRole('menuitem', { name, exact: true }).click();
}

test('an admin adds someone, sees what they will see, edits, exports and erases them', async () => {
  const page = await visit('/management/users/add-user');
  await field(page, 'First name').fill('Ada');
  await field(page, 'Last name').fill('Okafor');
  await field(page, 'Email').fill('ada@example.com');
  await page.getByRole('radio', { name: 'Temporary password' }).click();
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ runOnly: ['wcag2a'] }));
  expect(violations).toEqual([]);

  const summary = page.getByRole('region', { name: 'What this person will see' });
  await tick(page, 'Environment dashboard');
  await tick(page, 'Open the admin area');
  await summary.getByText('do nothing without').waitFor();
  await tick(page, 'Upload and change data');
  await button(page, 'Choose a location').click();
  await tick(page, 'York');
  await summary.getByText('Only records where the location is York.').waitFor();
  expect(await summary.getByRole('listitem').allTextContents()).toEqual([
    'Environment dashboard',
    'Data sets and carbon accounts',
    'Open the admin area',
    'Upload and change data',
  ]);
  await button(page, 'Add user').click();
  await page.getByRole('link', { name: 'Ada Okafor' }).click();
  const [ada] = await find('ada');
  expect(ada).toMatchObject({
    status: 'active',
    restrictions: { location: [(await placesOf(client)).York] },
  });
  expect(ada.roles).toHaveLength(4);

  await field(page, 'Job title').fill('Buyer');
  await change(client, ada, { city: 'Otley' });
  await button(page, 'Save').click();
  await button(page, 'Load their changes').click();
  await expect.poll(() => field(page, 'Town or city').inputValue()).toBe('Otley');
  await field(page, 'Job title').fill('Buyer');
  await choose(page, 'Actions', 'Deactivate');
  await button(page.getByRole('dialog'), 'Deactivate').click();
  await page.getByText('Inactive', { exact: true }).waitFor();
  await button(page, 'Save').click();
  await page.getByRole('row', { name: /Ada Okafor.*Buyer.*Inactive/ }).waitFor();

  const download = page.waitForEvent('download');
  await choose(page, 'More for Ada Okafor', 'Export their data');
  expect(JSON.parse(await readFile(await (await download).path(), 'utf8')).user.city).toBe('Otley');
  await page.getByRole('menu').waitFor({ state: 'detached' });
  await choose(page, 'More for Ada Okafor', 'Erase');
  await button(page.getByRole('dialog'), 'Erase').click();
  await page.getByText('User erased').waitFor();
  expect(await find('ada')).toEqual([]);
});

test('a restricted user is told what they see, and finds the directory', async () => {
  const restrictions = { location: Object.values(await placesOf(client)) };
  const more = { roles: ['admin-portal-access'], restrictions, password: 'temporary' };
  await invite(client, 'rae@example.com', { firstName: 'Rae', ...more });
  const { token } = await firstSignIn(app, 'rae@example.com', 'temporary');
  const page = await openPage(browser, app, { token });
  await page.goto('/');
  await choose(page, 'Profile menu', 'Directory');
  await page.getByRole('cell', { name: 'Rae Okafor' }).waitFor();
  expect(await page.getByRole('note').textContent()).toBe(
    'You see only records where the location is Leeds or York.',
  );
});

test('a new group is given to people from a file, once the preview is confirmed', async () => {
  const page = await visit('/management/users?tab=groups');
  await button(page, 'New group').click();
  await field(page, 'Name').fill('Auditors');
  await tick(page, 'Main dashboard');
  await button(page, 'Save').click();
  await page.getByRole('radio', { name: 'People' }).click();
  await button(page, 'Add from CSV').click();
  const buffer = Buffer.from(
    'email;first name;surname;groups\nnia@example.com;Nia;Jones;auditors\nx;A;B',
  );
  await page.locator('[type=file]').setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer });
  await page.getByRole('row', { name: '3 Email The email address is not valid.' }).waitFor();
  expect(await find('nia')).toEqual([]);
  await button(page, 'Invite 1 person').click();
  await page.getByRole('row', { name: /Nia Jones.*Auditors.*Invited/ }).waitFor();
});

test('a profile reaches the header and the directory', async () => {
  const page = await visit('/user/account');
  await choose(page, 'Profile menu', 'Profile');
  await field(page, 'Phone number').fill('0113 496 0000');
  await tick(page, 'Show my email, phone number, town and About in the directory');
  const photo = { name: 'me.png', mimeType: 'image/png', buffer: Buffer.from(PIXEL) };
  await page.locator('[type=file]').setInputFiles(photo);
  await page.locator('.avatar img').waitFor();
  await button(page, 'Save').click();
  await page.getByText('Changes saved').waitFor();
  expect((await client(accountsApi.userInfo)).data.user.isPublic).toBe(true);
  await page.getByRole('main').getByRole('link', { name: 'Directory' }).click();
  await page.getByRole('radio', { name: 'Cards' }).click();
  await page.getByRole('listitem').getByRole('link', { name: '0113 496 0000' }).waitFor();
  expect(new URL(page.url()).pathname).toBe('/user/card');
});

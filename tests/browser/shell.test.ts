import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { accountsApi } from '../../app/contract/accounts';
import { notificationsApi } from '../../app/contract/notifications';
import { organisationApi } from '../../app/contract/organisation';
import { notify } from '../../app/server/features/notifications';
import { openDatabase } from '../../app/server/platform/database/open';
import { PIXEL } from '../api/support/image';
import { ADMIN, navigateTo, openPage, startApp } from './support/app';
import { violationsOn } from './support/axe';
import { launchBrowser } from './support/browser';
import { button, drawn, textOf } from './support/dashboard';

let app;
let browser;
let client;
let year;
beforeAll(async () => {
  [app, browser] = await Promise.all([startApp({ demo: true }), launchBrowser()]);
  client = await app.client();
  year = Number((await client(accountsApi.userInfo)).data.user.today.slice(0, 4));
});
afterAll(() => Promise.all([browser.close(), app.stop()]));

async function visit(path, options = {}) {
  const page = await openPage(browser, app, { token: client.token, ...options });
  await page.goto(path);
  return page;
}

async function signIn(page, password = ADMIN.password) {
  await page.getByLabel('Email').fill(ADMIN.username);
  await page.getByLabel('Password').fill(password);
  await page.keyboard.press('Enter');
}

test('a visitor signs in, lands where they were going, and signs out', async () => {
  const page = await visit('/management/data-set?tab=indicators', { token: undefined });
  await page.waitForURL('/auth/login?next=%2Fmanagement%2Fdata-set%3Ftab%3Dindicators');
  await signIn(page, 'wrong');
  await page.getByRole('alert').getByText('Wrong password.').waitFor();
  await signIn(page);
  await page.waitForURL('/management/data-set?tab=indicators');
  await button(page, 'Profile menu').click();
  await page.getByRole('menuitem', { name: 'Logout' }).click();
  await page.waitForURL('/auth/login');
  expect((await page.request.get('/api/user/info')).status()).toBe(401);
});

test('next leads only inside the app, and an unknown address leads to 404', async () => {
  const page = await visit('/auth/login?next=//elsewhere.example/user/account');
  await page.waitForURL('/dashboard');
  for (const path of ['/nowhere', '/insights/reports/bookmarks/99999']) {
    await page.goto(path);
    await page.waitForURL('/404');
  }
  expect(await page.getByRole('heading').textContent()).toBe('Page not found');
});

test('--demo fills the dashboard, labelled as sample, and fetches no icon set', async () => {
  const page = await openPage(browser, app, { token: client.token });
  const scripts = [];
  page.on(
    'response',
    (response) => response.url().endsWith('.js') && scripts.push(response.text()),
  );
  await page.goto('/');
  await drawn(page);
  expect(await page.locator('.tile').count()).toBeGreaterThanOrEqual(8);
  expect(await page.locator('.tile-note').count()).toBe(0);
  expect(await page.getByRole('note').textContent()).toContain('sample data');
  expect(
    (await Promise.all(scripts)).filter(
      (code) => code.includes('AirplaneIcon') || code.includes(' as Airplane,'),
    ),
  ).toEqual([]);
});

test('a plugin could import the host modules by name, under the content policy', async () => {
  const page = await visit('/404');
  const kinds = await page.evaluate(`Promise.all([
    import('react').then((module) => typeof module.useState),
    import('react/jsx-runtime').then((module) => typeof module.jsx),
    import('yup').then((module) => typeof module.object),
    import('tessera-esg/registry').then((module) => typeof module.defineWidget),
  ])`);
  expect(kinds).toEqual(Array(4).fill('function'));
});

test('the date range is chosen by name or by months, and is kept between visits', async () => {
  const page = await visit('/dashboard');
  const selector = page.getByRole('button', { name: /^Date range/ });
  await selector.click();
  await button(page, 'Last year').click();
  await button(page, `Date range: ${year - 1}`).waitFor();
  await button(page, 'Custom').waitFor({ state: 'detached' });

  await selector.click();
  await button(page, 'Custom').click();
  const month = (end, name) =>
    button(page.getByRole('group', { name: end }), `${name} ${year - 1}`);
  await month('Start month', 'Jun').click();
  await month('End month', 'Feb').click();
  await page.getByText('The end date can not be before the start date').waitFor();
  expect(await button(page, 'Ok').isDisabled()).toBe(true);
  await month('End month', 'Aug').click();
  await button(page, 'Ok').click();
  await page.reload();
  await button(page, `Date range: Jun – Aug ${year - 1}`).click();

  await button(page, 'Custom').click();
  await button(page, 'Pick exact days').click();
  for (const day of ['12', '18'])
    await page.getByRole('gridcell', { name: day, exact: true }).click();
  await button(page, 'Ok').click();
  await button(page, `Date range: 12–18 Aug ${year - 1}`).waitFor();
});

test('on a phone the navigation is a side drawer', async () => {
  const page = await visit('/user/account', { viewport: { width: 375, height: 720 } });
  await button(page, 'Open navigation').click();
  await page.getByRole('link', { name: 'Dashboards' }).click();
  await page.waitForURL('/management/views');
  const crumbs = page.getByRole('navigation', { name: 'Breadcrumbs' });
  await expect.poll(textOf(crumbs.locator('[aria-current=page]'))).toBe('Dashboards');
});

test('the tutorial shows until it is ended, and then only when asked for', async () => {
  const page = await visit('/dashboard');
  const tutorial = page.getByRole('complementary', { name: 'Tutorial' });
  await button(tutorial, 'Next').click();
  await tutorial.getByText('Bring in your data').waitFor();
  await Promise.all([page.waitForResponse('/api/tutorial'), button(tutorial, 'Skip').click()]);
  await page.reload();
  await button(page, 'Profile menu').click();
  expect(await tutorial.count()).toBe(0);
  await page.getByRole('menuitem', { name: 'Tutorial' }).click();
  await tutorial.getByText('1 of 6').waitFor();
});

test('another path starts at the top, and another query stays where it is', async () => {
  const page = await visit('/management/data-set?tab=indicators', {
    viewport: { width: 1280, height: 300 },
  });
  await page.getByRole('table').waitFor();
  const scrolled = () => page.evaluate(() => scrollY);
  await page.evaluate(() => scrollTo(0, 40));
  await page.getByRole('radio', { name: 'Coverage' }).dispatchEvent('click');
  await page.waitForURL('/management/data-set?tab=coverage');
  expect(await scrolled()).toBe(40);
  await navigateTo(page, 'Management', 'Organisation');
  await page.getByLabel('Currency').waitFor();
  await expect.poll(scrolled).toBe(0);
});

test('the palette finds by keyboard, and the system theme follows the device', async () => {
  const page = await visit('/user/account', { preferences: { mode: 'dark' } });
  const theme = () => page.locator('html').getAttribute('data-theme');
  const box = page.getByRole('combobox', { name: 'Find anything' });
  await button(page, 'Find anything').click();
  expect(await theme()).toBe('dark');
  await box.fill('theme');
  for (const key of ['ArrowUp', 'Enter']) await box.press(key);
  await expect.poll(theme).toBe('light');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(theme).toBe('dark');

  await page.keyboard.press('Control+k');
  await page.getByRole('option', { name: 'Environment - Energy (sample)' }).waitFor();
  expect(await violationsOn(page)).toEqual([]);
  await page.keyboard.type('fleet die');
  await page.getByRole('option', { name: /^Fleet diesel/, selected: true }).waitFor();
  await page.keyboard.press('Enter');
  await page.getByRole('cell', { name: 'Fleet diesel', exact: true }).waitFor();
  expect(await page.getByRole('row').count()).toBe(2);
});

test('the inbox counts what is unread, and marks it read', async () => {
  const { organisation, id } = (await client(accountsApi.userInfo)).data.user;
  // The sample comes with notices of its own.
  await client(notificationsApi.markRead, { body: {} });
  const db = await openDatabase({ dataDir: app.dataDir });
  const scope = { db, organisationId: organisation.id };
  await notify(scope, [id], { title: 'Plain' });
  await notify(scope, [id], { title: 'Linked', link: '/management/views' });
  await db.destroy();

  const page = await visit('/user/account');
  await button(page, 'Notifications, 2 unread').click();
  await button(page, 'Mark as read: Plain').waitFor();
  expect(await violationsOn(page)).toEqual([]);
  await page.getByRole('link', { name: 'Linked' }).click();
  await page.waitForURL('/management/views');
  await button(page, 'Notifications, 1 unread').click();
  await button(page, 'Mark all as read').click();
  await button(page, 'Notifications').waitFor();
});

test('notices stand top right, five at most and none twice, for three seconds', async () => {
  const names = ['A', 'B', 'C', 'D', 'E'].map((letter) => `Annex ${letter}`);
  for (const name of names)
    await client(organisationApi.addPlace, { params: { kind: 'department' }, body: { name } });
  const page = await openPage(browser, app, { token: client.token });
  // The notices' timers are held, and run when the test says so.
  await page.addInitScript(() => {
    const start = window.setTimeout;
    window.held = [];
    window.setTimeout = (run, delay, ...rest) =>
      delay === 3000 ? -window.held.push(run) : start(run, delay, ...rest);
  });
  await page.goto('/management/organisation');
  const notices = page.locator('.notices .bp6-toast');
  const logo = { name: 'logo.png', mimeType: 'image/png', buffer: Buffer.from(PIXEL) };
  const shown = page.getByRole('banner').getByRole('img', { name: 'Sample organisation' });
  for (let time = 0; time < 2; time++) {
    await page.locator('input[type=file]').setInputFiles(logo);
    await shown.waitFor();
    await button(page, 'Remove').click();
    await shown.waitFor({ state: 'detached' });
  }
  await expect
    .poll(async () => (await notices.allInnerTexts()).sort())
    .toEqual(['Logo removed', 'Logo saved']);

  for (const name of names) {
    await button(page, `Remove ${name}`).press('Enter');
    await button(page.getByRole('dialog'), 'Remove').press('Enter');
    await button(page, `Remove ${name}`).waitFor({ state: 'detached' });
  }
  await expect
    .poll(() => notices.allInnerTexts())
    .toEqual(names.map((name) => `${name} removed`).reverse());
  const { x, y, width } = await notices.first().boundingBox();
  expect([y < 70, x + width > 1400]).toEqual([true, true]);
  await page.evaluate(() => window.held.forEach((run) => run()));
  await expect.poll(() => notices.count()).toBe(0);
});

test('maintenance covers the page, and gives it back with what was typed', async () => {
  const page = await visit('/management/organisation');
  await page.getByLabel('Currency').selectOption('EUR');
  const file = join(app.dataDir, 'maintenance');
  await writeFile(file, 'Back at noon.');
  onTestFinished(() => rm(file, { force: true }));
  await button(page, 'Save').click();
  const notice = page.getByRole('dialog', { name: 'Down for maintenance' });
  await notice.getByText('Back at noon.').waitFor();
  const arriving = await visit('/management/views');
  await arriving.getByRole('dialog').getByText('Back at noon.').waitFor();
  await rm(file);
  await notice.waitFor({ state: 'detached' });
  await button(page, 'Save').click();
  await page.getByText('Organisation settings saved').waitFor();
  expect((await client(accountsApi.userInfo)).data.user.organisation.currency).toBe('EUR');
  await arriving.getByRole('heading', { name: 'Dashboards', level: 1 }).waitFor();
});

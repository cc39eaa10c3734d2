import axe from 'axe-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { accountsApi } from '../../app/contract/accounts';
import { FULL } from '../support/full';
import { ADMIN, openPage, startApp } from './support/app';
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

const ROUTES = [
  '/dashboard',
  '/dashboard?edit',
  '/general/environment',
  '/general/social',
  '/general/governance',
  '/management/views',
  '/management/data-set',
  '/management/data-set?tab=indicators',
  '/management/data-set/upload-data-set',
  '/user/account',
  '/404',
  '/general/suppliers',
  '/insights/partner',
  '/management/carbon?tab=sites',
  '/management/carbon',
];
const LOOKS = [1440, 375].flatMap((width) =>
  ['light', 'dark'].flatMap((mode) =>
    ['ltr', 'rtl'].map((direction) => ({ width, mode, direction })),
  ),
);
const matrix = ROUTES.filter((_, at) => FULL || at % 2 === 0).flatMap((route, at) =>
  (FULL ? LOOKS : [LOOKS[(at * 3) % LOOKS.length]]).map((look) => ({
    route,
    ...look,
  })),
);

test.each(matrix)(
  '$route at $width, $mode, $direction fits the window and passes axe',
  async (look) => {
    const { route, width, ...preferences } = look;
    const page = await visit(route, { viewport: { width, height: 900 }, preferences });
    await page.getByRole('heading', { level: 1 }).waitFor({ state: 'attached' });
    await page.waitForLoadState('networkidle');
    await expect.poll(() => page.locator('[aria-busy=true], .state-loading').count()).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      width,
    );
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() =>
      window.axe.run({ runOnly: ['wcag2a', 'wcag2aa', 'wcag21aa'] }),
    );
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  },
);

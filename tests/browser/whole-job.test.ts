import { existsSync } from 'node:fs';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { FULL } from '../support/full';
import { ADMIN, openPage, startApp } from './support/app';
import { launchBrowser } from './support/browser';
import {
  button,
  centreOf,
  dragFromPanel,
  drawn,
  resize,
  restingBox,
  save,
  textOf,
  tile,
} from './support/dashboard';

let browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

async function freshApp(options = {}) {
  const app = await startApp(options);
  onTestFinished(() => app.stop());
  return { app, page: await openPage(browser, app) };
}

/** From the empty home page to a dashboard of the file, by clicks alone. Returns how many. */
async function dashboardFrom(page, file) {
  await page.evaluate(() => {
    window.clicks = 0;
    addEventListener('click', (event) => (window.clicks += Number(event.isTrusted)), true);
  });
  await page.getByRole('link', { name: 'Upload data' }).click();
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Choose a file').click();
  await (await chooser).setFiles(file);
  for (const name of ['Continue', 'Confirm', 'Build a dashboard']) await button(page, name).click();
  await drawn(page);
  return page.evaluate(() => window.clicks);
}

/** Every tile's title, place and text. */
const tiles = (page) =>
  page.locator('.tile').evaluateAll((all) =>
    all.map((each) => {
      const { x, y, width, height } = each.getBoundingClientRect();
      return { box: [x, y + scrollY, width, height], text: each.textContent };
    }),
  );

// In month m of 2024, Leeds uses 1,000 + 10m kWh and York 500.5: 12,780 and 6,006 in the year.
const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');
const SHEET = [
  'Sample meter readings;;;',
  ';;;',
  'Month;Site;Electricity (kWh);Water (m3)',
  ...MONTHS.flatMap((month, at) => [
    `${month} 2024;Leeds;${1010 + 10 * at};7`,
    `${month} 2024;York;500,5;3`,
  ]),
].join('\r\n');

test('from set-up to a saved dashboard that is the same after a restart', async () => {
  const { app, page } = await freshApp({ admin: false });
  await page.goto(app.setupLink);
  const form = {
    'First name': 'Sample',
    'Last name': 'Admin',
    Email: ADMIN.username,
    Password: ADMIN.password,
    'Organisation name': 'Sample Ltd',
  };
  for (const [label, value] of Object.entries(form))
    await page.getByLabel(label, { exact: true }).fill(value);
  await button(page, 'Create account').click();

  await dashboardFrom(page, {
    name: 'readings.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(SHEET),
  });
  expect(await tile(page, 'Electricity').textContent()).toMatch(/18,786\s*kWh/);
  expect(await tile(page, 'Water').textContent()).toMatch(/120\s*m³/);

  await button(page, 'Edit').click();
  await button(page, 'Add Table').waitFor();
  await dragFromPanel(page, 'Table', await centreOf(tile(page, 'Electricity')));
  const panel = page.getByRole('complementary');
  await panel.getByRole('radio', { name: 'Settings' }).click();
  await panel.getByLabel('Title', { exact: true }).fill('Sites');
  await panel.getByLabel('Show', { exact: true }).selectOption({ label: 'Electricity (kWh)' });
  await panel.getByLabel('Rows', { exact: true }).selectOption({ label: 'Location' });
  await expect.poll(textOf(tile(page, 'Sites'))).toMatch(/Leeds\s*12,780.*York\s*6,006.*18,786/);
  const dropped = await restingBox(tile(page, 'Sites'));
  await resize(page, 'Sites', 0, -128);
  await panel.locator('summary', { hasText: 'Card' }).click();
  await panel.getByRole('radio', { name: 'Centre' }).click();
  await save(page);
  await drawn(page);
  const saved = await tiles(page);

  await app.restart();
  await page.reload();
  await drawn(page);
  await expect.poll(() => tiles(page)).toEqual(saved);
  expect((await restingBox(tile(page, 'Sites'))).height).toBe(dropped.height - 128);
  expect(await tile(page, 'Sites').textContent()).toMatch(/Leeds\s*12,780.*York\s*6,006.*18,786/);
  const heading = tile(page, 'Sites').getByRole('heading');
  expect(await heading.evaluate((each) => getComputedStyle(each).textAlign)).toBe('center');
});

const REAL = '../shared/data/real';

test.for(
  [
    ['cambridge-gas-hourly-2022.csv', [/8,422\.8\s*kWh/]],
    [
      'toronto-energy-2021.xlsx',
      [/1,220,272,019\.2\s*kWh/, /9,070,046\.7\s*therms/, /Fire Station\s*5,827,951\.8/],
    ],
  ].slice(0, FULL ? undefined : 1),
)(
  '%s reaches its published totals within eight clicks of signing in',
  async ([name, totals], { skip }) => {
    skip(!existsSync(REAL), `The real files are not at ${REAL}.`);
    const { page } = await freshApp();
    await page.goto('/');
    await page.getByLabel('Email').fill(ADMIN.username);
    await page.getByLabel('Password').fill(ADMIN.password);
    await button(page, 'Sign in').click();
    await page.waitForURL('**/dashboard');
    expect(1 + (await dashboardFrom(page, `${REAL}/${name}`))).toBeLessThanOrEqual(8);
    for (const total of totals) expect(await page.getByRole('main').textContent()).toMatch(total);
  },
);

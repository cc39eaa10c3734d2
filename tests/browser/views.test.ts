import { readFile } from 'node:fs/promises';
import Papa from 'papaparse';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { accountsApi } from '../../app/contract/accounts';
import { viewsApi } from '../../app/contract/views';
import { uploadRows } from '../api/support/query';
import { uploadCsv } from '../api/support/upload';
import { navigateTo, openPage, startApp } from './support/app';
import { launchBrowser } from './support/browser';
import { button, chart, createView, drawn, save, textOf, tile } from './support/dashboard';

let app;
let browser;
let client;
let today;
beforeAll(async () => {
  [app, browser] = await Promise.all([startApp(), launchBrowser()]);
  client = await app.client();
  const { user } = (await client(accountsApi.userInfo)).data;
  today = user.today;
  const body = { ...user.organisation, fiscalYearStart: '04-06' };
  await client(accountsApi.updateOrganisation, { body });
  const water = { Indicator: 'Mains water', Data_Unit: 'm3', Location: 'Leeds' };
  await uploadRows(client, [
    { ...water, Date: today, Data: 731 },
    { ...water, Date: '2019-02-05', Data: 40 },
    { ...water, Date: '2019-03-05', Data: 2 },
  ]);
});
afterAll(() => Promise.all([browser.close(), app.stop()]));

async function visit(path) {
  const page = await openPage(browser, app, { token: client.token });
  await page.goto(path);
  return page;
}

const link = (scope, name) => scope.getByRole('link', { name, exact: true });
const item = (page, name) => page.getByRole('menuitem', { name, exact: true });
const selector = (page) => page.getByRole('button', { name: /^Date range/ });
const searchOf = (page) => () => Object.fromEntries(new URL(page.url()).searchParams);
const total = chart('Total', 'number', { measures: ['esg.data'] }, [0, 0, 8, 6]);

async function fromMenu(page, title, name) {
  await button(page, `More for ${title}`).click();
  await item(page, name).click();
  await item(page, name).waitFor({ state: 'detached' });
}

async function chooseDates(page, name) {
  await selector(page).click();
  await button(page, name).click();
  await button(page, 'Custom').waitFor({ state: 'detached' });
}

test('a view is made from a template by keyboard, bookmarked, and opened from its card', async () => {
  const page = await visit('/insights/reports/bookmarks');
  await page.getByText('No bookmarks yet').waitFor();
  await link(page, 'Browse dashboards').click();
  await button(page, 'New dashboard').press('Enter');
  const description = page.getByRole('textbox', { name: 'Description' });
  await description.waitFor();
  await page.getByRole('radio', { name: /^Water/ }).waitFor({ state: 'attached' });
  const keys = async (...all) => {
    for (const key of all) await page.keyboard.press(key);
  };
  await page.getByRole('radio', { name: /^Blank page/ }).focus();
  await keys(...Array(4).fill('ArrowRight'));
  await button(page, 'Bulleted list').press('Enter');
  await page.keyboard.type('Use <less> ');
  await keys('Control+b');
  await page.keyboard.type('water');
  // Tab leaves the editor, even from a list.
  await keys('Tab', 'Space', 'Enter');

  await page.getByText('Report view created').waitFor();
  await expect.poll(textOf(tile(page, 'Water use'))).toContain('731');
  const html = '<ul><li>Use &lt;less&gt; <strong>water</strong></li></ul>';
  expect(await page.locator('.view-description .rich-text').innerHTML()).toBe(html);
  const [made] = (await client(viewsApi.list, { query: { search: 'Water' } })).data.views;
  expect(made).toMatchObject({ viewTitle: 'Water', userGroups: ['Basic_Users'] });

  await button(page, 'Bookmark Water').click();
  await page.getByText('View bookmarked').waitFor();
  await navigateTo(page, 'More', 'Bookmarks');
  const card = page.getByRole('article', { name: 'Water' });
  await card.getByText('Use <less> water').waitFor();
  await card.locator('figure svg').first().waitFor();
  await link(card, 'View Full Report').click();
  await page.waitForURL(`/insights/reports/bookmarks/${made.viewId}?view=Water`);
});

test('a view is duplicated, renamed, given to suppliers, pinned and deleted', async () => {
  await createView(client, [total], { viewTitle: 'Meters' });
  const page = await visit('/management/views');
  await fromMenu(page, 'Meters', 'Duplicate');
  await fromMenu(page, 'Copy of Meters', 'Edit details');
  await page.getByLabel('Title').fill('meters');
  await page
    .getByRole('dialog')
    .getByText(/^Supplier view/)
    .click();
  await button(page, 'Save').click();
  await page.getByText('Existing report view title. Report view titles must be unique.').waitFor();
  await page.getByLabel('Title').fill('Shared');

  // What someone else saves meanwhile is kept.
  const [{ viewId: id }] = (await client(viewsApi.list, { query: { search: 'Copy' } })).data.views;
  const body = { viewTitle: 'Copy of Meters', viewDescription: '<p>Theirs</p>', revision: 1 };
  await client(viewsApi.update, { params: { id }, body });
  await button(page, 'Save').click();
  await fromMenu(page, 'Shared', 'Pin to partner section');
  await page.getByText('View pinned to partner section').waitFor();

  await navigateTo(page, 'More', 'Partner');
  const card = page.getByRole('article', { name: 'Shared' });
  await expect.poll(textOf(card)).toMatch(/Theirs.*773/);
  await link(card, 'View Full Report').click();
  await page.waitForURL(`/insights/supplier/${id}?view=Shared`);

  await fromMenu(page, 'Shared', 'Edit details');
  await page.getByLabel('Title').fill('Ours');
  await button(page, 'Save').click();
  await page.waitForURL(`/insights/supplier/${id}?view=Ours`);

  await page.context().setOffline(true);
  await fromMenu(page, 'Ours', 'Unpin from partner section');
  await page.getByText('View was not unpinned. Please try again.').waitFor();
  await page.context().setOffline(false);
  await fromMenu(page, 'Ours', 'Delete');
  await button(page, 'Delete').click();
  await page.waitForURL('/management/views');
  await link(page, 'Meters').waitFor();
  await expect.poll(() => link(page, 'Ours').count()).toBe(0);
});

test('dates and grouping live in the address, through Back, a reload and editing', async () => {
  const { path } = await createView(client, [total], { dateRange: undefined });
  const page = await visit(`${path}?dates=nonsense&by=aeon&other=kept`);
  const figure = textOf(tile(page, 'Total'));
  await expect.poll(figure).toContain('731');

  await chooseDates(page, 'YTD');
  expect(await selector(page).textContent()).toMatch(/^6\b.*Apr/);
  await selector(page).click();
  await button(page, 'Custom').click();
  const [start, end] = ['Start month', 'End month'].map((name) =>
    page.getByRole('group', { name }),
  );
  expect(await button(end, 'Later year').isDisabled()).toBe(true);
  for (const grid of [start, end]) {
    while ((await grid.locator('strong').textContent()) !== '2019') {
      await button(grid, 'Earlier year').click();
    }
    await button(grid, 'Feb 2019').click();
    expect(await button(grid, 'Earlier year').isDisabled()).toBe(true);
  }
  expect(await page.locator('.range-compared dd').allTextContents()).toEqual([
    'Feb 2019',
    'Jan 2019',
    'Feb 2018',
  ]);
  await button(page, 'Ok').click();
  await button(page, 'Ok').waitFor({ state: 'detached' });
  await selector(page).click();
  const grouping = page.getByLabel('Group dates by');
  await expect
    .poll(() => grouping.locator('option').allTextContents())
    .toEqual(['Default', 'None', 'Day', 'Week', 'Month']);
  await grouping.selectOption('Week');
  const february = { dates: '2019-02-01..2019-02-28', by: 'week', other: 'kept' };
  await expect.poll(searchOf(page)).toEqual(february);

  const colleague = await visit(page.url());
  await expect.poll(textOf(tile(colleague, 'Total'))).toMatch(/Total40/);
  await page.reload();
  await expect.poll(figure).toMatch(/Total40/);
  for (let steps = 0; steps < 3; steps++) await page.goBack();
  await expect.poll(searchOf(page)).toMatchObject({ dates: '1y' });
  await expect.poll(figure).toContain('731');

  await button(colleague, 'Edit').click();
  await colleague.locator('.react-grid-item').first().waitFor();
  await colleague.getByRole('button', { name: 'Add Separator', exact: true }).click();
  await chooseDates(colleague, 'All time');
  await save(colleague);
  expect(searchOf(colleague)()).toEqual({
    ...february,
    dates: 'all-time',
    view: expect.any(String),
  });
  await link(colleague, 'Environment').click();
  await colleague.waitForURL('/general/environment?dates=all-time');
});

test('a page with no data says what to upload, and its template fills it', async () => {
  const page = await visit('/general/suppliers');
  await page.getByText(/Upload how many suppliers are invited and registered/).waitFor();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    link(page, 'Download the template').click(),
  ]);
  const { data } = Papa.parse(await readFile(await download.path(), 'utf8'), {
    header: true,
    skipEmptyLines: true,
  });
  const figures = { 'Invited suppliers': 12, 'Registered suppliers': 9 };
  await uploadCsv(
    client,
    Papa.unparse(data.map((row) => ({ ...row, Data: figures[row.Indicator] }))),
  );

  await page.reload();
  await page.getByText('6 more widgets appear here once there is data for them.').waitFor();
  await drawn(page);
  expect(await tile(page, 'Registered suppliers').textContent()).toMatch(/suppliers9/);
  expect(await page.locator('.tile').count()).toBe(2);
});

test('an edited corporate dashboard is reset to its default, after a question', async () => {
  const shipped = await client(viewsApi.page, { params: { page: 'environment' } });
  const body = { ...shipped, viewTitle: 'Planet', viewCharts: [total] };
  await client(viewsApi.update, { params: { id: shipped.viewId }, body });
  const page = await visit('/general/environment');
  await fromMenu(page, 'Planet', 'Reset to default');
  await button(page, 'Reset').click();
  await expect.poll(textOf(tile(page, 'Water use'))).toContain('731');
  await button(page, 'More for Environment').click();
  expect(await item(page, 'Reset to default').getAttribute('aria-disabled')).toBe('true');
});

import { readFile } from 'node:fs/promises';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { catalogueApi } from '../../app/contract/catalogue';
import { dataSetsApi } from '../../app/contract/data-sets';
import { templateCsv } from '../api/support/upload';
import { openPage, startApp } from './support/app';
import { launchBrowser } from './support/browser';

const DONE = 'Your data file has been processed successfully!';
let browser, app, client;

beforeAll(async () => {
  [browser, app] = await Promise.all([launchBrowser(), startApp()]);
  client = await app.client();
});
afterAll(() => Promise.all([browser.close(), app.stop()]));

const button = (page, name) => page.getByRole('button', { name, exact: true });
const rowText = (page, name) => page.getByRole('row', { name }).first().innerText();
const listed = async (search) =>
  (await client(dataSetsApi.listDataSets, { query: { search } })).items;

async function choose(page, name, content) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Choose a file').click();
  await (await chooser).setFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(content) });
}

async function upload(name, content) {
  const page = await openPage(browser, app, { token: client.token });
  await page.goto('/management/data-set/upload-data-set');
  await choose(page, name, content);
  return page;
}

test('a reload resumes each step, and keeps what was corrected', async () => {
  const page = await upload('sites.csv', await readFile('fixtures/files/sample-sites.csv'));
  await button(page, 'Continue').waitFor();
  await page.reload();
  expect(await page.getByLabel('Use of Site').inputValue()).toBe('location');
  await page.getByLabel('Indicator for Gas (kWh)').fill('Mains gas');
  await button(page, 'Continue').click();
  expect(await rowText(page, /^Mains gas/)).toContain('120,345.75 kWh');
  expect(await rowText(page, /^Headcount/)).toMatch(/\b191\b/);

  await button(page, 'Change what Headcount means').click();
  await page.getByLabel('Figures combine by').selectOption('Average');
  await button(page, 'Save').click();
  await expect.poll(() => rowText(page, /^Headcount/)).toContain('93.5');
  await page.reload();
  expect(await rowText(page, /^Headcount/)).toContain('93.5');

  await page.goto('/management/data-set');
  await page.getByRole('link', { name: 'Resume' }).click();
  await button(page, 'Confirm').click();
  await page.getByText(DONE).waitFor();

  await page.goto('/management/data-set?tab=indicators');
  expect(await rowText(page, /^Headcount/)).toContain('Average');
  await button(page, 'Change what Headcount means').click();
  await page.getByLabel('Figures combine by').selectOption('Latest value');
  await button(page, 'Save').click();
  await page.getByText('The indicator was saved.').waitFor();
  const { items } = await client(catalogueApi.listIndicators, { query: { search: 'Headcount' } });
  expect(items).toMatchObject([{ aggregation: 'level' }]);
});

test('rejected rows show their reasons, download, and are left out only by choice', async () => {
  const good = { Date: '2024-03-01', Indicator: 'Diesel', Data: 40, Data_Unit: 'litres' };
  const bad = { ...good, Date: '2024-02-30', Data: '<b>x</b>' };
  const page = await upload('diesel.csv', templateCsv([good, bad]));
  expect(await rowText(page, /^3 Date/)).toContain('"2024-02-30" is not a date');
  expect(await rowText(page, /^3 Data/)).toContain('Data "<b>x</b>" is not a number');

  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download rejected rows' }).click();
  expect(await readFile(await (await download).path(), 'utf8')).toContain('is not a number');

  expect(await button(page, 'Confirm').isDisabled()).toBe(true);
  await page.getByText('Import the 1 accepted row and leave out the 1 rejected row').click();
  await page.getByLabel('Description (optional)').fill('Fleet');
  await button(page, 'Confirm').click();
  await page.getByText(DONE).waitFor();
  expect(await listed('diesel')).toMatchObject([{ records: 1, description: 'Fleet' }]);
});

test('a bad file says why, a doubtful date is asked about, and cancelling keeps nothing', async () => {
  const page = await upload('bill.csv', '<html><p>Sign in</p></html>');
  expect(await page.getByRole('alert').innerText()).toContain('The file is a web page');

  await choose(page, 'bill 2.csv', 'Date,Steam (GJ)\n03/04/2024,5\n');
  await page.getByText('Is the date 03/04/2024 3 April 2024 or 4 March 2024?').waitFor();
  expect(await button(page, 'Continue').isDisabled()).toBe(true);
  await page.getByText('4 March 2024', { exact: true }).click();
  await button(page, 'Continue').click();
  expect(await rowText(page, /^2 /)).toContain('4 Mar 2024');

  await button(page, 'Cancel').click();
  await button(page, 'Choose a file').waitFor();
  expect(await listed('bill')).toEqual([]);
});

test('waste with no unit is asked for one, which fills all of its columns', async () => {
  const page = await upload('bins.csv', 'Year,Recycled,Landfilled\n2022,60,45\n2023,70,20');
  const warning = page.getByText('The file gives no unit for Landfilled and Recycled.');
  await button(page, 'Continue').click();
  await warning.waitFor();

  await button(page, 'Back to columns').click();
  await page.getByLabel('Unit for Landfilled and Recycled').fill('tonnes');
  await button(page, 'Continue').click();
  await button(page, 'Confirm').waitFor();
  expect(await rowText(page, /^Recycled/)).toMatch(/130\st/);
  expect(await rowText(page, /^Landfilled/)).toMatch(/65\st/);
  expect(await warning.count()).toBe(0);
});

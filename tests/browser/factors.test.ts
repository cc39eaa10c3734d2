import { afterAll, beforeAll, expect, test } from 'vitest';
import { openPage, startApp } from './support/app';
import { launchBrowser } from './support/browser';
import { button } from './support/dashboard';

let app;
let browser;
beforeAll(async () => {
  [app, browser] = await Promise.all([startApp(), launchBrowser()]);
});
afterAll(() => Promise.all([browser.close(), app.stop()]));

test('factors are imported, typed in, found and removed', async () => {
  const page = await openPage(browser, app, { token: (await app.client()).token });
  const rowsOf = (name) => () =>
    page.getByRole('region', { name, exact: true }).locator('tbody tr').allTextContents();
  await page.goto('/management/carbon?tab=factors');

  await button(page, 'Import factors').click();
  const csv = 'Name,Unit,kg CO2e,Scope,Category\nSteel bar,t,1800,3,1\nSteel wire,t,,3,1';
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'Mill.csv', mimeType: 'text/csv', buffer: Buffer.from(csv) });
  await page.getByText('2 factors, of which 1 not published').waitFor();
  await button(page, 'Use these factors').click();
  await button(page, 'Apply').click();

  await button(page, 'Add a factor').click();
  await page.getByLabel('Name', { exact: true }).fill('Steel bought');
  await page.getByLabel('kg CO2e per unit').fill('0.75');
  await page.getByLabel('Unit', { exact: true }).fill('€');
  await page.getByLabel('Source', { exact: true }).fill('Supplier letter');
  await button(page, 'Save').click();
  await button(page, 'Apply').click();

  await page.getByRole('searchbox').fill('steel');
  await expect
    .poll(rowsOf('All factors'))
    .toEqual([
      expect.stringMatching(/^Steel bought.*0\.75per EUR$/),
      expect.stringMatching(/^Steel bar.*1,800per tonne$/),
      expect.stringMatching(/^Steel wire.*Not publishedper tonne$/),
    ]);

  await button(page, 'Remove Mill').click();
  await button(page, 'Apply').click();
  await expect.poll(rowsOf('All factors')).toEqual([expect.stringMatching(/^Steel bought/)]);
});

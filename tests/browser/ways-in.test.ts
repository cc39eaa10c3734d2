import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { STAFF } from '../api/support/staff';
import { openPage, startApp } from './support/app';
import { launchBrowser } from './support/browser';

let browser, app, token, page;

beforeAll(async () => {
  [browser, app] = await Promise.all([launchBrowser(), startApp()]);
  ({ token } = await app.client());
});
beforeEach(async () => {
  page = await openPage(browser, app, { token });
});
afterAll(() => Promise.all([browser.close(), app.stop()]));

const button = (name) => page.getByRole('button', { name, exact: true });
const rowText = (name) => page.getByRole('row', { name }).first().innerText();

test('figures typed by keyboard survive a reload, are corrected at the cell, and reach the preview', async () => {
  await page.goto('/management/data-set/upload-data-set');
  await page.getByRole('link', { name: /Type figures/ }).click();
  await page.getByLabel('Indicator, row 1').focus();
  for (const text of ['Gas', 'Leeds', 'Mar 2025', '1,200', 'kWh', 'Gas', 'lots', 'kWh']) {
    await page.keyboard.type(text);
    await page.keyboard.press('Enter');
  }
  await page.reload();
  await page.getByText('Write a number').waitFor();
  await page.getByLabel('Value, row 2').fill('34');
  await button('Preview').click();
  expect(await rowText(/^Gas/)).toContain('1,234 kWh');
});

test('an HR extract on the beta page asks for its date, and shows totals only', async () => {
  await page.goto('/beta-features/data-set/upload-data-set');
  const file = { name: 'staff.csv', mimeType: 'text/csv', buffer: Buffer.from(STAFF) };
  await page.locator('input[type=file]').setInputFiles(file);
  await page
    .getByRole('group', { name: /On which day/ })
    .getByRole('textbox')
    .fill('Mar 2025');
  expect(await page.getByRole('main').innerText()).not.toContain('Private');
  await button('Continue').click();
  expect(await rowText(/^Mean gender pay gap/)).toContain('25%');
  expect(page.url()).toContain('/beta-features/');
});

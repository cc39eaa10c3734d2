import { afterAll, beforeAll, expect, test } from 'vitest';
import { carbonApi } from '../../app/contract/carbon';
import { uploadRows } from '../api/support/query';
import { openPage, startApp } from './support/app';
import { launchBrowser } from './support/browser';
import { button } from './support/dashboard';

let app;
let browser;
beforeAll(async () => {
  [app, browser] = await Promise.all([startApp(), launchBrowser()]);
});
afterAll(() => Promise.all([browser.close(), app.stop()]));

test('a site’s share and its certificates reach the inventory', async () => {
  const client = await app.client();
  const used = { Date: '2024-06-15', Indicator: 'Electricity', Data: 100_000, Data_Unit: 'kWh' };
  await uploadRows(client, [{ ...used, Location: 'Leeds' }]);
  await client(carbonApi.acceptSuggestions, { body: { indicators: ['Electricity'] } });
  const page = await openPage(browser, app, { token: client.token });
  const tab = (name) => page.getByRole('radio', { name, exact: true }).click();
  async function apply() {
    await button(page, 'Save').click();
    await button(page, 'Apply').click();
    await expect.poll(() => page.getByRole('dialog').count()).toBe(0);
  }

  await page.goto('/management/carbon?tab=sites');
  await button(page, 'Edit Leeds').click();
  await page.getByLabel('Percentage inside the boundary').fill('50');
  await apply();

  await tab('Contracts');
  await button(page, 'Add certificates').click();
  await page.getByLabel('Name').fill('Wind');
  await page.getByLabel('First day').fill('2024-01-01');
  await page.getByLabel('Last day').fill('2024-12-31');
  await page.getByLabel('Amount').fill('10');
  await page.getByLabel('Unit').selectOption('MWh');
  await apply();
  await page.getByText('All used').waitFor();

  // 50,000 kWh, and 40,000 without a certificate, at the 0.20705 kg of 2024.
  await tab('Inventory');
  await page.getByText('Counted by share: Leeds (50%).').waitFor();
  const figures = page.getByRole('region', { name: 'Emissions', exact: true });
  await figures.getByRole('button', { name: /^Scope 2, location-based.*: 10\.35\./ }).waitFor();
  await figures.getByRole('button', { name: /^Scope 2, market-based.*: 8\.28\./ }).click();
  await page.getByRole('dialog').getByRole('cell', { name: 'Wind', exact: true }).waitFor();
});

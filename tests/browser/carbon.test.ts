import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { used } from '../api/support/carbon';
import { templateCsv, uploadCsv } from '../api/support/upload';
import { openPage, startApp } from './support/app';
import { launchBrowser } from './support/browser';
import { button, drawn, textOf, tile } from './support/dashboard';

let browser, app, client;

beforeAll(async () => {
  [browser, app] = await Promise.all([launchBrowser(), startApp()]);
  client = await app.client();
});
afterAll(() => Promise.all([browser.close(), app.stop()]));

async function preview(name, lines) {
  const page = await openPage(browser, app, { token: client.token });
  await page.goto('/management/data-set/upload-data-set');
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Choose a file').click();
  const buffer = Buffer.from(lines.join('\n'));
  await (await chooser).setFiles({ name, mimeType: 'text/csv', buffer });
  await button(page, 'Continue').click();
  return page;
}

test('a sheet of electricity, gas and diesel reaches Scope 1 and 2 with one confirmation', async () => {
  const page = await preview('energy.csv', [
    'Date,Site,Electricity kWh,Gas kWh,Diesel litres',
    '2024-11-15,Leeds,60000,110000,2500',
    '2024-11-15,York,40000,90000,1500',
    '2024-12-15,Leeds,70000,130000,3500',
    '2024-12-15,York,30000,70000,2500',
    '2025-01-15,Leeds,80000,170000,3000',
    '2025-01-15,York,20000,130000,2000',
  ]);
  const offer = tile(page, 'Emissions');
  await expect.poll(() => offer.getByRole('checkbox', { checked: true }).count()).toBe(3);
  await button(page, 'Confirm').click();
  await button(page, 'Build a dashboard').click();
  await drawn(page);

  // With the published factors of 2024, and then 2025, in kg:
  // electricity 200,000 × 0.20705 + 100,000 × 0.177   = 59,110
  // gas         400,000 × 0.1829  + 300,000 × 0.18296 = 128,048
  // diesel       10,000 × 2.51279 +   5,000 × 2.57082 = 37,982
  await expect.poll(textOf(tile(page, 'Total emissions'))).toMatch(/225\.14?\s*tCO/);
  await expect.poll(textOf(tile(page, 'Scope 1'))).toMatch(/166(\.03?)?\s*tCO/);
  await expect.poll(textOf(tile(page, 'Scope 2, location-based'))).toMatch(/59\.11?\s*tCO/);
  expect(await tile(page, 'Scope 3').count()).toBe(0);
  expect(await tile(page, 'Emissions by source').textContent()).toContain('Natural gas');
  expect(await tile(page, 'Emissions by site').textContent()).toContain('York');
});

test('a mixed column is split, and each rule shows its difference before it applies', async () => {
  const page = await preview('claims.csv', [
    'Date,Category,Distance km',
    '2024-03-14,Rail,60000',
    '2024-04-15,Rail,40000',
    '2024-04-16,Private trip,700',
  ]);
  await button(page, 'Confirm').click();
  await page.getByRole('link', { name: /Carbon › Matching/ }).click();
  await button(page, 'More for Distance').click();
  await page.getByRole('menuitem', { name: 'Split by Category' }).click();

  await button(page, 'Accept the suggestion for Rail').click();
  const review = page.getByRole('dialog', { name: 'Review the change' });
  // National rail in 2024: 100,000 km × 0.03546 kg.
  await expect.poll(textOf(review.getByRole('row', { name: /Scope 3/ }))).toMatch(/\+3\.5(5|46)/);
  await button(review, 'Apply').click();
  await tile(page, 'Rules').getByText('where Category is “Rail”').waitFor();

  await button(page, 'More for Private trip').click();
  await page.getByRole('menuitem', { name: 'Leave out' }).click();
  await page.getByLabel('Reason').fill('Not for work');
  await button(page, 'Save').click();
  await button(review, 'Back').click();
  expect(await page.getByLabel('Reason').inputValue()).toBe('Not for work');
  await button(page, 'Save').click();
  await button(review, 'Apply').click();
  await page.getByText('Everything is calculated').waitFor();
  await expect.poll(textOf(page.locator(':focus'))).toBe('Matching');
  await expect.poll(textOf(tile(page, 'Left out'))).toMatch(/700 km.*Not for work/);
});

test('accepting all suggestions leaves out those that uploaded emissions may hold', async () => {
  const own = await startApp();
  onTestFinished(() => own.stop());
  const admin = await own.client();
  const rows = [
    used('Site emissions', 9, 'tCO2e', '2024-03-15', { Location: 'Leeds' }),
    used('Electricity', 40_000, 'kWh', '2024-03-15', { Location: 'Leeds' }),
    used('Natural gas', 5000, 'kWh', '2024-03-15', { Location: 'York' }),
  ];
  await uploadCsv(admin, templateCsv(rows));
  const page = await openPage(browser, own, { token: admin.token });
  await page.goto('/management/carbon?tab=matching');
  await button(page, 'Accept the suggestion for Electricity').waitFor();
  await button(page, 'Accept 1 suggestion').click();
  await expect.poll(textOf(page.getByRole('dialog'))).toContain('Natural gas');
  expect(await page.getByRole('dialog').textContent()).not.toContain('Electricity');
});

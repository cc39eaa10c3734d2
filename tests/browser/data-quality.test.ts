import { afterAll, beforeAll, expect, test } from 'vitest';
import { totalOf } from '../api/support/query';
import { startUpload, templateCsv, uploadCsv } from '../api/support/upload';
import { openPage, startApp } from './support/app';
import { launchBrowser } from './support/browser';

let browser, app, client;
beforeAll(async () => {
  [browser, app] = await Promise.all([launchBrowser(), startApp()]);
  client = await app.client();
});
afterAll(() => Promise.all([browser.close(), app.stop()]));

const gas = (figures) =>
  templateCsv(
    Object.entries(figures).map(([month, Data]) => ({
      Date: `2024-0${month}-01`,
      Indicator: 'Gas',
      Data_Unit: 'kWh',
      Location: 'Leeds',
      Data,
    })),
  );

test('a repeated month needs a choice, shows in the coverage, and can be withdrawn', async () => {
  await uploadCsv(client, gas({ 1: 10, 2: 12, 3: 11 }), { fileName: 'q1.csv' });
  const { id } = await startUpload(client, gas({ 3: 13, 5: 12_000 }), 'spring.csv');
  const page = await openPage(browser, app, { token: client.token });
  const button = (name) => page.getByRole('button', { name, exact: true });
  const total = () => totalOf(client, { measures: ['esg.data'] });

  await page.goto(`/management/data-set/upload-data-set?id=${id}`);
  await page.getByText('This file overlaps 1 record of q1.csv').waitFor();
  await page.getByText('about 1,100 times too large').waitFor();
  await button('Correct row 3').click();
  await page.getByLabel('Correct to').fill('12');
  await page.keyboard.press('Enter');
  await page.getByRole('row', { name: /^3 Data 12000 12 / }).waitFor();
  await button('Undo the correction of Data in row 3').click();
  await page.getByText('about 1,100 times too large').waitFor();
  expect(await button('Confirm').isDisabled()).toBe(true);
  await page.getByText('Replace the older records').click();
  await button('Confirm').click();
  await button('Withdraw').waitFor();
  expect(await total()).toBe(10 + 12 + 13 + 12_000);

  await page.goto('/management/data-set?tab=coverage');
  await button('Leeds, Apr 2024, Gap').focus();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await page
    .getByRole('dialog')
    .getByRole('row', { name: /12,000 kWh.*spring.csv/ })
    .waitFor();

  await page.goto('/management/data-set');
  await page.getByText('1 record replaced by').waitFor();
  await button('More for spring.csv').click();
  await page.getByRole('menuitem', { name: 'Withdraw' }).click();
  await button('Withdraw').click();
  await page.getByRole('cell', { name: 'Withdrawn', exact: true }).waitFor();
  expect(await total()).toBe(33);
});

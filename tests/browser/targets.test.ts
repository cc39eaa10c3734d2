import { afterAll, beforeAll, expect, test } from 'vitest';
import { templateCsv, uploadCsv } from '../api/support/upload';
import { openPage, startApp } from './support/app';
import { launchBrowser } from './support/browser';
import { chart, createView, drawn, tile } from './support/dashboard';

let app;
let browser;
let client;
beforeAll(async () => {
  [app, browser] = await Promise.all([startApp(), launchBrowser()]);
  client = await app.client();
  const gas = { Indicator: 'Natural gas', Data_Unit: 'kWh' };
  const training = { Indicator: 'Training hours', Data_Unit: 'h', Location: 'North' };
  const rows = [
    { ...gas, Date: '2023-01-01', Location: 'North', Data: 150 },
    { ...gas, Date: '2024-01-01', Location: 'North', Data: 110, Target: 100 },
    { ...gas, Date: '2024-01-01', Location: 'South', Data: 400 },
    { ...training, Date: '2024-01-01', Data: 55, Target: 50 },
  ];
  await uploadCsv(client, templateCsv(rows));
});
afterAll(() => Promise.all([browser.close(), app.stop()]));

test('uploaded targets are judged row by row, each against its own records', async () => {
  const timeDimensions = [{ dimension: 'esg.date', dateRange: ['2024-01-01', '2024-12-31'] }];
  const query = { measures: ['esg.data'], dimensions: ['esg.kpi'], timeDimensions };
  const north = [{ member: 'esg.location', operator: 'equals', values: ['North'] }];
  const view = await createView(client, [
    chart('Table', 'progressTable', query, [0, 0, 12, 10]),
    chart('Bullet', 'bullet', { ...query, filters: north }, [12, 0, 12, 10]),
  ]);
  const page = await openPage(browser, app, { token: client.token });
  await page.goto(view.path);
  await drawn(page);
  expect(await tile(page, 'Table').getByRole('application').getAttribute('aria-label')).toMatch(
    /Natural gas, 110 of 100 kWh, 110%\*, Over limit/,
  );
  expect(await tile(page, 'Table').textContent()).toContain('Target met');
  await tile(page, 'Bullet').getByRole('application').press('Home');
  expect(await page.getByRole('tooltip').textContent()).toContain('Last year150 kWh');

  await tile(page, 'Table').getByRole('application').press('Home');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'See source rows' }).click();
  const rows = page.getByRole('dialog');
  await rows.getByText('North').waitFor();
  expect(await rows.textContent()).not.toContain('South');
});

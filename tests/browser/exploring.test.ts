import { afterAll, beforeAll, expect, test } from 'vitest';
import { templateCsv, uploadCsv } from '../api/support/upload';
import { openPage, startApp } from './support/app';
import { launchBrowser } from './support/browser';
import { button, cellsOf, chart, createView, drawn, textOf, tile } from './support/dashboard';

const reading = (Date, Location, Data, Indicator = 'Gas') => ({
  Indicator,
  Date,
  Location,
  Data,
  Data_Unit: 'kWh',
});

let app;
let browser;
let client;
beforeAll(async () => {
  [app, browser] = await Promise.all([startApp(), launchBrowser()]);
  client = await app.client();
  const rows = [
    reading('2023-03-01', 'North', 20),
    reading('2023-07-01', 'South', 100),
    reading('2024-01-15', 'North', 500),
    reading('2024-03-05', 'North', 7),
    reading('2024-03-20', 'North', 30),
    reading('2024-03-20', 'South', 3),
    reading('2024-01-01', 'North', 1, 'Water'),
  ];
  await uploadCsv(client, templateCsv(rows), { fileName: 'meters.csv' });
});
afterAll(() => Promise.all([browser.close(), app.stop()]));

const of = (indicator, ...dimensions) => ({
  measures: ['esg.data'],
  dimensions,
  filters: [{ member: 'esg.kpi', operator: 'equals', values: [indicator] }],
});
const number = (key, at, options = {}, query = of('Gas')) =>
  chart(key, 'number', query, [12, at * 5, 12, 5], { options });
const shows = (page, title, figure) =>
  expect.poll(textOf(tile(page, title))).toMatch(new RegExp(`^${title}${figure}\\s*kWh`));
const marks = (page) => () => tile(page, 'Bar').locator('[data-mark]').count();

async function show(charts, view = {}) {
  const { path } = await createView(client, charts, view);
  const page = await openPage(browser, app, { token: client.token });
  await page.goto(path);
  await drawn(page);
  return page;
}

async function clickMark(page, at) {
  await drawn(page);
  const { x, y, width, height } = await tile(page, 'Bar')
    .locator('[data-mark]')
    .nth(at)
    .boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
}

test('a click filters the other widgets, lives in the address, and Back undoes it', async () => {
  const page = await show([
    chart('Bar', 'bar', of('Gas', 'esg.location'), [0, 0, 12, 12]),
    number('N', 0),
    number('Deaf', 1, { filterSensitive: false }),
  ]);
  await clickMark(page, 1);
  await shows(page, 'N', 103);
  await shows(page, 'Deaf', 660);
  expect(await marks(page)()).toBe(2);

  await page.reload();
  await shows(page, 'N', 103);
  await clickMark(page, 0);
  await shows(page, 'N', 557);
  await page.goBack();
  await shows(page, 'N', 103);
  await clickMark(page, 1);
  await shows(page, 'N', 660);
});

test('a filter can be written into the address, and one that cannot be read is left out', async () => {
  const page = await show([number('N', 0)]);
  await page.goto(`${page.url()}?filter=esg.location:South&filter=%7Bbroken`);
  await shows(page, 'N', 103);
  await button(page, 'Clear filters').click();
  await shows(page, 'N', 660);
  expect(page.url()).not.toContain('filter');
});

test('drills from a year to a month to a day to the rows, with file, row and uploader', async () => {
  const page = await show([
    chart('Bar', 'bar', of('Gas', 'esg.date.year'), [0, 0, 12, 12]),
    number('N', 0, { trendEnabled: true }),
    number('Always', 1, { timeInsensitive: true }),
  ]);
  const bar = tile(page, 'Bar');
  await clickMark(page, 1);
  await shows(page, 'N', 540);
  await button(bar, 'Months').click();
  await expect.poll(textOf(bar)).toMatch(/Jan.*Feb.*Mar/);

  await clickMark(page, 1);
  await shows(page, 'N', 40);
  // Against the 20 of March 2023.
  expect(await tile(page, 'N').textContent()).toContain('100%');
  await button(bar, 'Days').click();
  await expect.poll(() => button(bar, 'Days').count()).toBe(0);
  await page.reload();

  await clickMark(page, 1);
  await shows(page, 'N', 33);
  await shows(page, 'Always', 660);
  await button(bar, 'See source rows').click();
  await expect.poll(cellsOf(page.getByRole('dialog'))).toEqual([
    ['20 Mar 2024', '30 kWh', 'Gas', 'meters.csv', '6', 'Admin User', 'North'],
    ['20 Mar 2024', '3 kWh', 'Gas', 'meters.csv', '7', 'Admin User', 'South'],
  ]);
  await page.getByRole('dialog').getByText('33 kWh · 2 records').waitFor();
  await page.keyboard.press('Escape');
  await expect
    .poll(() => page.evaluate(() => document.activeElement.ariaLabel))
    .toBe('See source rows');

  await button(bar, 'Back out one level').click();
  await shows(page, 'N', 40);
  await button(bar, 'Back out one level').click();
  await shows(page, 'N', 540);
  await button(bar, 'Stop filtering by 2024').click();
  await shows(page, 'N', 660);
});

test('a year picked outside the range is shown, and a ratio says what it cannot follow', async () => {
  const named = (name) => ({ member: 'esg.data', filters: of(name).filters });
  const page = await show(
    [
      chart('Bar', 'bar', of('Gas', 'esg.date.year'), [0, 0, 12, 12], {
        options: { timeInsensitive: true },
      }),
      number('N', 0),
      number(
        'Share',
        1,
        {},
        { measures: [{ numerator: named('Water'), denominator: named('Gas') }] },
      ),
    ],
    { dateRange: ['2024-01-01', '2024-01-31'] },
  );
  await tile(page, 'Bar').getByText('All time').waitFor();
  await page.goto(`${page.url().split('?')[0]}?filter=esg.kpi:Gas`);
  await expect.poll(textOf(tile(page, 'Share'))).toMatch(/^Share0\.2%.*Not filtered by Gas/);
  await clickMark(page, 0);
  await shows(page, 'N', 120);
});

test('an open dashboard takes in data that is confirmed elsewhere', async () => {
  const page = await show([number('N', 0, {}, of('Water'))]);
  await shows(page, 'N', 1);
  await uploadCsv(client, templateCsv([reading('2024-02-01', 'North', 8, 'Water')]));
  await shows(page, 'N', 9);
});

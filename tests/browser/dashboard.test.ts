import { afterAll, beforeAll, expect, test } from 'vitest';
import { templateCsv, uploadCsv } from '../api/support/upload';
import { openPage, startApp } from './support/app';
import { launchBrowser } from './support/browser';
import { button, cellsOf, chart, createView, drawn, textOf, tile } from './support/dashboard';

let app;
let browser;
let client;
beforeAll(async () => {
  [app, browser] = await Promise.all([startApp(), launchBrowser()]);
  client = await app.client();
  const row = (Indicator, Date, Data, Data_Unit, labels = {}) => ({
    Indicator,
    Date,
    Data,
    Data_Unit,
    ...labels,
  });
  const rows = [
    row('Gas', '2024-03-01', 700, 'kWh', { Location: 'North', Department: 'Finance' }),
    row('Gas', '2024-03-31', 40, 'kWh', { Location: 'South' }),
    row('Mixed', '2024-01-05', 1000, 'kWh'),
    row('Mixed', '2024-01-05', 2, 'MWh'),
    row('Mixed', '2024-01-05', 500, 'l'),
    ...[60, 50, -10].map((value, at) =>
      row('Net', '2024-01-05', value, 't', { Category: ['<b>x</b>', 'B', 'C'][at] }),
    ),
    row('Gappy', '2024-01-10', 10, 'kg'),
    row('Gappy', '2024-03-10', 0, 'kg'),
  ];
  await uploadCsv(client, templateCsv(rows), { fileName: 'cases.csv' });
});
afterAll(() => Promise.all([browser.close(), app.stop()]));

const of = (indicator, ...dimensions) => ({
  measures: ['esg.data'],
  dimensions,
  filters: [{ member: 'esg.kpi', operator: 'equals', values: [indicator] }],
});
const LEFT = [0, 0, 12, 12];
const RIGHT = [12, 0, 12, 12];

async function show(charts, view = {}, options = {}) {
  const { path } = await createView(client, charts, view);
  const page = await openPage(browser, app, { token: client.token, ...options });
  await page.goto(path);
  await drawn(page);
  return page;
}

test.each(['America/Los_Angeles', 'Pacific/Auckland', 'Asia/Kolkata'])(
  'Q3: the first and last of March are both in Mar 2024 for a browser in %s',
  async (timezoneId) => {
    const dateRange = ['2024-03-01', '2024-03-31'];
    const page = await show(
      [chart('T', 'table', of('Gas', 'esg.date.month'), LEFT)],
      { dateRange },
      { timezoneId },
    );
    expect((await cellsOf(tile(page, 'T'))())[0]).toEqual(['Mar 2024', '740']);
    await button(page, 'Date range: Mar 2024').waitFor();
    await button(page, 'Menu for T').click();
    await page.getByRole('menuitem', { name: 'See source rows' }).click();
    await expect.poll(textOf(page.getByRole('dialog'))).toMatch(/01 Mar 2024.*31 Mar 2024/);
  },
);

test('Q4: a month with no rows is a gap, and a zero is a zero', async () => {
  const page = await show([chart('T', 'table', of('Gappy', 'esg.date.month'), LEFT)]);
  expect((await cellsOf(tile(page, 'T'))()).slice(0, 3)).toEqual([
    ['Jan 2024', '10'],
    ['Feb 2024', '–'],
    ['Mar 2024', '0'],
  ]);
});

test('Q5: units of different kinds give no total, and split on request', async () => {
  const page = await show([chart('N', 'number', of('Mixed'), LEFT)]);
  expect(await tile(page, 'N').textContent()).toMatch(/^N\D*cannot be added together\D*$/);
  await button(page, 'Split by unit').click();
  await expect.poll(textOf(tile(page, 'N'))).toMatch(/3,000\s*kWh.*500\s*l/);
});

test('Q6: a pie with a negative offers a bar, whose labels stay plain text', async () => {
  const page = await show([chart('P', 'pie', of('Net', 'esg.category'), LEFT)]);
  expect(await tile(page, 'P').textContent()).toMatch(/negative/);
  await tile(page, 'P').getByRole('button', { name: /bar/i }).click();
  await expect.poll(() => tile(page, 'P').locator('[data-mark]').count()).toBe(3);
  expect(await tile(page, 'P').textContent()).toMatch(/<b>x<\/b>.*−10/);
});

test('Q17: a slow answer for North never replaces the later one for South', async () => {
  const page = await show([chart('N', 'number', of('Gas'), LEFT)], { filterBy: ['esg.location'] });
  const [asked, release, delivered] = [signal(), signal(), signal()];
  await page.route('**/api/query', async (route) => {
    if (!route.request().postData().includes('"North"')) return route.continue();
    const response = await route.fetch();
    asked.resolve();
    await release.promise;
    await route.fulfill({ response });
    delivered.resolve();
  });
  await page.getByRole('button', { name: 'Location All' }).click();
  const choice = (name) => page.getByRole('group', { name: 'Location' }).getByText(name);
  await choice('North').click();
  await asked.promise;
  await choice('North').click();
  await choice('South').click();
  await expect.poll(textOf(tile(page, 'N'))).toMatch(/^N40\s*kWh/);
  release.resolve();
  await delivered.promise;
  await page.evaluate(() => fetch('/healthz').then(() => new Promise(requestAnimationFrame)));
  expect(await tile(page, 'N').textContent()).toMatch(/^N40\s*kWh/);
});

test('opening a dashboard asks for each thing once, with the dates and filters of its address', async () => {
  const charts = [
    chart('N', 'number', of('Gas'), LEFT),
    chart('B', 'bar', of('Gas', 'esg.location'), RIGHT),
  ];
  const page = await show(charts, { filterBy: ['esg.location'] });
  await page.getByRole('button', { name: 'Location All' }).click();
  await page.getByRole('group', { name: 'Location' }).getByText('South').click();
  const asked = [];
  await expect.poll(textOf(tile(page, 'N'))).toMatch(/^N40\s*kWh/);
  page.on('request', (request) => asked.push(new URL(request.url()).pathname));
  await page.goto(`${page.url()}&dates=2000-01-01..2049-12-31&by=year`);
  await page.getByRole('button', { name: 'Location South' }).waitFor();
  await drawn(page);
  expect(await tile(page, 'N').textContent()).toMatch(/^N40\s*kWh/);
  const once = [/user\/info$/, /insights-views\/\d+$/, /api\/query$/];
  expect(once.map((call) => asked.filter((path) => call.test(path)).length)).toEqual([1, 1, 1]);
});

function signal() {
  let resolve;
  return { promise: new Promise((done) => (resolve = done)), resolve };
}

async function chooseLastMark(page, title) {
  await tile(page, title).getByRole('application').focus();
  for (const key of ['End', 'Enter']) await page.keyboard.press(key);
}

test('Q18: the (none) slice leads to the rows that have no value, with their file and row', async () => {
  const page = await show([chart('P', 'pie', of('Gas', 'esg.department'), LEFT)]);
  await tile(page, 'P').getByText('(none)', { exact: true }).click();
  await button(page, 'See source rows').click();
  await expect
    .poll(cellsOf(page.getByRole('dialog')))
    .toEqual([['31 Mar 2024', '40 kWh', 'Gas', 'cases.csv', '3', 'Admin User', 'South']]);
});

test('a mark chosen by keyboard filters the widgets that follow filters, and no others', async () => {
  const page = await show([
    chart('Bar', 'bar', of('Gas', 'esg.location'), LEFT),
    chart('N', 'number', of('Gas'), [12, 0, 12, 6]),
    chart('Fixed', 'number', of('Gas'), [12, 6, 12, 6], { options: { filterSensitive: false } }),
  ]);
  await chooseLastMark(page, 'Bar');
  await expect.poll(textOf(tile(page, 'N'))).toMatch(/^N40/);
  expect(await tile(page, 'Fixed').textContent()).toMatch(/^Fixed740/);
  await button(page, 'Clear filters').click();
  await expect.poll(textOf(tile(page, 'N'))).toMatch(/^N740/);
});

test('filtering by a date mark is undone by Clear filters too', async () => {
  const page = await show([
    chart('Bar', 'bar', of('Gas', 'esg.date.week'), LEFT),
    chart('N', 'number', of('Gas'), RIGHT),
  ]);
  await chooseLastMark(page, 'Bar');
  await expect.poll(textOf(tile(page, 'N'))).toMatch(/^N40/);
  await button(page, 'Clear filters').click();
  await expect.poll(textOf(tile(page, 'N'))).toMatch(/^N740/);
});

test('with nothing in the date range, a widget says which dates have data and goes there', async () => {
  const page = await show([chart('N', 'number', of('Gas'), LEFT)], {
    dateRange: ['2020-01-01', '2020-12-31'],
  });
  await button(page, 'Show Mar 2024').click();
  await expect.poll(textOf(tile(page, 'N'))).toMatch(/^N740/);
});

test('a missing widget, a newer one and a bad query each leave their neighbours alone', async () => {
  const page = await show([
    chart('Gone', 'treemap', of('Gas'), [0, 0, 12, 4]),
    chart('Newer', 'number', of('Gas'), [0, 4, 12, 4], { version: 9 }),
    chart('Bad', 'number', { measures: ['esg.nonsense'] }, [0, 8, 12, 4]),
    chart('N', 'number', of('Gas'), RIGHT),
  ]);
  const texts = await Promise.all(
    ['Gone', 'Newer', 'Bad', 'N'].map((title) => tile(page, title).textContent()),
  );
  expect(texts).toEqual(
    [/not installed/, /newer version/, /esg.nonsense/, /^N740/].map((text) =>
      expect.stringMatching(text),
    ),
  );
});

test('a corporate page hides the widgets that have no records, and says so', async () => {
  const page = await openPage(browser, app, {
    token: client.token,
    preferences: { range: 'All time' },
  });
  await page.goto('/general/environment');
  await page.getByText(/more widgets appear here once there is data/).waitFor();
  await drawn(page);
  expect(await page.locator('.tile-note').allTextContents()).toEqual([]);
  expect(await tile(page, 'Energy use by location').textContent()).toMatch(/North.*South.*700.*40/);
  await page.goto('/general/governance');
  await page.getByText('None of your data belongs on this page yet').waitFor();
});

test("all of a dashboard's queries travel in one request", async () => {
  const { path } = await createView(client, [
    chart('N', 'number', of('Gas'), LEFT),
    chart('B', 'bar', of('Gas', 'esg.location'), RIGHT),
  ]);
  const page = await openPage(browser, app, { token: client.token });
  const batches = [];
  page.on(
    'request',
    (request) =>
      request.url().endsWith('/api/query') && batches.push(request.postDataJSON().queries.length),
  );
  await page.goto(path);
  await drawn(page);
  expect(batches).toEqual([3]);
});

import { afterAll, beforeAll, expect, test } from 'vitest';
import { PIXEL } from '../api/support/image';
import { templateCsv, uploadCsv } from '../api/support/upload';
import { openPage, startApp } from './support/app';
import { launchBrowser } from './support/browser';
import { button, chart, createView, drawn, save, textOf, tile } from './support/dashboard';

let app;
let browser;
let client;
beforeAll(async () => {
  [app, browser] = await Promise.all([startApp(), launchBrowser()]);
  client = await app.client();
  const row = (Indicator, Date, Location, Data, rest) => ({
    Indicator,
    Date,
    Location,
    Data,
    ...rest,
  });
  const kWh = { Data_Unit: 'kWh' };
  const bought = (Supplier) => ({ Data_Unit: 'tCO2e', Supplier });
  const rows = [
    row('Gas', '2024-01-05', 'North', 700, kWh),
    row('Gas', '2024-01-05', '50%_off', 40, kWh),
    row('Gas', '2025-01-05', 'North', 260, {
      ...kWh,
      Comparison_Data: 300,
      Comparison_Data_Set: 'Peers',
    }),
    row('Steam', '2024-01-05', 'North', 1, kWh),
    row('Steam', '2024-01-05', '50%_off', 9, kWh),
    row('Satisfaction score', '2024-01-05', 'North', 2),
    row('Satisfaction score', '2024-02-05', 'North', 4),
    row('Satisfaction score', '2025-01-05', 'North', 9),
    row('EPC rating', '2020-06-01', 'North', 140),
    row('EPC rating', '2023-06-01', 'North', 100),
    row('EPC rating', '2023-06-20', 'North', 80),
    row('EPC rating', '2012-06-01', 'South', 20),
    row('Goods', '2023-03-01', 'North', 5, bought('Lapsed')),
    row('Goods', '2024-03-01', 'North', 30, bought('Large')),
    row('Goods', '2024-03-01', 'North', 10, bought('Small')),
    row('Goods', '2025-03-01', 'North', 7, bought('Later')),
  ];
  await uploadCsv(client, templateCsv(rows));
});
afterAll(() => Promise.all([browser.close(), app.stop()]));

const of = (indicator, ...dimensions) => ({
  measures: ['esg.data'],
  dimensions,
  filters: [{ member: 'esg.kpi', operator: 'equals', values: [indicator] }],
});
const place = (at) => [(at % 3) * 8, Math.floor(at / 3) * 12, 8, 12];
const figure = (page, title) => textOf(tile(page, title).locator('.widget-number button'));
const rowsIn = (scope) => () =>
  scope
    .getByRole('row')
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent)));

async function show(sketches, view = {}) {
  const charts = sketches.map(([title, type, query, options = {}], at) =>
    chart(title, type, query, place(at), { options }),
  );
  const { path, stored } = await createView(client, charts, view);
  const page = await openPage(browser, app, { token: client.token });
  const scripts = [];
  page.on(
    'response',
    (response) => response.url().endsWith('.js') && scripts.push(response.text()),
  );
  await page.goto(path);
  if (charts.length > 0) await drawn(page);
  return { page, stored, scripts };
}

async function add(page, name) {
  await page.getByRole('radio', { name: 'Widgets' }).click();
  await button(page, `Add ${name}`).click();
}

test('Q16: a filter widget narrows the dashboard by plain text, and keeps its other choices', async () => {
  const { page } = await show([
    ['Site', 'filter', { dimensions: ['esg.location'] }],
    ['Gas', 'number', of('Gas')],
  ]);
  const filter = tile(page, 'Site');
  await filter.getByRole('searchbox').fill('%_');
  await filter.getByRole('checkbox').check();
  await expect.poll(figure(page, 'Gas')).toBe('40 kWh');
  await filter.getByRole('searchbox').fill('');
  await filter.getByLabel('North').check();
  await expect.poll(figure(page, 'Gas')).toBe('1,000 kWh');
  await button(page, 'Clear filters').click();
  await expect.poll(() => filter.getByLabel('All').isChecked()).toBe(true);
});

test('a tagged filter narrows only the widgets that listen, and shows in the filter bar', async () => {
  const { page } = await show([
    ['Site', 'filter', { dimensions: ['esg.location'] }, { parentTag: 'Sites', look: 'chips' }],
    ['Listens', 'number', of('Gas'), { childTag: 'sites' }],
    ['Elsewhere', 'number', of('Gas'), { childTag: 'teams' }],
    ['Untagged', 'number', of('Gas')],
  ]);
  await tile(page, 'Site').getByLabel('North').check();
  await expect.poll(figure(page, 'Listens')).toBe('960 kWh');
  await drawn(page);
  expect([await figure(page, 'Elsewhere')(), await figure(page, 'Untagged')()]).toEqual([
    '1,000 kWh',
    '1,000 kWh',
  ]);
  await button(page, 'Remove filter sites: North').click();
  await expect.poll(figure(page, 'Listens')).toBe('1,000 kWh');
});

test('a value has one colour in charts that rank it differently', async () => {
  const { page } = await show([
    ['Gas', 'pie', of('Gas', 'esg.location')],
    ['Steam', 'donut', of('Steam', 'esg.location')],
  ]);
  const fills = (title) =>
    tile(page, title)
      .locator('[data-mark]')
      .evaluateAll((all) => all.map((one) => one.getAttribute('fill')));
  const [north, other] = await fills('Gas');
  expect(north).not.toBe(other);
  expect(await fills('Steam')).toEqual([other, north]);
});

test('a chart can be read as a table, in its chosen unit, and a figure there leads to its rows', async () => {
  const { page } = await show([['Gas', 'pie', of('Gas', 'esg.location'), { unit: 'MWh' }]]);
  await button(page, 'Menu for Gas').click();
  await page.getByRole('menuitem', { name: 'View as table' }).click();
  const dialog = page.getByRole('dialog', { name: 'Gas' });
  await expect.poll(rowsIn(dialog)).toEqual([
    ['Location', 'ValueMWh'],
    ['North', '0.96'],
    ['50%_off', '0.04'],
    ['Total', '1.00'],
  ]);
  await button(dialog, '0.96').click();
  await page.getByText('2 records').waitFor();
});

test("a pivot's total of averages is the average of the records", async () => {
  const query = of('Satisfaction score', 'esg.location', 'esg.date.year');
  const { page } = await show([['Scores', 'table', query, { pivot: true }]]);
  // (2 + 4 + 9) / 3, where the cells would give 6 or 12.
  await expect.poll(rowsIn(tile(page, 'Scores'))).toEqual([
    ['Location', '2024', '2025', 'Overall'],
    ['North', '3', '9', '5'],
    ['Overall', '3', '9', '5'],
  ]);
});

test('the card takes its title colour, subtitle, note, padding and height', async () => {
  const options = {
    titleColor: '#b8552f',
    shortDescription: 'Both sites',
    description: '<b>Billed</b> figures',
    paddingOverrides: { left: 50 },
    chartHeight: 150,
  };
  const { page } = await show([
    ['Dressed', 'bar', of('Steam', 'esg.location'), options],
    ['Plain', 'bar', of('Steam', 'esg.location')],
  ]);
  const [card, drawing] = await Promise.all(
    [tile(page, 'Dressed'), tile(page, 'Dressed').getByRole('application')].map((one) =>
      one.boundingBox(),
    ),
  );
  expect([drawing.x - card.x, drawing.height]).toEqual([51, 150]);
  const colorOf = (title) =>
    tile(page, title)
      .locator('h2')
      .evaluate((h2) => getComputedStyle(h2).color);
  expect(await colorOf('Dressed')).not.toBe(await colorOf('Plain'));
  await tile(page, 'Dressed').getByText('Both sites').waitFor();
  await button(page, 'About Dressed').click();
  await page.getByText('<b>Billed</b> figures').waitFor();
});

test('a dashboard loads the kit, and the code of its own widgets only', async () => {
  const { scripts } = await show([['Gas', 'number', of('Gas')]]);
  const code = (await Promise.all(scripts)).join();
  expect(code).toContain('widget-number');
  expect(code).not.toMatch(/widget-(table|filter|goals|illustration|briefing-rows)|js-plotly/);
});

test('the ESG widgets find their data when dropped', async () => {
  const { page } = await show([], { dateRange: ['2024-01-01', '2024-12-31'] });
  await button(page, 'Edit').click();
  for (const name of ['Building ratings', 'Supplier emissions', 'Ways to cut emissions'])
    await add(page, name);
  await save(page);
  await drawn(page);
  const rows = (title) => tile(page, title).locator('li > button').allTextContents();
  expect(await rows('Building ratings')).toEqual([
    expect.stringMatching(/^DNorth Rated 80 · 20 Jun 2023.*5 points to C/),
    'ASouth Rated 20 · 01 Jun 2012 · ExpiredTop band',
  ]);
  expect(await rows('Supplier emissions')).toEqual(['Large30 tCO2e75%', 'Small10 tCO2e25%']);
  // One that first reports in 2025 was not missing in 2024.
  expect(await tile(page, 'Supplier emissions').locator('section li').allTextContents()).toEqual([
    'Lapsed',
  ]);
  expect(await rows('Ways to cut emissions')).toEqual([
    expect.stringContaining('≈ 2 tCO2eGoods, 40 tCO2e'),
  ]);
});

test('an indicator is mapped to a goal, an image is uploaded and a link is aimed', async () => {
  const target = await createView(client, [], { viewTitle: 'Elsewhere' });
  const { page } = await show([]);
  await button(page, 'Edit').click();
  await add(page, 'UN goals');
  await page.getByLabel('Indicators for each goal').selectOption('17');
  await button(page, 'Add an indicator').click();
  await page.getByLabel('Indicators', { exact: true }).selectOption({ label: 'Steam (kWh)' });

  await add(page, 'Illustration');
  await page.getByRole('radio', { name: 'My image' }).click();
  const choose = (buffer) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name: 'roof.png', mimeType: 'image/png', buffer });
  await choose(Buffer.from('not a picture'));
  await page.getByText('Only jpg, jpeg, png will be accepted').waitFor();
  await choose(PIXEL);
  await tile(page, 'Illustration').locator('img').waitFor();

  await add(page, 'Link');
  await page.getByLabel('Leads to').selectOption({ label: 'Elsewhere' });
  await save(page);
  await page.reload();
  await drawn(page);
  const goal = page.getByRole('listitem').filter({ hasText: 'Partnerships for the goals' });
  expect(await goal.textContent()).toContain('Steam10 kWh');
  expect(
    await tile(page, 'Illustration')
      .locator('img')
      .evaluate((img) => img.naturalWidth),
  ).toBe(1);
  await page.getByRole('link', { name: 'View more details' }).click();
  await page.waitForURL((url) => url.pathname === target.path);
});

test('the form leads with a few options and hides those that do not apply', async () => {
  const { page } = await show([['Gas', 'bar', of('Gas', 'esg.location')]]);
  await button(page, 'Edit').click();
  await page.locator('.tile-handle').click();
  const open = () =>
    page.locator('.panel-section[open]', { hasText: 'Display' }).locator('.bp6-form-group').count();
  await expect.poll(open).toBe(2);
  expect(await page.getByText(/Stack the series|Show the legend|Show a trend line/).count()).toBe(
    0,
  );
  await page.getByLabel('Split by', { exact: true }).selectOption('esg.kpi');
  await page.getByText('Stack the series').waitFor();
});

test('a value that turns out invalid leaves the option as it was', async () => {
  const { page, stored } = await show([
    ['Gas', 'table', of('Gas', 'esg.location'), { tableRowCount: 7 }],
  ]);
  await button(page, 'Edit').click();
  await page.locator('.tile-handle').click();
  await page.locator('summary', { hasText: 'Chart' }).click();
  const input = page.getByLabel('Rows on a page');
  await input.selectText();
  await input.pressSequentially('500');
  await page.getByText('must be less than or equal to 200').waitFor();
  await save(page);
  expect((await stored()).charts.Gas.options).toEqual({ tableRowCount: 7 });
});

test('comparison figures that cover only some records say so', async () => {
  const { page } = await show([
    ['Gas', 'bar', of('Gas', 'esg.location'), { showRefData: true }],
    ['Steam', 'bar', of('Steam', 'esg.location'), { showRefData: true }],
  ]);
  await tile(page, 'Gas').getByText('only 1 of 3 records have a comparison figure').waitFor();
  await tile(page, 'Steam').getByText('None of these records has a comparison figure').waitFor();
});

test('a widget added before its data finds it, and has a table of its own', async () => {
  const { page } = await show([['Ratings', 'epc_recommendations', {}]]);
  await tile(page, 'Ratings').getByText('5 points to C').waitFor();
  await button(page, 'Menu for Ratings').click();
  await page.getByRole('menuitem', { name: 'View as table' }).click();
  await expect
    .poll(async () => (await rowsIn(page.getByRole('dialog'))()).map((row) => row.slice(0, 3)))
    .toEqual([
      ['Building', 'Band', 'Rating'],
      ['North', 'D', '80'],
      ['South', 'A', '20'],
    ]);
});

test('when no supplier has reported, all are listed as missing', async () => {
  const query = { measures: ['emissions.co2e'], dimensions: ['esg.supplier'] };
  const { page } = await show([['Suppliers', 'partner_emissions', query]], {
    dateRange: ['2024-06-01', '2024-06-30'],
  });
  expect(await tile(page, 'Suppliers').locator('section li').allTextContents()).toEqual([
    'Lapsed',
    'Large',
    'Small',
  ]);
});

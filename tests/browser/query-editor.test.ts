import { afterAll, beforeAll, expect, test } from 'vitest';
import { uploadRows, where } from '../api/support/query';
import { openPage, startApp } from './support/app';
import { launchBrowser } from './support/browser';
import { button, chart, createView, drawn, save, textOf, tile } from './support/dashboard';

const gas = (Date, Location, Department, Data, more) => ({
  Indicator: 'Gas',
  Data_Unit: 'kWh',
  Date,
  Location,
  Department,
  Data,
  ...more,
});
const count = (Indicator, Date, Location, Data) => ({ Indicator, Date, Location, Data });
const ODD = '<b>x</b> 50%_off';
const YEAR = ['2024-01-01', '2024-12-31'];

let app;
let browser;
let client;
beforeAll(async () => {
  [app, browser] = await Promise.all([startApp(), launchBrowser()]);
  client = await app.client();
  const rows = [
    gas('2023-01-01', 'Leeds', 'Finance', 40),
    gas('2023-12-01', 'York', 'Sales', 85),
    gas('2024-01-01', 'Leeds', 'Finance', 50, {
      Target: 45,
      Comparison_Data: 100,
      Comparison_Data_Set: 'Peers',
    }),
    gas('2024-01-01', 'York', 'Sales', 30, { Target: 35 }),
    gas('2024-12-01', 'Bath', '', 15),
    gas('2024-12-01', ODD, 'Sales', 5),
    count('Passed', '2024-01-01', 'Leeds', 9),
    count('Passed', '2024-01-01', 'York', 10),
    count('Tested', '2024-01-01', 'Leeds', 10),
    count('Tested', '2024-01-01', 'York', 990),
    count('Tested', '2024-01-01', 'Bath', 0),
    count('Staff', '2024-01-01', 'Leeds', 10),
    count('Staff', '2024-12-01', 'Leeds', 30),
  ];
  const meanings = {
    Gas: { code: 'energy.gas' },
    Staff: { code: 'people.headcount', aggregation: 'level' },
  };
  await uploadRows(client, rows, { meanings });
});
afterAll(() => Promise.all([browser.close(), app.stop()]));

const GAS = { member: 'esg.data', indicator: 'energy.gas' };
const choose = (scope, name, label) =>
  scope.getByRole('combobox', { name, exact: true }).selectOption({ label });
const section = (page, name) => page.locator('summary', { hasText: name }).press('Enter');
/** The rows between the headings and the total. */
const bodyOf = (scope) =>
  scope
    .locator('tbody tr')
    .evaluateAll((rows) =>
      rows.map((row) => [...row.children].map((cell) => cell.textContent).join(' ')),
    );
const rowsOf = (page) => () => bodyOf(tile(page, 'Chart'));

async function edit(charts) {
  const view = await createView(client, charts, { dateRange: YEAR });
  const page = await openPage(browser, app, { token: client.token });
  await page.goto(view.path);
  await button(page, 'Edit').click();
  if (charts.length > 0) await page.getByRole('button', { name: /^Chart\. / }).press('Enter');
  return { page, view };
}
const editing = (type, query) =>
  edit([chart('Chart', type, { measures: [GAS], ...query }, [0, 0, 16, 12])]);

async function tick(page, line, value) {
  await line.getByRole('button', { name: /values/i }).press('Enter');
  await page.getByRole('checkbox', { name: value }).press('Space');
  await page.keyboard.press('Escape');
  await page.locator('.value-picker').waitFor({ state: 'detached' });
}

test('Q15, Q16: filters are built in words, undo one by one, and keep what they cannot express', async () => {
  const kept = where('esg.location', 'notStartsWith', 'Z');
  const { page, view } = await editing('table', {
    dimensions: ['esg.department'],
    filters: [kept],
  });
  await page.getByText('Location does not start with Z').waitFor();

  await button(page, 'Add a filter').press('Enter');
  const line = page.getByRole('group', { name: 'Filter 2' });
  await choose(line, 'Filter by', 'Department');
  await choose(line, 'Condition', 'is not');
  await tick(page, line, 'Finance');
  await expect.poll(rowsOf(page)).toEqual(['Sales 35', '(none) 15']);

  await button(page, 'Add a filter').press('Enter');
  const next = page.getByRole('group', { name: 'Filter 3' });
  await choose(next, 'Filter by', 'Location');
  await choose(next, 'Condition', 'contains');
  await next.getByRole('textbox').pressSequentially('%_');
  await expect.poll(rowsOf(page)).toEqual(['Sales 5']);
  await button(page, 'Undo').click();
  await expect.poll(rowsOf(page)).toEqual(['Sales 35', '(none) 15']);

  await choose(page, 'Dates', 'All time');
  await expect.poll(rowsOf(page)).toEqual(['Sales 120', '(none) 15']);
  await save(page);
  const { filters } = (await view.stored()).charts.Chart.query;
  expect(filters).toEqual([kept, where('esg.department', 'notEquals', 'Finance')]);
});

test('Q9: sorting, the top few and a filter on the figure show in the widget', async () => {
  const { page } = await editing('table', { dimensions: ['esg.location'] });
  await section(page, 'Filter and sort');
  await choose(page, 'Sort', 'Location, Z to A');
  await expect.poll(rowsOf(page)).toEqual(['York 30', 'Leeds 50', 'Bath 15', `${ODD} 5`]);
  await choose(page, 'Values to keep for Rows', 'The largest');
  await page.getByLabel('How many to keep for Rows').fill('0');
  await page.getByText('Enter a whole number from 1 to 1,000.').waitFor();
  await page.getByLabel('How many to keep for Rows').fill('2');
  await expect.poll(rowsOf(page)).toEqual(['York 30', 'Leeds 50', 'Other 20']);

  await choose(page, 'Widget', 'Pie');
  await expect.poll(textOf(tile(page, 'Chart'))).toMatch(/York.*30%.*Leeds.*50%.*Other.*20%/);
  await choose(page, 'Widget', 'Table');
  await button(page, 'Add a filter').press('Enter');
  await page.getByRole('combobox', { name: 'Filter by' }).selectOption('measures.first');
  await choose(page, 'Condition', 'is less than');
  await page.getByLabel('Amount').fill('31');
  await expect.poll(rowsOf(page)).toEqual(['York 30', 'Bath 15', 'Other 5']);
});

test('targets and comparisons show in a table, a bar, a line and a number', async () => {
  const { page } = await editing('table', { dimensions: ['esg.location'] });
  const shows = (text) => expect.poll(textOf(tile(page, 'Chart'))).toContain(text);
  const become = async (widget) => {
    await choose(page, 'Widget', widget);
    await section(page, 'Target and comparison');
  };
  await section(page, 'Target and comparison');
  await choose(page, 'Compare with', 'Same period last year');
  await page.getByLabel('Show the target').press('Space');
  await expect
    .poll(async () => (await rowsOf(page)()).slice(0, 2))
    .toEqual(['Leeds 50 40 45', 'York 30 85 35']);
  await shows('only 2 of 4 records have a target');

  await become('Bar');
  await page.getByRole('textbox', { name: 'Target', exact: true }).fill('80');
  await shows('target of 80 kWh');
  await shows('2023');
  await become('Line');
  await shows('target of 80 kWh');
  await become('Number');
  await shows('25% above the target of 80 kWh');
  // E10: Leeds and York lack December, so the fall of 20% is not shown as a saving.
  await shows('2 of 4 locations have reported for Dec 2024');
  expect(await tile(page, 'Chart').textContent()).not.toContain('Down');
  await page.getByLabel('Show the comparison figures').press('Space');
  await shows('50% below');

  await choose(page, 'Widget', 'Pie');
  expect(await page.getByText('Target and comparison').count()).toBe(0);
});

test('Q1: a calculated share is previewed, named, edited again and leads to its rows', async () => {
  const { page } = await editing('number', {});
  const dialog = page.getByRole('dialog');
  const previews = (text) => expect.poll(textOf(dialog.getByRole('status'))).toContain(text);
  await page.getByRole('button', { name: /^Calculate with/ }).press('Enter');
  await previews('5 kWh/employee');
  await dialog.getByText('A share of a whole').click();
  await previews('A share needs units of one kind');
  expect(await button(dialog, 'Apply').isDisabled()).toBe(true);

  await choose(dialog, 'Part', 'Passed');
  await choose(dialog, 'As a share of', 'Tested');
  const whole = dialog.getByRole('group', { name: 'As a share of' });
  await button(whole, 'Add a filter').press('Enter');
  await tick(page, whole, 'Bath');
  await previews('Tested at Bath comes to zero');
  await button(whole, 'Remove this filter').press('Enter');
  await previews('1.9%');
  expect(await dialog.getByLabel('Name').inputValue()).toBe('Passed as a share of tested');
  await dialog.getByLabel('Name').fill('Pass rate');
  await page.keyboard.press('Enter');
  await expect.poll(textOf(tile(page, 'Chart'))).toContain('1.9%');

  await button(page, 'Edit the calculation of Pass rate').press('Enter');
  await previews('19 ÷ 1,000');
  await button(dialog, 'Cancel').click();
  await save(page);
  await tile(page, 'Chart').getByRole('button', { name: /1\.9/ }).click();
  await expect.poll(() => dialog.locator('tbody tr').count()).toBe(5);
});

test('typed words give charts to add, whose titles go on following their data', async () => {
  const { page, view } = await edit([]);
  const box = page.getByRole('searchbox', { name: 'Describe a chart or find a widget' });
  await box.fill('qwerty');
  await page.getByText('Nothing in your data matches “qwerty”.').waitFor();
  await page.getByRole('group', { name: 'Try' }).getByRole('button').first().press('Enter');
  await page.locator('.suggestion').first().waitFor();

  await box.fill('gsa by sit 2023');
  const offer = button(page, 'Add Gas by location, 2023 (Table)');
  await expect
    .poll(() => bodyOf(page.locator('.suggestion').filter({ has: offer })))
    .toEqual(['York 85', 'Leeds 40']);
  await offer.press('Enter');
  await choose(page, 'Dates', 'Follow the dashboard');
  await choose(page, 'Show', 'Gas per employee');
  await save(page);
  await drawn(page);
  const [{ title }] = (await view.stored()).viewCharts;
  expect(title).toBe('Gas per employee by location');
  expect((await bodyOf(tile(page, title)))[0]).toBe('Leeds 2.5');
});

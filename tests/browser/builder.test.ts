import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { templateCsv, uploadCsv } from '../api/support/upload';
import { navigateTo, openPage, startApp } from './support/app';
import { launchBrowser } from './support/browser';
import {
  button,
  centreOf,
  chart,
  createView,
  drag,
  dragFromPanel,
  drawn,
  resize,
  restingBox,
  save,
  textOf,
  tile,
} from './support/dashboard';

let app;
let browser;
let client;
beforeAll(async () => {
  [app, browser] = await Promise.all([startApp(), launchBrowser()]);
  client = await app.client();
  // Each month North uses 30 kWh and South 10: 360 and 120 in the year.
  const rows = Array.from(
    { length: 12 },
    (_, month) => `2024-${String(month + 1).padStart(2, '0')}-01`,
  ).flatMap((Date) => [
    {
      Date,
      Indicator: 'Electricity',
      Location: 'North',
      Department: 'Sales',
      Data_Unit: 'kWh',
      Data: 30,
    },
    {
      Date,
      Indicator: 'Electricity',
      Location: 'South',
      Department: 'Legal',
      Data_Unit: 'kWh',
      Data: 10,
    },
  ]);
  await uploadCsv(client, templateCsv(rows));
});
afterAll(() => Promise.all([browser.close(), app.stop()]));

const TOTAL = { measures: ['esg.data'] };
const BY_SITE = { ...TOTAL, dimensions: ['esg.location'] };
const threeCharts = () => [
  chart('A', 'number', TOTAL, [0, 0, 8, 6]),
  chart('B', 'number', TOTAL, [8, 0, 8, 6]),
  chart('C', 'bar', BY_SITE, [0, 6, 16, 10]),
];
const layoutsOf = (charts) =>
  Object.fromEntries(charts.map(({ title, layouts }) => [title, layouts]));
const handle = (page, title) => page.getByRole('button', { name: `${title}. Enter opens` });
const panel = (page) => page.getByRole('complementary', { name: 'Builder' });

async function chooseSize(page, name) {
  await page.getByRole('button', { name: /^Screen size/ }).click();
  await page.getByRole('menuitem', { name: new RegExp(`^${name}`) }).click();
  await page.getByRole('menu').waitFor({ state: 'detached' });
}

async function edit(charts, options = {}) {
  const view = await createView(client, charts);
  const page = await openPage(browser, app, { token: client.token, ...options });
  await page.goto(`${view.path}?edit`);
  await button(page, 'Add Bar').waitFor();
  if (charts.length > 0) await drawn(page);
  return { page, view };
}

test('B1: shrinking the window to a phone and back, then saving, leaves the layout alone', async () => {
  const { page, view } = await edit(threeCharts());
  for (const width of [1000, 700, 375, 1440]) {
    await page.setViewportSize({ width, height: 900 });
    await restingBox(tile(page, 'C'));
  }
  await save(page);
  const stored = await view.stored();
  expect([stored.revision, layoutsOf(stored.viewCharts)]).toEqual([2, layoutsOf(threeCharts())]);
});

test('B2: a widget added at lg appears at sm at a usable size, and the sm arrangement is kept', async () => {
  const { page, view } = await edit(threeCharts());
  await chooseSize(page, 'Tablet');
  await resize(page, 'A', -120, 64);
  await save(page);
  const arranged = (await view.stored()).charts;
  expect(arranged.A.layouts).toEqual({
    lg: { x: 0, y: 0, w: 8, h: 6 },
    sm: { x: 0, y: 0, w: 4, h: 8 },
  });

  await button(page, 'Edit').click();
  await button(page, 'Add Line').click();
  await save(page);
  const { charts } = await view.stored();
  for (const title of 'ABC') expect(charts[title].layouts).toEqual(arranged[title].layouts);
  await page.setViewportSize({ width: 768, height: 900 });
  const [added, above] = [
    await restingBox(tile(page, 'Electricity over time')),
    await restingBox(tile(page, 'C')),
  ];
  expect(added).toMatchObject({ width: 720, height: 400 });
  expect(added.y).toBeGreaterThan(above.y + above.height);
});

test('each of the five screen sizes can be arranged, and reset', async () => {
  const { page, view } = await edit(threeCharts());
  for (const [at, size] of ['Phone', 'Large phone', 'Tablet', 'Laptop', 'Desktop'].entries()) {
    await chooseSize(page, size);
    await resize(page, 'A', 0, 32 * (at + 1));
  }
  await save(page);
  const heights = async () =>
    Object.entries((await view.stored()).charts.A.layouts)
      .map(([size, { h }]) => `${size} ${h}`)
      .sort();
  expect(await heights()).toEqual(['lg 11', 'md 10', 'sm 9', 'xs 8', 'xxs 7']);
  await button(page, 'Edit').click();
  await chooseSize(page, 'Large phone');
  await button(page, 'Reset').click();
  await button(page, 'Screen size: Large phone').click();
  await expect
    .poll(() => page.getByRole('menuitem').allTextContents())
    .toEqual([
      'DesktopArranged',
      'LaptopArranged',
      'TabletArranged',
      'Large phoneFollows Tablet',
      'PhoneArranged',
      'Reset Laptop',
      'Reset Tablet',
      'Reset Phone',
    ]);
  await page.keyboard.press('Escape');
  await save(page);
  expect(await heights()).toEqual(['lg 11', 'md 10', 'sm 9', 'xxs 7']);
});

test('B6: far down the page, a dropped widget lands under the pointer with real data', async () => {
  const { page } = await edit(
    Array.from({ length: 8 }, (_, row) =>
      chart(`Row${row}`, 'bar', BY_SITE, [0, row * 10, 24, 10]),
    ),
  );
  await page.evaluate(() => scrollTo(0, 1500));
  for (const [name, title, point] of [
    ['Donut', 'Electricity by location', { x: 900, y: 500 }],
    ['Number', 'Electricity', { x: 500, y: 300 }],
  ]) {
    await page.getByRole('radio', { name: 'Widgets' }).click();
    await dragFromPanel(page, name, point);
    const dropped =
      name === 'Number' ? tile(page, title) : page.getByRole('region', { name: /^Electricity by/ });
    await expect.poll(textOf(dropped)).toContain('480');
    const { x, y, width, height } = await restingBox(dropped);
    expect([x < point.x && point.x < x + width, y < point.y && point.y < y + height]).toEqual([
      true,
      true,
    ]);
  }
});

test('B6: letting go outside the grid puts the pushed widgets back, with nothing to save', async () => {
  const { page } = await edit(threeCharts());
  const boxes = () => Promise.all([...'ABC'].map((title) => restingBox(tile(page, title))));
  const before = await boxes();
  const from = await centreOf(tile(page, 'C'));
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x, from.y - 200, { steps: 10 });
  expect((await restingBox(tile(page, 'A'))).y).toBeGreaterThan(before[0].y);
  await page.mouse.move(150, from.y - 200, { steps: 10 });
  await page.mouse.up();

  await expect.poll(boxes).toEqual(before);
  expect(await button(page, 'Undo').isDisabled()).toBe(true);
  await button(page, 'Cancel').click();
  await button(page, 'Edit').waitFor();
});

test("B7: a click on a widget's menu with 2 px of travel opens it, and nothing moves", async () => {
  const { page } = await edit(threeCharts());
  const before = await restingBox(tile(page, 'B'));
  const { x, y } = await centreOf(button(page, 'Menu for B'));
  await drag(page, { x, y }, { x: x + 2, y });
  await page.getByRole('menuitem', { name: 'Duplicate' }).waitFor();
  expect(await restingBox(tile(page, 'B'))).toEqual(before);
  expect(await button(page, 'Undo').isDisabled()).toBe(true);
});

test.each([
  ['ltr', 1],
  ['rtl', -1],
])('moving and resizing store the same boxes in %s', async (direction, forward) => {
  const { page, view } = await edit(threeCharts(), { preferences: { direction } });
  const column = 45 * forward;
  const from = await centreOf(tile(page, 'B'));
  await drag(page, from, { x: from.x + 8 * column, y: from.y });
  await resize(page, 'A', 4 * column, 0);
  await save(page);
  const { A, B } = (await view.stored()).charts;
  expect([A.layouts.lg, B.layouts.lg]).toEqual([
    { x: 0, y: 0, w: 12, h: 6 },
    { x: 16, y: 0, w: 8, h: 6 },
  ]);
});

test('a dragged field gets the widget that suits it', async () => {
  const { page, view } = await edit([]);
  for (const [name, x] of [
    ['Electricity', 600],
    ['Location', 1250],
  ]) {
    await page.getByRole('radio', { name: 'Fields' }).click();
    await dragFromPanel(page, name, { x, y: 300 });
  }
  await expect
    .poll(textOf(tile(page, 'Electricity by location')))
    .toMatch(/North.*360.*South.*120/);
  await save(page);
  expect(
    (await view.stored()).viewCharts.map(({ title, chartType }) => [title, chartType]),
  ).toEqual([
    ['Electricity over time', 'line'],
    ['Electricity by location', 'donut'],
  ]);
});

test('a new dashboard opens on dates that have data, and offers only what lies in them', async () => {
  const other = await startApp();
  onTestFinished(() => other.stop());
  const admin = await other.client();
  const reading = (Indicator, Date, Location) => ({
    Indicator,
    Date,
    Location,
    Data: 7,
    Data_Unit: 'kWh',
  });
  const rows = ['A', 'B', 'C'].map((site) => reading('Electricity', '2019-01-01', site));
  await uploadCsv(
    admin,
    templateCsv([...rows, reading('Gas', '2020-05-01', 'A'), reading('Gas', '2020-05-01', 'B')]),
  );
  for (const [range, title] of [
    ['1y', 'Electricity by location'],
    [['2020-01-01', '2020-12-31'], 'Gas by location'],
  ]) {
    const page = await openPage(browser, other, { token: admin.token, preferences: { range } });
    await page.goto('/management/views');
    await button(page, 'New dashboard').click();
    await page.getByRole('dialog').getByLabel('Title').fill(title);
    await button(page, 'Create').click();
    await button(page, 'Add Donut').click();
    await tile(page, title).locator('[data-mark]').first().waitFor();
    expect(await page.locator('.tile-note').count()).toBe(0);
  }
});

test('binding and options preview live, and the binding survives a change of type', async () => {
  const { page, view } = await edit([]);
  await button(page, 'Add Bar').click();
  await page.getByLabel('One bar for each', { exact: true }).selectOption({ label: 'Quarter' });
  await page.getByLabel('Split by', { exact: true }).selectOption({ label: 'Location' });
  const bar = tile(page, 'Electricity by quarter and location');
  await expect.poll(() => bar.locator('[data-mark]').count()).toBe(8);

  await panel(page).getByText('Labels', { exact: true }).and(page.locator('summary')).click();
  await bar.getByText('North', { exact: true }).waitFor();
  const control = panel(page).locator('label', { hasText: 'Show the legend' }).locator('span');
  const [inner, outer] = [await control.boundingBox(), await panel(page).boundingBox()];
  expect(inner.x + inner.width).toBeLessThan(outer.x + outer.width);
  await control.click();
  await bar.getByText('North', { exact: true }).waitFor({ state: 'detached' });

  const type = panel(page).getByLabel('Widget', { exact: true });
  await type.selectOption('number');
  await expect.poll(textOf(tile(page, 'Electricity'))).toContain('480');
  await type.selectOption('table');
  await expect.poll(textOf(bar)).toMatch(/2024 Q1\s*North\s*90/);
  await save(page);
  expect((await view.stored()).viewCharts).toMatchObject([
    { chartType: 'table', query: { dimensions: ['esg.date.quarter', 'esg.location'] } },
  ]);
});

test('by keyboard: move, resize, duplicate, delete and undo', async () => {
  const { page, view } = await edit(threeCharts());
  for (const key of ['ArrowUp', 'ArrowRight', 'Shift+ArrowDown', 'Shift+ArrowRight'])
    await handle(page, 'C').press(key);
  await handle(page, 'B').press('Enter');
  await button(panel(page), 'Duplicate').press('Enter');
  await handle(page, 'A').press('Delete');
  await page.keyboard.press('Control+z');
  await handle(page, 'B').press('Delete');
  await save(page);
  const { charts } = await view.stored();
  expect(Object.keys(charts).sort()).toEqual(['A', 'B (2)', 'C']);
  expect(charts.C.layouts.lg).toEqual({ x: 1, y: 0, w: 17, h: 11 });
});

test('a repeated title is not saved, and leaving with edits asks first', async () => {
  const { page, view } = await edit(threeCharts());
  await handle(page, 'B').click();
  await panel(page).getByLabel('Title', { exact: true }).fill('a');
  await panel(page).getByText('Existing chart title. Chart title must be unique.').waitFor();
  await button(page, 'Save').click();
  await navigateTo(page, 'Management', 'Data');
  const dialog = page.getByRole('dialog');
  await dialog.getByText('Are you sure you want to discard the changes?').waitFor();
  await button(dialog, 'Cancel').click();
  await dialog.waitFor({ state: 'detached' });
  expect(await panel(page).getByLabel('Title', { exact: true }).inputValue()).toBe('a');
  await button(page, 'Cancel').click();
  await button(dialog, 'Discard').click();
  await button(page, 'Edit').waitFor();
  expect((await view.stored()).revision).toBe(1);
});

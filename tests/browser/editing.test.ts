import { readFile } from 'node:fs/promises';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { viewsApi } from '../../app/contract/views';
import { templateCsv, uploadCsv } from '../api/support/upload';
import { watchRenders } from '../bench/renders.mjs';
import { openPage, startApp } from './support/app';
import { launchBrowser } from './support/browser';
import {
  button,
  centreOf,
  chart,
  createView,
  drag,
  drawn,
  resize,
  restingBox,
  save,
  tile,
} from './support/dashboard';

let app;
let browser;
let client;
beforeAll(async () => {
  [app, browser] = await Promise.all([startApp(), launchBrowser()]);
  client = await app.client();
  const rows = ['North', 'South'].map((Location) => ({
    Date: '2024-01-01',
    Indicator: 'Electricity',
    Location,
    Data_Unit: 'kWh',
    Data: 30,
  }));
  await uploadCsv(client, templateCsv(rows));
});
afterAll(() => Promise.all([browser.close(), app.stop()]));

const TOTAL = { measures: ['esg.data'] };
const threeCharts = () => [
  chart('A', 'number', TOTAL, [0, 0, 8, 6]),
  chart('B', 'number', TOTAL, [8, 0, 8, 6]),
  chart('C', 'bar', { ...TOTAL, dimensions: ['esg.location'] }, [0, 6, 16, 10]),
];
const handle = (page, title) => page.getByRole('button', { name: `${title}. Enter opens` });
const titleField = (page) => page.getByRole('complementary').getByLabel('Title', { exact: true });
const boxesOf = async (view) =>
  Object.fromEntries(
    (await view.stored()).viewCharts.map(({ title, layouts: { lg } }) => [
      title,
      [lg.x, lg.y, lg.w, lg.h],
    ]),
  );

async function edit(view, options = {}) {
  const page = await openPage(browser, app, { token: client.token, ...options });
  await page.goto(`${view.path}?edit`);
  await drawn(page);
  return page;
}

async function rename(page, title, to) {
  await handle(page, title).click();
  await titleField(page).fill(to);
}

async function fromMenu(page, item) {
  await button(page, 'More editing tools').click();
  await page.getByRole('menuitem', { name: item }).click();
}

test('with no mouse at all: add, configure, move, resize, select, delete, undo and save, each announced', async () => {
  const view = await createView(client, threeCharts());
  const page = await openPage(browser, app, { token: client.token });
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const focused = () =>
    page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  const tabTo = async (name) => {
    for (let tabs = 0; tabs < 60 && (await focused()) !== name; tabs++) await press('Tab');
    expect(await focused()).toBe(name);
  };
  const hears = (words) =>
    expect.poll(() => page.getByRole('status', { name: 'Builder' }).textContent()).toBe(words);
  const isOn = (title) => expect.poll(focused).toContain(`${title}. Enter opens`);

  await page.goto(view.path);
  await drawn(page);
  await tabTo('Edit');
  await press('Enter');
  await button(page, 'Add Number').waitFor();
  await press('/');
  await tabTo('Add Number');
  await press('Enter');
  await hears('Added Electricity');
  await isOn('Electricity');

  await press('Enter', 'Control+a');
  await page.keyboard.type('New');
  await press('Escape');
  await isOn('New');
  await press('ArrowLeft');
  await hears('Column 9, row 1, 6 wide and 6 high');
  await press('Control+z');
  await hears('Undone: change the layout');
  await press('Shift+ArrowRight', 'Shift+ArrowRight', 'Shift+ArrowRight');
  await hears('It can go no further');

  await press('Escape');
  await tabTo(await handle(page, 'C').getAttribute('aria-label'));
  await press('ArrowUp');
  await hears('Column 1, row 1, 16 wide and 10 high');
  await isOn('C');
  await press('Control+a');
  await hears('4 widgets selected');
  await press('Space');
  await hears('3 widgets selected');
  await tabTo(await handle(page, 'A').getAttribute('aria-label'));
  await press('Delete');
  await hears('Deleted A, B and New');
  await isOn('C');
  await press('Control+z', 'Control+s');
  await button(page, 'Edit').waitFor();
  expect(await boxesOf(view)).toEqual({
    C: [0, 0, 16, 10],
    New: [16, 0, 8, 6],
    A: [0, 10, 8, 6],
    B: [8, 10, 8, 6],
  });
});

test('a selection moves together, is pasted into another dashboard as it stood, and is tidied', async () => {
  const from = await createView(client, threeCharts());
  const to = await createView(client, [chart('A', 'number', TOTAL, [0, 0, 24, 4])]);
  const page = await edit(from);
  await handle(page, 'A').click();
  await handle(page, 'B').click({ modifiers: ['Shift'] });
  const start = await centreOf(tile(page, 'A'));
  await drag(page, start, { x: start.x + 4 * 45, y: start.y + 10 * 32 });
  await page.getByRole('heading', { name: '2 widgets selected' }).waitFor();
  await page.keyboard.press('Control+c');
  await save(page);
  expect(await boxesOf(from)).toEqual({ C: [0, 0, 16, 10], A: [4, 10, 8, 6], B: [12, 10, 8, 6] });

  await page.goto(`${to.path}?edit`);
  await fromMenu(page, 'Paste');
  await save(page);
  expect(await boxesOf(to)).toEqual({ A: [0, 0, 24, 4], 'A (2)': [0, 4, 8, 6], B: [8, 4, 8, 6] });
  await button(page, 'Edit').click();
  await button(page, 'Tidy up').click();
  await save(page);
  expect(await boxesOf(to)).toMatchObject({ 'A (2)': [0, 4, 12, 6], B: [12, 4, 12, 6] });
});

test('a drag draws no chart again, and a resize only its own', async () => {
  const page = await edit(await createView(client, threeCharts()));
  const from = await centreOf(tile(page, 'C'));
  await page.evaluate(watchRenders);
  await drag(page, from, { x: from.x, y: from.y - 200 });
  expect((await restingBox(tile(page, 'A'))).y).toBeGreaterThan(
    (await restingBox(tile(page, 'C'))).y,
  );
  expect(await page.evaluate('redrawnCharts()')).toEqual([]);
  await resize(page, 'C', 0, 64);
  await expect.poll(() => page.evaluate('redrawnCharts()')).toEqual(['C']);
});

test.each([
  ['ltr', 1],
  ['rtl', -1],
])('a finger selects, moves, resizes and drops in %s', async (direction, forward) => {
  const view = await createView(client, threeCharts());
  const page = await edit(view, { hasTouch: true, isMobile: true, preferences: { direction } });
  const device = await page.context().newCDPSession(page);
  async function swipe(from, dx, dy) {
    const touch = (type, ...touchPoints) =>
      device.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', from);
    for (let step = 1; step <= 10; step++) {
      await touch('touchMove', { x: from.x + (dx * step) / 10, y: from.y + (dy * step) / 10 });
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
    await touch('touchEnd');
  }
  const within = (title, part) =>
    centreOf(
      page
        .locator('.react-grid-item')
        .filter({ has: tile(page, title) })
        .locator(part),
    );
  const column = 45 * forward;

  await swipe(await within('B', '.tile-grip'), 8 * column, 0);
  await swipe(await within('A', '.react-resizable-handle'), 4 * column, 0);
  const grip = await centreOf(button(page, 'Add Number').locator('.offer-grip'));
  const below = await centreOf(tile(page, 'B'));
  await swipe(grip, below.x - grip.x, below.y + 200 - grip.y);
  await tile(page, 'Electricity').waitFor();
  const { x, y } = await within('C', '.tile-grip');
  await page.touchscreen.tap(x, y);
  await expect.poll(() => titleField(page).inputValue()).toBe('C');
  await save(page);
  expect(await boxesOf(view)).toEqual({
    A: [0, 0, 12, 6],
    B: [16, 0, 8, 6],
    C: [0, 6, 16, 10],
    Electricity: [17, 6, 6, 6],
  });
});

test('B3: two people edit different widgets and both are kept; then the same option is a choice', async () => {
  const view = await createView(client, threeCharts());
  const [ann, bob] = [await edit(view), await edit(view)];
  await rename(ann, 'A', 'First');
  await rename(bob, 'B', 'Second');
  await save(ann);
  await save(bob);
  expect(Object.keys((await view.stored()).charts)).toEqual(['First', 'Second', 'C']);

  for (const [page, align] of [
    [ann, 'end'],
    [bob, 'center'],
  ]) {
    await page.goto(`${view.path}?edit`);
    await handle(page, 'C').click();
    await page.locator('summary', { hasText: 'Card' }).click();
    await page.getByLabel('Subtitle').fill(`Said ${align}`);
  }
  await titleField(bob).fill('Third');
  await save(ann);
  await button(bob, 'Save').click();
  const clash = bob.getByRole('dialog').getByRole('group', { name: 'Third · Subtitle' });
  await clash.getByText('Yours: Said center').waitFor();
  await clash.getByText('Theirs: Said end').click();
  await button(bob, 'Save with these choices').click();
  await button(bob, 'Edit').waitFor();
  expect((await view.stored()).charts.Third.options).toEqual({ shortDescription: 'Said end' });
});

test('B4: a draft comes back after a closed tab and a lost network, and merges with later saves', async () => {
  const view = await createView(client, threeCharts());
  const first = await edit(view);
  const context = first.context();
  await rename(first, 'A', 'Unsaved');
  await context.setOffline(true);
  await button(first, 'Save').click();
  await first.getByText('View changes were not saved. Please try again.').waitFor();
  await first.close();
  await context.setOffline(false);
  const theirs = { ...(await view.stored()), viewTitle: 'Renamed meanwhile' };
  await client(viewsApi.update, { params: { id: theirs.viewId }, body: theirs });

  const page = await context.newPage();
  await page.goto(view.path);
  await button(page, 'Continue editing').click();
  await tile(page, 'Unsaved').waitFor();
  await save(page);
  const { viewTitle, charts } = await view.stored();
  expect([viewTitle, Object.keys(charts)]).toEqual(['Renamed meanwhile', ['Unsaved', 'B', 'C']]);

  await button(page, 'Edit').click();
  await rename(page, 'B', 'Given up');
  await button(page, 'Cancel').click();
  await button(page.getByRole('dialog'), 'Discard').click();
  await button(page, 'Edit').click();
  await tile(page, 'B').waitFor();
  expect(await page.locator('.draft-notice').count()).toBe(0);
});

test('an earlier version is previewed with its charts, and restored as a new one', async () => {
  const view = await createView(client, threeCharts());
  const page = await edit(view);
  await handle(page, 'C').press('Delete');
  await save(page);
  await button(page, 'Edit').click();
  await fromMenu(page, 'Version history');
  const dialog = page.getByRole('dialog');
  await dialog.getByText('This is what you have open.').waitFor();
  await dialog.getByRole('button', { name: /Version 1.*Admin User/ }).click();
  await dialog.getByText('Restoring it would add “C”.').waitFor();
  await expect.poll(() => tile(dialog, 'C').locator('[data-mark]').count()).toBe(2);
  await button(dialog, 'Restore this version').click();
  await save(page);
  expect(await view.stored()).toMatchObject({ revision: 3, viewCharts: threeCharts() });
});

test('edits to a dashboard that was deleted meanwhile are saved as a new one', async () => {
  const view = await createView(client, threeCharts());
  const page = await edit(view);
  await rename(page, 'A', 'Rescued');
  await client(viewsApi.remove, { params: { id: (await view.stored()).viewId } });
  await button(page, 'Save').click();
  await button(page, 'Save as new').click();
  await button(page, 'Edit').waitFor();
  await tile(page, 'Rescued').waitFor();
});

test('a dashboard is exported as JSON and imported again, and a bad file is refused with its field', async () => {
  const view = await createView(client, threeCharts());
  const { viewTitle } = await view.stored();
  const page = await openPage(browser, app, { token: client.token });
  await page.goto(view.path);
  await page.getByRole('button', { name: new RegExp(`for ${viewTitle}$`) }).click();
  const download = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: 'Export as JSON' }).click();
  const text = await readFile(await (await download).path(), 'utf8');

  await page.goto('/management/views');
  await button(page, 'Import').click();
  const choose = (json) =>
    page
      .getByLabel('Choose a JSON file')
      .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer: Buffer.from(json) });
  await choose(text.replace('"w": 16', '"w": 0'));
  await page.getByText('viewCharts[2].layouts.lg.w: It must be greater').waitFor();
  await choose(text);
  await button(page, 'Keep both').click();
  await page.getByRole('heading', { name: `${viewTitle} (2)` }).waitFor();
  await expect.poll(() => tile(page, 'C').locator('[data-mark]').count()).toBe(2);
});

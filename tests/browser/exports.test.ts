import { read, utils } from '@e965/xlsx';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { viewsApi } from '../../app/contract/views';
import { builtInWidgets } from '../../widgets';
import { startServer } from '../api/support/server';
import { templateCsv, uploadCsv } from '../api/support/upload';
import { FULL } from '../support/full';
import { openPage, startApp } from './support/app';
import { launchBrowser } from './support/browser';
import { button, chart, createView, drawn, storedView, textOf, tile } from './support/dashboard';
import { csvOf, downloadPdf, downloadWidget, inspectPicture } from './support/downloads';

const ARABIC = 'مصنع القاهرة';
const METERS = Array.from({ length: 90 }, (_, at) => `Meter ${at + 101}`);
const row = (Indicator, Date, Location, Data, Data_Unit = 'kWh') => ({
  Indicator,
  Date,
  Location,
  Data,
  Data_Unit,
});
const of = (indicator, ...dimensions) => ({
  measures: ['esg.data'],
  dimensions,
  filters: [{ member: 'esg.kpi', operator: 'equals', values: [indicator].flat() }],
});

let app;
let browser;
let client;
beforeAll(async () => {
  [app, browser] = await Promise.all([startApp({ demo: true }), launchBrowser()]);
  client = await app.client();
  const rows = [
    row('Steam', '2024-01-05', 'North', 10),
    row('Steam', '2024-03-05', 'North', 0),
    row('Heat', '2024-01-05', 'North', 1000),
    row('Heat', '2024-01-06', 'North', 2, 'MWh'),
    row('Oil', '2024-01-05', 'North', 500, 'l'),
    row('Net', '2024-01-05', '=SUM(A1:A9)', -5),
    row('Net', '2024-01-05', '<b>x</b>', 1234.56789),
    row('Net', '2024-01-05', ARABIC, 30),
    row('Net', '2024-01-05', '東京工場', 20),
    ...METERS.map((meter, at) => row('Metered', '2024-01-05', meter, 900 - at)),
  ];
  await uploadCsv(client, templateCsv(rows));
});
afterAll(() => Promise.all([browser.close(), app.stop()]));

async function show(charts, { view = {}, search = '', ...options } = {}) {
  const { path } = await createView(client, charts, view);
  const page = await openPage(browser, app, { token: client.token, ...options });
  await page.goto(path + search);
  await drawn(page);
  return page;
}

test('Q4, Q5, Q16: CSV and XLSX hold the figures that are on screen', async () => {
  const page = await show(
    [
      chart('Steam', 'line', of('Steam', 'esg.date.month'), [0, 0, 12, 9]),
      chart('Fuels', 'bar', of(['Heat', 'Oil'], 'esg.location'), [12, 0, 12, 9]),
      chart('Net', 'bar', of('Net', 'esg.location'), [0, 9, 12, 9], { options: { unit: 'MWh' } }),
    ],
    { view: { dateRange: ['2024-01-01', '2024-03-31'] } },
  );
  const scripts = () =>
    page.evaluate(
      () =>
        performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('.js')).length,
    );
  const before = await scripts();
  expect((await csvOf(page, 'Steam')).slice(1)).toEqual(['2024-01,10', '2024-02,', '2024-03,0']);
  expect(await scripts()).toBeGreaterThan(before);

  const [headings, ...fuels] = await csvOf(page, 'Fuels');
  const units = [...headings.matchAll(/\((\w+)\)/g)].map(([, unit]) => unit);
  const amounts = fuels[0].split(',').slice(1);
  expect(fuels).toHaveLength(1);
  expect(Object.fromEntries(units.map((unit, at) => [unit, amounts[at]]))).toEqual({
    kWh: '3000',
    l: '500',
  });

  expect(await csvOf(page, 'Net')).toContain(`"'=SUM(A1:A9)",-0.005`);
  const { name, bytes } = await downloadWidget(page, 'Net', 'XLSX');
  expect(name).toBe('Net - Jan-Mar 2024.xlsx');
  const { Data, About } = read(bytes).Sheets;
  expect(utils.sheet_to_json(Data, { header: 1 })).toEqual([
    ['Location', expect.stringContaining('(MWh)')],
    ['<b>x</b>', 1.23456789],
    [ARABIC, 0.03],
    ['東京工場', 0.02],
    ['=SUM(A1:A9)', -0.005],
  ]);
  expect(About.A2.v).toBe('Jan – Mar 2024');

  const svg = (await downloadWidget(page, 'Net', 'SVG')).bytes.toString();
  expect(svg).toContain('>&lt;b&gt;x&lt;/b&gt;</text>');
  expect(svg).toMatch(/@font-face[^}]*Poppins[^}]*base64/);
});

test('a picture names its filters, and has all that scrolls or is paged', async () => {
  const page = await show(
    [
      chart('Meters', 'table', of('Metered', 'esg.location'), [0, 0, 12, 9]),
      chart('Heat', 'bar', of('Heat', 'esg.location'), [12, 0, 12, 9], { title: 'حرارة (CO₂)' }),
    ],
    { preferences: { mode: 'dark' } },
  );
  const svg = (await downloadWidget(page, 'Meters', 'SVG')).bytes.toString();
  expect(svg.match(/Meter \d+/g)).toEqual(METERS);
  const png = await inspectPicture(
    page,
    (await downloadWidget(page, 'Meters', 'PNG')).bytes,
    'image/png',
  );
  const [, width, height] = /viewBox="0 0 (\d+) (\d+)"/.exec(svg).map(Number);
  expect([png.width, png.height]).toEqual([2 * width, 2 * height]);
  expect(height).toBeGreaterThan(METERS.length * 20);
  expect(png.inked).toBeLessThan(0.4);

  await page.goto(`${page.url().replace(/\?.*/, '')}?filter=esg.location:North`);
  const heat = (await downloadWidget(page, 'حرارة (CO₂)', 'SVG')).bytes.toString();
  expect(heat).toContain('>Location: North<');
  expect(heat).toMatch(/direction="rtl"[^>]*>\)</);
  await button(page, 'Menu for Meters').click();
  await page.getByRole('menuitem', { name: 'Download CSV' }).click();
  await page.getByText('This widget has no figures to download.').waitFor();
});

test('B5: a PDF from a dark phone has every chart whole, also those still loading', async () => {
  const charts = [
    chart('First', 'bar', of('Net', 'esg.location'), [0, 0, 12, 20], { title: 'CO₂ first' }),
    chart('Meters', 'table', of('Metered', 'esg.location'), [12, 0, 12, 20]),
    chart('Later', 'titleBox', {}, [0, 20, 24, 2], { title: 'Later section' }),
    chart('Flow', 'sankey', of('Heat', 'esg.kpi', 'esg.location'), [0, 22, 16, 16]),
    chart('Broken', 'bar', of('Heat', 'esg.attr_gone.month'), [16, 22, 8, 16]),
  ];
  const { path } = await createView(client, charts, { viewTitle: 'Board pack' });
  const page = await openPage(browser, app, {
    token: client.token,
    preferences: { mode: 'dark' },
    viewport: { width: 390, height: 700 },
  });
  let answer;
  const held = new Promise((resolve) => (answer = resolve));
  await page.route('**/api/query', (route) => held.then(() => route.continue()));
  const names = [];
  page.on('download', (download) => names.push(download.suggestedFilename()));
  await page.goto(path);

  await button(page, 'Share').click();
  await page.getByRole('menuitem', { name: 'Download PDF' }).click();
  await button(page.getByRole('dialog'), 'Cancel').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });

  const made = downloadPdf(page);
  await page.getByRole('progressbar', { name: 'Drawing the widgets' }).waitFor();
  answer();
  const { pages } = await made;
  expect(names).toEqual(['Board pack - All time.pdf']);
  const [first, second, ...appendix] = pages;
  for (const text of [
    'Board pack',
    'All time',
    'CO₂ first',
    ARABIC,
    '東京工場',
    '=SUM(A1:A9)',
    'In full from page 3',
  ])
    expect(first.text).toContain(text);
  expect(first.xOf('Meters')).toBeGreaterThan(first.xOf('CO₂ first') + 300);
  expect(first.text).toContain('Meter 101 900');
  expect(first.text).not.toContain('Later section');
  expect(second.text).toMatch(/Later section.*Flow.*Heat.*North.*Broken/);
  expect(second.text).toContain(
    await tile(page, 'Broken').getByRole('alert').locator('p').textContent(),
  );
  expect(appendix.flatMap(({ text }) => text.match(/Meter \d+/g))).toEqual(METERS);
  pages.forEach(({ text }, at) =>
    expect(text).toMatch(
      new RegExp(`Sample data.*Exported \\d.*Page ${at + 1} of ${pages.length}$`),
    ),
  );
  // Plotly's band is on the page, and the page is white.
  expect(await second.pixels((red, green) => green - red > 30)).toBeGreaterThan(0.1);
  expect(await first.pixels((red, green, blue) => red + green + blue === 765)).toBeGreaterThan(0.7);
});

test('a PDF is mirrored on a right-to-left page, and has what the reader picked and changed', async () => {
  const page = await show(
    [
      chart('Fuels', 'bar', of(['Heat', 'Oil'], 'esg.location'), [0, 0, 12, 10]),
      chart('Total', 'number', of(['Heat', 'Metered']), [12, 0, 12, 10]),
    ],
    { preferences: { direction: 'rtl' }, search: '?filter=esg.location:North' },
  );
  await button(page, 'Split by unit').click();
  const [{ text, xOf }] = (await downloadPdf(page)).pages;
  expect(text).toMatch(/Location: North.*Fuels.*500.*Total.*3,000/);
  expect(text).not.toContain('cannot be added');
  expect(xOf('Fuels')).toBeGreaterThan(xOf('Total'));
});

test("Q14: a restricted reader's files hold only their own rows", async () => {
  const server = await startServer();
  onTestFinished(() => server.stop());
  const { admin, addUser } = await server.addOrganisation();
  await uploadCsv(
    admin,
    templateCsv([row('Gas', '2024-01-05', 'North', 700), row('Gas', '2024-01-05', 'South', 40)]),
  );
  const reader = await addUser({
    roles: ['admin-portal-access', 'insights_reports_read'],
    restrictions: { location: ['South'] },
  });
  const { path } = await createView(admin, [
    chart('Gas', 'table', of('Gas', 'esg.location'), [0, 0, 12, 9]),
  ]);
  let page;
  for (const [{ token }, rows] of [
    [admin, ['North,700', 'South,40']],
    [reader, ['South,40']],
  ]) {
    page = await openPage(browser, server, { token });
    await page.goto(path);
    expect((await csvOf(page, 'Gas')).slice(1)).toEqual(rows);
  }
  const [{ text }] = (await downloadPdf(page)).pages;
  expect(text).toMatch(/Test Ltd.*South 40/);
  expect(text).not.toMatch(/North|700|740|Sample/);
});

test.each([true, false])('full screen, where the browser has it: %s', async (native) => {
  const indicator = `Live ${native}`;
  await uploadCsv(client, templateCsv([row(indicator, '2024-01-05', 'North', 7)]));
  const page = await show([chart('Total', 'number', of(indicator), [0, 0, 8, 6])]);
  if (!native)
    await page.evaluate(() => {
      delete Document.prototype.fullscreenEnabled;
      delete Element.prototype.requestFullscreen;
    });
  await button(page, 'Full screen').click();
  await page.getByRole('banner').waitFor({ state: 'hidden' });
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(native);
  expect(await page.getByRole('group', { name: 'Filters' }).textContent()).toContain('All time');
  expect(await button(page, 'Edit').count()).toBe(0);

  if (native) await button(page, 'Leave full screen').click();
  else {
    await button(page, 'Menu for Total').click();
    await page.getByRole('menuitem', { name: 'Enlarge' }).click();
    await page.getByRole('menu').waitFor({ state: 'detached' });
    await uploadCsv(client, templateCsv([row(indicator, '2024-02-05', 'North', 70)]));
    await expect.poll(textOf(page.getByRole('dialog'))).toContain('77');
    await page.keyboard.press('Escape');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    expect(await page.getByRole('banner').count()).toBe(0);
    await page.keyboard.press('Escape');
  }
  await page.getByRole('banner').waitFor();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement)).toBe(null);
});

const WITHOUT_FIGURES = ['esgIllustration', 'filter', 'hyperLink', 'separator', 'titleBox'];
const sampled = builtInWidgets
  .map(({ type }) => type)
  .filter((type, at) => FULL || type === 'separator' || (at * 7) % 13 === 1);

test.each(sampled)('the %s widget downloads in each format that it offers', async (type) => {
  const { data } = await client(viewsApi.list, { query: { search: 'Widget gallery' } });
  const { viewCharts } = await storedView(client, data.views[0].viewId);
  const stored = viewCharts.find(({ chartType }) => chartType === type);
  const page = await show([stored], { view: { dateRange: '1y' } });
  const { bytes } = await downloadWidget(page, stored.title, 'SVG');
  const svg = bytes.toString();
  expect(svg.replace(/base64,[^")]*/g, '')).not.toMatch(/foreignObject|NaN|undefined|var\(/);
  const words = await page
    .locator('.host svg text, .host :is(p, h2, bdi, td, th)')
    .evaluateAll((all) =>
      all
        // Links into the marketplace stay out of a download.
        .filter((each) => each.checkVisibility() && !each.closest('.widget-advice-links'))
        .flatMap(
          (each) =>
            (each.innerText ?? each.lastChild.textContent).match(/\b[A-Z][a-z]{3,}\b/g) ?? [],
        ),
    );
  for (const word of words) expect(svg).toContain(word);
  const vector = await inspectPicture(page, bytes, 'image/svg+xml');
  const png = await inspectPicture(
    page,
    (await downloadWidget(page, stored.title, 'PNG')).bytes,
    'image/png',
  );
  expect(png.width).toBe(2 * vector.width);
  expect(png.inked).toBeGreaterThan(0.001);

  if (WITHOUT_FIGURES.includes(type)) {
    await button(page, `Menu for ${stored.title}`).click();
    await page.getByRole('menuitem', { name: 'Download PNG' }).waitFor();
    return expect(await page.getByRole('menuitem', { name: /CSV|XLSX/ }).count()).toBe(0);
  }
  const lines = await csvOf(page, stored.title);
  const rows = utils.sheet_to_json(
    read((await downloadWidget(page, stored.title, 'XLSX')).bytes, { cellDates: true }).Sheets.Data,
    { header: 1 },
  );
  expect(rows).toHaveLength(lines.length);
  const figure = rows
    .flatMap((cells) => cells.slice(-4).filter((cell) => typeof cell === 'number'))
    .at(-1);
  expect(lines.join()).toContain(String(figure));
});

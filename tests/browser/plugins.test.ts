import { cp, readdir, readFile, symlink } from 'node:fs/promises';
import path from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { viewsApi } from '../../app/contract/views';
import {
  installPlugins,
  mustRun,
  pluginFiles,
  scratchFolder,
  TESSERA,
  writeFiles,
} from '../api/support/plugins';
import { templateCsv, uploadCsv } from '../api/support/upload';
import { FULL } from '../support/full';
import { openPage, startApp } from './support/app';
import { launchBrowser } from './support/browser';
import {
  button,
  chart,
  createView,
  dragFromPanel,
  drawn,
  save,
  storedView,
  tile,
} from './support/dashboard';

const TALLY = path.resolve('tests/browser/support/tally');
const node = (cwd, args, env = {}) => mustRun(cwd, process.execPath, args, env);

let browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

async function start(settings = {}) {
  const app = await startApp(settings);
  onTestFinished(() => app.stop());
  return app;
}

/** Drags Tally from the palette, sets its option, saves, and reads it on a fresh page. */
async function useTally(app) {
  const client = await app.client();
  const reading = (Location, Date, Data) => ({
    Indicator: 'Gas',
    Data_Unit: 'kWh',
    Location,
    Date,
    Data,
  });
  const rows = [
    reading('North', '2024-01-01', 30),
    reading('North', '2024-02-01', 12),
    reading('South', '2024-01-01', 7),
  ];
  await uploadCsv(client, templateCsv(rows));
  const view = await createView(client, []);
  const page = await openPage(browser, app, { token: client.token });
  await page.goto(`${view.path}?edit`);
  await dragFromPanel(page, 'Tally', { x: 500, y: 400 });
  await page.getByRole('button', { name: 'Gas by location. Enter opens' }).press('Enter');
  await page.getByText('Loud', { exact: true }).click();
  await save(page);
  const { viewCharts } = await view.stored();
  expect(viewCharts).toMatchObject([{ chartType: 'tally', options: { loud: true } }]);

  await page.goto(view.path);
  const tally = page.locator('.tile .tally');
  await expect
    .poll(() => tally.getByRole('button').allTextContents())
    .toEqual(['North: 42 kWh!', 'South: 7 kWh!']);
  expect(await tally.evaluate((element) => getComputedStyle(element).display)).toBe('grid');
  await button(tally, 'South: 7 kWh!').click();
  await button(page, 'Stop filtering by South').waitFor();
  return { page, client };
}

test('the added widget has under 60 lines', async () => {
  const files = await readdir(TALLY);
  const texts = await Promise.all(files.map((file) => readFile(path.join(TALLY, file), 'utf8')));
  expect(texts.join('').split('\n').length).toBeLessThan(60);
});

// It builds the whole app again.
test.runIf(FULL)(
  'a folder added to widgets/ is on a dashboard with no other edit',
  async () => {
    const copy = await scratchFolder();
    const folders = ['app', 'fixtures', 'machines', 'registry', 'scripts', 'widgets'];
    const files = ['package.json', 'rollup.config.mjs', 'tsconfig.json', 'eslint.config.mjs'];
    for (const name of [...folders, ...files, '.prettierrc.json']) {
      await cp(name, path.join(copy, name), { recursive: true });
    }
    await symlink(path.resolve('node_modules'), path.join(copy, 'node_modules'), 'junction');
    await cp(TALLY, path.join(copy, 'widgets/tally'), { recursive: true });
    // As `npm run dev` builds it: the same, but for minifying and compressing.
    await node(copy, ['node_modules/rollup/dist/bin/rollup', '--config'], { ROLLUP_WATCH: 'true' });
    await useTally(await start({ root: copy }));

    await node(copy, ['scripts/tessera.cjs', 'widget', 'new', 'waterUse']);
    await node(copy, ['node_modules/eslint/bin/eslint.js', 'widgets/waterUse']);
    await node(copy, ['node_modules/prettier/bin/prettier.cjs', '--check', 'widgets/waterUse']);
  },
  600_000,
);

test('the same folder, built as a plugin, is on a dashboard after a restart', async () => {
  const app = await start();
  const outside = await scratchFolder();
  await cp(TALLY, outside, { recursive: true });
  await node(outside, [TESSERA, 'widget', 'build']);
  await cp(path.join(outside, 'dist/plugins'), path.join(app.dataDir, 'plugins'), {
    recursive: true,
  });
  await app.restart();
  const { page, client } = await useTally(app);

  const other = await createView(client, [
    chart('Gas', 'number', { measures: ['esg.data'] }, [0, 0, 8, 6]),
  ]);
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto(other.path);
  await drawn(page);
  const ofPlugins = asked.filter((url) => url.includes('/plugins'));
  expect(ofPlugins.map((url) => path.basename(url))).toEqual(['definition.js']);
});

test("a CommonJS library in a plugin gets the page's React", async () => {
  const app = await start();
  const outside = await scratchFolder();
  await writeFiles(outside, {
    'definition.ts': pluginFiles('old')['definition.js'],
    'view.js': "export { Portal as default } from 'old-library';",
    'node_modules/old-library/index.js': `
      const { useState } = require('react');
      exports.Portal = () => require('react-dom').createPortal(useState('Far away')[0], document.body);`,
  });
  await node(outside, [TESSERA, 'widget', 'build', '--out', path.join(app.dataDir, 'plugins')]);
  await app.restart();
  const client = await app.client();
  const view = await createView(client, [chart('Old', 'old', {}, [0, 0, 8, 6])]);
  const page = await openPage(browser, app, { token: client.token });
  await page.goto(view.path);
  await expect.poll(() => page.locator('body').textContent()).toContain('Far away');
});

test('plugins that fail only in the page are refused there, and the rest keep working', async () => {
  const app = await start();
  const inPage = (type, code) => ({ ...pluginFiles(type), 'definition.js': code });
  await installPlugins(app.dataDir, {
    future: pluginFiles('future', { manifest: { contract: 99 } }),
    good: pluginFiles('good'),
    hangs: inPage('hangs', 'await new Promise(() => {});'),
    hollow: inPage('hollow', 'export default 1;'),
    noView: { ...pluginFiles('noView'), 'view.js': 'throw new Error("No view today");' },
    throws: inPage('throws', 'throw new Error("<b>No luck</b>");'),
  });
  await app.restart();
  const client = await app.client();
  const view = await createView(
    client,
    ['good', 'throws', 'noView'].map((type, at) => chart(type, type, {}, [at * 8, 0, 8, 6])),
  );
  const page = await openPage(browser, app, { token: client.token });
  await page.goto(`${view.path}?edit`);
  await tile(page, 'good').getByText('View of good').waitFor();
  await tile(page, 'noView').getByText('No view today').waitFor();
  expect(await tile(page, 'throws').textContent()).toContain('widget failed to load');

  await page.getByText('4 plugins were not loaded').click();
  expect((await page.locator('.refused-plugins dl > div').allTextContents()).sort()).toEqual([
    expect.stringMatching(/^plugins\/future.*contract 99/),
    expect.stringMatching(/^plugins\/hangs.*not finished after 5 seconds/),
    expect.stringMatching(/^plugins\/hollow.*must come from defineWidget/),
    expect.stringMatching(/^plugins\/throws.*in the page: <b>No luck<\/b>/),
  ]);
});

test('options that a plugin can no longer read block no save, and can be reset', async () => {
  const app = await start();
  const stale = chart('Stale', 'good', {}, [0, 0, 8, 6], { options: { dots: 9 } });
  const { path: address } = await createView(await app.client(), [stale]);
  await installPlugins(app.dataDir, { good: pluginFiles('good') });
  await app.restart();
  const client = await app.client();
  const id = Number(path.basename(address));
  const update = async (changes) => {
    const body = { ...(await client(viewsApi.get, { params: { id } })), ...changes };
    return client(viewsApi.update, { params: { id }, body });
  };
  await update({ viewCharts: [{ ...stale, layouts: { lg: { x: 4, y: 0, w: 8, h: 6 } } }] });
  await expect(update({ viewCharts: [{ ...stale, options: { dots: 8 } }] })).rejects.toThrow(
    'Dots must be less than or equal to 5',
  );

  const page = await openPage(browser, app, { token: client.token });
  await page.goto(`${address}?edit`);
  await page.getByRole('button', { name: 'Stale. Enter opens' }).press('Enter');
  await page.getByText('cannot read the saved options').waitFor();
  await button(page, 'Reset options').click();
  await tile(page, 'Stale').getByText('View of good').waitFor();
  await save(page);
  expect((await storedView(client, id)).charts.Stale.options).toEqual({});
});

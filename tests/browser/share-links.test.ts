import { createServer } from 'node:http';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { shareLinksApi } from '../../app/contract/share-links';
import { viewsApi } from '../../app/contract/views';
import { FULL } from '../support/full';
import { openPage, startApp } from './support/app';
import { launchBrowser } from './support/browser';
import { button, chart, createView, drawn, textOf, tile } from './support/dashboard';

let app;
let browser;
let client;
beforeAll(async () => {
  [app, browser] = await Promise.all([startApp({ demo: true }), launchBrowser()]);
  client = await app.client();
});
afterAll(() => Promise.all([browser.close(), app.stop()]));

const figureOf = (scope) => textOf(tile(scope, 'Total').locator('.widget'));
const problemsOn = (page) => page.locator('.tile [role=alert]').allTextContents();

test('a link shows what its sharer saw to someone who is not signed in, embeds, and is revoked', async () => {
  const view = await createView(client, [
    chart('Total', 'number', { measures: ['emissions.co2e'] }, [0, 0, 12, 6]),
  ]);
  const owner = await openPage(browser, app, { token: client.token });
  await owner.goto(`${view.path}?dates=last-year&filter=esg.location:Leeds plant`);
  await drawn(owner);
  const seen = await figureOf(owner)();
  expect(seen).toMatch(/\d\s*tCO2e/);
  await button(owner, 'Share').click();
  await owner.getByRole('menuitem', { name: 'Share a link' }).click();
  await owner.getByLabel('Who is it for?').fill('Board');
  await button(owner, 'Create link').click();
  const address = await owner.getByLabel('Link', { exact: true }).inputValue();
  const frame = await owner.getByLabel('Embed in another site', { exact: true }).inputValue();

  const visitor = await openPage(browser, app);
  await visitor.goto(`${address}?dates=all-time`);
  await expect.poll(figureOf(visitor)).toBe(seen);
  await visitor.getByRole('group', { name: 'Filters' }).getByText('Leeds plant').waitFor();
  await button(visitor, 'Menu for Total').click();
  await visitor.getByRole('menuitem', { name: 'View as table' }).waitFor();
  expect(await visitor.getByRole('menuitem', { name: 'See source rows' }).count()).toBe(0);

  const site = createServer((_request, response) =>
    response.setHeader('content-type', 'text/html').end(frame),
  );
  await new Promise((listening) => site.listen(0, '127.0.0.1', listening));
  onTestFinished(() => void site.close());
  await visitor.goto(`http://127.0.0.1:${site.address().port}`);
  const embedded = visitor.frameLocator('iframe');
  await expect.poll(figureOf(embedded)).toBe(seen);

  await button(owner, 'Revoke Board').click();
  await button(owner, 'Revoke').click();
  await embedded.getByText('This link no longer works').waitFor();
});

test.runIf(FULL)(
  'every widget of the gallery draws behind a link, also after a reader filters and drills',
  async () => {
    const { data } = await client(viewsApi.list, { query: { search: 'gallery' } });
    const params = { id: data.views[0].viewId };
    const page = await openPage(browser, app);
    for (const explorable of [false, true]) {
      const { token } = await client(shareLinksApi.create, { params, body: { explorable } });
      await page.goto(`/shared/${token}`);
      await drawn(page);
      expect(await page.locator('.tile').count()).toBeGreaterThan(25);
      expect(await problemsOn(page)).toEqual([]);
    }

    const { viewCharts } = await client(viewsApi.get, { params });
    const { title } = viewCharts.find(({ chartType }) => chartType === 'line');
    const overTime = tile(page, title).getByRole('application');
    for (const key of ['Home', 'Enter']) await overTime.press(key);
    await button(page, 'Days').click();
    await button(page, 'Back out one level').waitFor();
    await drawn(page);
    expect(await problemsOn(page)).toEqual([]);
    await page.goto(
      `${page.url().split('?')[0]}?dates=last-quarter&by=none&filter=esg.location:Leeds plant`,
    );
    await drawn(page);
    expect(await problemsOn(page)).toEqual([]);
  },
);

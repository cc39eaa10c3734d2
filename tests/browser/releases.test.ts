import { expect, onTestFinished, test } from 'vitest';
import { accountsApi } from '../../app/contract/accounts';
import { clientFor, PASSWORD } from '../api/support/server';
import { dataFolderOf, jsonOf, RELEASES } from '../releases/stored';
import { openPage, startApp } from './support/app';
import { launchBrowser } from './support/browser';
import { drawn, tile } from './support/dashboard';

test.each(RELEASES)('the dashboard and the plugin that %s made still draw', async (release) => {
  const app = await startApp({ folder: await dataFolderOf(release) });
  const browser = await launchBrowser();
  onTestFinished(() => Promise.all([browser.close(), app.stop()]));
  const { email, viewId } = await jsonOf(release, 'answers.json.gz');
  const body = { username: email, password: PASSWORD };
  const { data } = await clientFor(app.origin)(accountsApi.login, { body });

  const page = await openPage(browser, app, { token: data.accessToken });
  await page.goto(`/insights/reports/bookmarks/${viewId}`);
  await drawn(page);
  expect(await tile(page, 'Bars').textContent()).toContain('Leeds');
  expect(await page.locator('.tile .tally').textContent()).toContain('Leeds: 170,000 kWh!');
});

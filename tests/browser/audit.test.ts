import { readFile } from 'node:fs/promises';
import { expect, onTestFinished, test } from 'vitest';
import { viewsApi } from '../../app/contract/views';
import { startServer } from '../api/support/server';
import { openPage } from './support/app';
import { launchBrowser } from './support/browser';

test('the log is searched, filtered, opened and exported as it is shown', async () => {
  const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
  onTestFinished(() => browser.close().then(server.stop));
  const { admin } = await server.addOrganisation();
  for (const viewTitle of ['Water', 'Waste']) await admin(viewsApi.create, { body: { viewTitle } });
  const page = await openPage(browser, server, { token: admin.token });
  const rows = () => page.locator('tbody tr').count();
  await page.goto('/management/audit');
  await page.getByRole('combobox', { name: 'Kind' }).selectOption('Dashboard');
  await expect.poll(rows).toBe(2);
  await page.getByPlaceholder('Search').fill('water');
  await expect.poll(rows).toBe(1);

  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Export CSV' }).click();
  const lines = (await readFile(await (await download).path(), 'utf8')).trim().split('\r\n');
  expect(lines.slice(1)).toEqual([expect.stringContaining('Created dashboard Water')]);

  await page.getByRole('button', { name: 'Details: Created dashboard Water' }).press('Enter');
  expect(await page.getByRole('dialog').innerText()).toContain(admin.email);
  await page.getByRole('button', { name: 'Close' }).click();
  await page.getByLabel('To', { exact: true }).fill('2020-01-01');
  await expect.poll(rows).toBe(0);
});

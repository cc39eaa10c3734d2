import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { simpleParser } from 'mailparser';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { uploadRows } from '../api/support/query';
import { openPage, startApp } from './support/app';
import { launchBrowser } from './support/browser';
import { button, chart, createView, textOf, tile } from './support/dashboard';

let app;
let browser;
let client;
let view;
beforeAll(async () => {
  [app, browser] = await Promise.all([startApp(), launchBrowser()]);
  client = await app.client();
  const water = { Indicator: 'Mains water', Data_Unit: 'm3' };
  await uploadRows(client, [
    { ...water, Location: 'Leeds', Data: 1731 },
    { ...water, Location: 'York', Data: 42 },
  ]);
  const measures = ['esg.data'];
  view = await createView(client, [
    chart('Water', 'number', { measures }, [0, 0, 8, 6]),
    chart('Sites', 'bar', { measures, dimensions: ['esg.location'] }, [8, 0, 12, 10]),
  ]);
});
afterAll(() => Promise.all([browser.close(), app.stop()]));

async function mailAbout(subject) {
  const folder = path.join(app.dataDir, 'outbox');
  let found;
  async function look() {
    for (const name of await readdir(folder)) {
      const mail = await simpleParser(await readFile(path.join(folder, name)));
      if (mail.subject?.startsWith(subject)) found = mail;
    }
    return found;
  }
  await expect.poll(look, { timeout: 45_000 }).toBeDefined();
  return found;
}

const item = (page, name) => page.getByRole('menuitem', { name, exact: true });
const field = (page, name) => page.getByRole('dialog').getByLabel(name, { exact: true });

async function openDialog(search = '') {
  const page = await openPage(browser, app, { token: client.token });
  await page.goto(view.path + search);
  await button(page, 'Share').click();
  await item(page, 'Email summaries and alerts').click();
  return page;
}

test('a summary keeps the filters shown, and its mail leads back to them and to stopping it', async () => {
  const page = await openDialog('?filter=esg.location:York');
  await button(page, 'New summary').click();
  await field(page, 'How often').selectOption('Monthly');
  await field(page, 'On').selectOption('The last day');
  await field(page, 'At').fill('07:30');
  await button(page, 'Save').click();
  const more = button(page, 'More for Monthly on the last day at 07:30');
  await more.click();
  await item(page, 'Send me a test').click();

  const reader = await page.context().newPage();
  await reader.setContent((await mailAbout('[Test] Summary')).html);
  expect(await reader.locator('body').innerText()).toMatch(/Filtered by York\s+Water\s+42 m³/);
  const stop = reader.getByRole('link', { name: 'Stop or change this email' });
  await page.goto(await stop.getAttribute('href'));
  await expect.poll(textOf(tile(page, 'Water'))).toContain('42 m³');
  await more.click();
  await item(page, 'Delete').click();
  await button(page, 'Delete').click();
  await page.getByText('Nothing is set up yet').waitFor();
});

test('an alert shows its figure, says that it is over already, and mails', async () => {
  const page = await openDialog();
  await button(page, 'New alert').click();
  await field(page, 'Widget').selectOption('Sites');
  await field(page, 'Figure').selectOption('Any location');
  const threshold = field(page, 'Threshold (m³)');
  await threshold.fill('1,5');
  await button(page, 'Save').click();
  await page.getByText('Enter a number').waitFor();
  await threshold.fill('1,500');
  await expect
    .poll(textOf(page.locator('.figure-now')))
    .toMatch(/Leeds.*1,731 m³It is above the threshold already/);
  await button(page, 'Save').click();

  const mail = await mailAbout('Alert');
  expect(mail.subject).toBe('Alert: Sites: Leeds is above 1,500 m³');
  expect(mail.text).toContain('1,731 m³');
  await page.getByText(/Crossed, and quiet until it returns · Last sent/).waitFor();
});

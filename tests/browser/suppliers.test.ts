import { afterAll, beforeAll, expect, test } from 'vitest';
import { viewLink, viewsApi } from '../../app/contract/views';
import { lastMailTo } from '../api/support/mail';
import { uploadRows } from '../api/support/query';
import { PASSWORD, startServer } from '../api/support/server';
import { openPage } from './support/app';
import { violationsOn } from './support/axe';
import { launchBrowser } from './support/browser';
import { button, drawn, tile } from './support/dashboard';

const PHONE = { viewport: { width: 390, height: 844 } };
const EMAIL = 'ada@acme.example';

let server;
let browser;
beforeAll(async () => {
  [server, browser] = await Promise.all([
    startServer({ now: '2026-03-25T12:00:00Z' }),
    launchBrowser(),
  ]);
});
afterAll(() => browser.close().then(server.stop));

const paid = (Supplier, Date, Data) => ({
  ...{ Indicator: 'Purchases', Data_Unit: 'GBP', Scope: 3, Supplier, Date, Data },
  ...{ Emission_Factor: 0.5, Emission_Factor_Unit: 'kgCO2e/GBP' },
});

async function followMail(page, subject) {
  await expect.poll(async () => (await lastMailTo(server, EMAIL))?.subject).toContain(subject);
  await page.goto(/http\S+/.exec((await lastMailTo(server, EMAIL)).text)[0]);
}

const overflowOf = (page) => page.evaluate(() => document.body.scrollWidth - innerWidth);

test('an invited supplier registers and submits, and its share replaces the estimate', async () => {
  const { admin } = await server.addOrganisation();
  await uploadRows(admin, [
    paid('ACME LTD.', '2025-06-15', 200_000), // 100 t, which the supplier's figure replaces
    paid('Acme Ltd', '2026-01-15', 14_000), // 7 t, after the period
    paid('Other Ltd', '2025-06-15', 60_000), // 30 t
  ]);
  const carbon = { body: { viewTitle: 'Carbon', template: 'carbon' } };
  const { perspective } = await admin(viewsApi.create, carbon);
  const manager = await openPage(browser, server, { token: admin.token });
  const supplier = await openPage(browser, server, PHONE);
  async function expectScope3(tonnes) {
    await manager.goto(`${viewLink(perspective)}&dates=all-time`);
    await drawn(manager);
    const shown = () => tile(manager, 'Scope 3').innerText();
    await expect.poll(shown).toMatch(new RegExp(`\\s${tonnes}\\s*tCO2e`));
  }

  await manager.goto('/management/partners?type=partners');
  await button(manager, 'Invite suppliers').click();
  await manager.getByLabel('Name, row 1').fill('Acme Ltd');
  await manager.getByLabel('Email, row 1').fill(EMAIL);
  await button(manager, 'Invite 1 supplier').click();

  await followMail(supplier, 'invites you');
  await supplier.getByLabel('Your first name').fill('Ada');
  await supplier.getByLabel('Your last name').fill('Okafor');
  await supplier.getByLabel('Password', { exact: true }).fill(PASSWORD);
  expect(await overflowOf(supplier)).toBe(0);
  await button(supplier, 'Register').click();
  await supplier.getByText('has your registration').waitFor();

  await manager.goto('/management/partners?type=partners&list=approvals');
  await button(manager, 'Approve Acme Ltd').click();
  await manager.getByText('1 supplier approved').waitFor();
  await manager.getByRole('radio', { name: 'Events' }).click();
  await button(manager, 'New event').click();
  await manager.getByLabel('Name').fill('Emissions 2025');
  await manager.getByLabel('Start Date').fill('1 Jan 2025');
  await manager.getByLabel('End Date').fill('31 Dec 2025');
  await manager.getByLabel('Submission Deadline').fill('30 Apr 2026');
  await manager.getByLabel('Name').press('Enter');

  await followMail(supplier, 'Emissions 2025');
  await supplier.getByRole('link', { name: /Emissions 2025/ }).click();
  await supplier.getByLabel('Scope 1 emissions').fill('300');
  await supplier.getByLabel('Scope 2 emissions').fill('60');
  await supplier.getByLabel('Share (%)').fill('12.5');
  await supplier.getByLabel('Basis').fill('Their part of our sales');
  expect(await overflowOf(supplier)).toBe(0);
  expect(await violationsOn(supplier)).toEqual([]);
  await button(supplier, 'Submit').click();
  await button(supplier.getByRole('dialog'), 'Submit').click();
  await supplier.getByText('Your figures are with').waitFor();
  await expectScope3(100 + 7 + 30);

  await manager.goto('/management/partners?type=partners&list=submissions');
  await manager.getByRole('link', { name: /Acme Ltd/ }).click();
  // 12.5% of 300 + 60 t is 45 t.
  await expect
    .poll(() => tile(manager, 'Effect on Scope 3').innerText())
    .toMatch(/estimate\s+100 tCO2e\s+Supplier’s figure\s+45 tCO2e/);
  await button(manager, 'Accept').click();
  await button(manager, 'Reopen').waitFor();
  await expectScope3(45 + 7 + 30);

  await followMail(supplier, 'accepted');
  await supplier.getByText('accepted your figures').first().waitFor();
});

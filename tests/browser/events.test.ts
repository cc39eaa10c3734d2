import { readFile } from 'node:fs/promises';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { eventsApi } from '../../app/contract/events';
import { marketplaceApi } from '../../app/contract/marketplace';
import { viewsApi } from '../../app/contract/views';
import { addUnregisteredSuppliers } from '../api/support/events';
import { startServer } from '../api/support/server';
import { templateCsv, uploadCsv } from '../api/support/upload';
import { openPage } from './support/app';
import { violationsOn } from './support/axe';
import { launchBrowser } from './support/browser';
import { button } from './support/dashboard';

const NOW = '2026-03-25T12:00:00Z';

let server;
let browser;
beforeAll(async () => {
  [server, browser] = await Promise.all([startServer({ now: NOW }), launchBrowser()]);
});
afterAll(() => browser.close().then(server.stop));

async function visit({ token }, path) {
  // Far from the organisation's zone, where a day read as an instant would slip.
  const page = await openPage(browser, server, { token, timezoneId: 'America/Los_Angeles' });
  await page.goto(path);
  return page;
}

async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 6 });
  await page.mouse.up();
}

test('an event is drawn, dragged, moved by keys, chosen as a range and exported', async () => {
  const { admin } = await server.addOrganisation();
  const page = await visit(admin, '/dashboard/calendar');
  async function day(date) {
    const box = await page.locator(`[role=cell][data-date="2026-03-${date}"]`).boundingBox();
    return [box.x + box.width / 2, box.y + box.height * 0.8];
  }
  const entry = button(page, 'Switch-off');
  async function expectDays(from, to) {
    const stored = async () => (await admin(eventsApi.list, { query: {} })).data;
    await expect.poll(stored).toMatchObject([{ from: `2026-03-${from}`, to: `2026-03-${to}` }]);
    await page.locator('.calendar-grid[aria-busy=false]').waitFor();
  }

  await page.getByText('No events in these dates').waitFor();
  await drag(page, await day('03'), await day('04'));
  await button(page, 'Save').click();
  await page.getByText('Name is required.').waitFor();
  await page.getByLabel('Name').fill('Switch-off');
  await button(page, 'Save').click();
  await expectDays('03', '04');

  await entry.hover();
  const box = await entry.boundingBox();
  await drag(page, [box.x + 40, box.y + box.height / 2], await day('10'));
  await expectDays('10', '11');
  await entry.hover();
  const moved = await entry.boundingBox();
  await drag(page, [moved.x + moved.width - 1, moved.y + moved.height / 2], await day('12'));
  await expectDays('10', '12');
  await entry.press('Shift+ArrowDown');
  await expectDays('17', '19');
  await page.locator('.calendar-entry:focus').waitFor();
  await page.keyboard.press('Shift+Alt+ArrowRight');
  await expectDays('17', '20');
  expect(await violationsOn(page)).toEqual([]);

  await page.getByRole('button', { name: /^Date range/ }).click();
  await page.getByRole('group', { name: 'Events' }).getByRole('button').click();
  await button(page, 'Date range: 17–20 Mar 2026').waitFor();

  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Export iCalendar' }).click();
  expect(await readFile(await (await download).path(), 'utf8')).toContain(
    'DTSTART;VALUE=DATE:20260317\r\nDTEND;VALUE=DATE:20260321\r\nSUMMARY:Switch-off',
  );
});

test('chosen suppliers are asked, reminded and given more time', async () => {
  const org = await server.addOrganisation();
  await addUnregisteredSuppliers(org, 60);
  const page = await visit(org.admin, '/management/partners?type=events');
  await button(page, 'New event').click();
  await page.getByLabel('Name').fill('Emissions 2025');
  await page.getByText('Chosen suppliers').click();
  await page.getByLabel('Search suppliers').fill('Supplier 59');
  await page.getByText('Supplier 59').click();
  await page.getByLabel('Submission Deadline').pressSequentially('1 Dec 2025');
  await page.getByLabel('Name').press('Enter');
  await page.getByText("Submission Deadline can't be before Event End Date.").waitFor();
  await page.getByLabel('Submission Deadline').fill('30 Apr 2026');
  await page.getByLabel('Name').press('Enter');

  await page.getByRole('link', { name: 'Emissions 2025' }).click();
  await button(page, 'Remind now').click();
  await page.getByText('Reminded 25 Mar 2026').waitFor();
  await button(page, 'Extend the deadline for Supplier 59').click();
  await button(page, 'Extend').click();
  await page.getByRole('row', { name: /Supplier 59.*14 May 2026/ }).waitFor();
});

test('a recommended action leads to an initiative, for those who may open it', async () => {
  const { admin, addUser } = await server.addOrganisation();
  const gas = { Date: '2026-01-01', Indicator: 'Natural gas', Data: 1000, Data_Unit: 'kWh' };
  await uploadCsv(
    admin,
    templateCsv([{ ...gas, Emission_Factor: 0.2, Emission_Factor_Unit: 'kgCO2e/kWh' }]),
  );
  const figures = { provider: 'Warm', cost: 9000, yearlySaving: 3000, yearlyCut: 12 };
  await admin(marketplaceApi.create, {
    body: { ...figures, name: 'Heat pumps', category: 'heating' },
  });
  await admin(marketplaceApi.create, { body: { ...figures, name: 'Taps', category: 'water' } });
  const chart = {
    key: 'advice',
    title: 'Advice',
    chartType: 'emissions_recommendations',
    query: { measures: ['emissions.co2e'], dimensions: ['esg.kpi'] },
    options: {},
    version: 1,
    layouts: { lg: { x: 0, y: 0, w: 12, h: 12 } },
  };
  const { perspective } = await admin(viewsApi.create, {
    body: { viewTitle: 'Cuts', viewCharts: [chart] },
  });
  const view = `/insights/reports/bookmarks/${perspective.viewId}`;

  const page = await visit(admin, view);
  const links = page.locator('.widget-advice').getByRole('link');
  await expect.poll(() => links.allInnerTexts()).toEqual(['Heat pumps']);
  await links.click();
  await button(page, 'Enrol').click();
  await page.getByLabel('Status').selectOption('Completed');
  await button(page, 'Save').click();
  const totals = page.getByRole('region', { name: 'What you are enrolled in' });
  await expect
    .poll(() => totals.innerText())
    .toMatch(/1 enrolled\s+1 completed[^]+12 tCO2e[^]+£3,000[^]+£9,000[^]+3 years/);

  const other = await visit(
    await addUser({ roles: ['admin-portal-access', 'insights_reports_read'] }),
    view,
  );
  await other.getByText('Fit heat pumps').waitFor();
  expect(await other.locator('.widget-advice').getByRole('link').count()).toBe(0);
});

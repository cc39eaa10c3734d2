import { readFile } from 'node:fs/promises';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { reportLink } from '../../app/contract/reports';
import { used } from '../api/support/carbon';
import { openPack } from '../api/support/evidence';
import { addEnergy, FACTORS_2024, startReport } from '../api/support/reports';
import { templateCsv, uploadCsv } from '../api/support/upload';
import { textOfDocx, textOfPdf } from '../support/documents';
import { navigateTo, openPage, startApp } from './support/app';
import { violationsOn } from './support/axe';
import { launchBrowser } from './support/browser';
import { button, cellsOf, chart, createView, textOf, tile } from './support/dashboard';
import { addReviewer, answerBox, openSection, remark, saved } from './support/reports';

let app, browser, admin, reviewer;
beforeAll(async () => {
  [app, browser] = await Promise.all([startApp(), launchBrowser()]);
  admin = await app.client();
  await addEnergy(admin);
  reviewer = await addReviewer(app, admin);
});
afterAll(() => Promise.all([browser.close(), app.stop()]));

async function visit(client, path) {
  const page = await openPage(browser, app, { token: client?.token, reducedMotion: 'reduce' });
  await page.goto(path);
  return page;
}

const link = (page, name) => page.getByRole('link', { name, exact: true });
const figure = (page) => page.getByRole('button', { name: /Query, factors and rows/ });

async function download(page, name) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name }).click(),
  ]);
  return readFile(await file.path());
}

const SCOPE_2 = /^Scope 2 emissions, location/;

test('two people take a report from the wizard, through improvements, to its documents', async () => {
  const energy = { measures: ['emissions.energy'], dimensions: ['emissions.source'] };
  await createView(
    admin,
    [chart('bars', 'bar', energy, [0, 0, 6, 10], { title: 'Energy by source' })],
    {
      viewTitle: 'Fuels',
    },
  );
  const writer = await visit(admin, '/dashboard');
  await navigateTo(writer, 'Management', 'Reports');
  await button(writer, 'New report').click();
  await link(writer, 'SECR').click();
  await button(writer, 'Next').click();
  await button(writer, 'Next').click();
  await writer
    .getByText('This field is required')
    .or(writer.getByText(/Report name is/))
    .waitFor();
  await writer.getByLabel('Report name').fill('Energy and carbon 2024');
  await button(writer, 'Next').click();
  await writer.getByLabel('Start date').fill('2024-01-01');
  await writer.getByLabel('End date').fill('2024-12-31');
  await button(writer, 'Next').click();
  await writer.getByLabel('Approver').selectOption({ index: 1 });
  await button(writer, 'Create report').click();

  // 30,000 kWh at 0.20705 kg.
  await openSection(writer, SCOPE_2);
  await expect.poll(textOf(figure(writer))).toContain('6.21 tCO');
  await answerBox(writer).pressSequentially('Bought power gave ');
  await button(writer, 'Figure').click();
  await writer.getByText(/^Bought power gave 6\.21/).waitFor();
  await button(writer, 'Insert a widget').click();
  await writer.getByLabel('Dashboard', { exact: true }).selectOption({ label: 'Fuels' });
  await writer.getByRole('button', { name: /^Energy by source/ }).click();
  await tile(writer, 'Energy by source').locator('.host svg').first().waitFor();
  const minutes = { name: 'minutes.txt', mimeType: 'text/plain', buffer: Buffer.from('Agreed') };
  await writer.locator('input[type=file]').setInputFiles(minutes);
  await link(writer, 'minutes.txt').waitFor();
  expect(await violationsOn(writer)).toEqual([]);
  await figure(writer).click();
  const rows = writer.getByRole('region', { name: 'Source rows' });
  await expect
    .poll(async () => (await cellsOf(rows)()).map((row) => row[1]))
    .toEqual(['10,000 kWh', '20,000 kWh']);
  expect(await writer.getByRole('dialog').textContent()).toContain('0.20705');
  await writer.keyboard.press('Escape');
  await remark(writer, 'Submit for review', '', 'Submit');
  await button(writer, 'Withdraw').waitFor();

  const reader = await visit(reviewer, '/management/integrated-reports?show=waiting');
  await link(reader, 'Energy and carbon 2024').click();
  await expect.poll(textOf(tile(reader, 'To check'))).toContain('down 25.0%');
  await openSection(reader, SCOPE_2);
  await reader.getByLabel('Add a comment').fill('Is the York bill in?');
  await button(reader, 'Comment').click();
  await button(reader, 'Resolve').waitFor();
  await remark(reader, 'Ask for improvements', 'Add the missing bill.');

  await uploadCsv(
    admin,
    templateCsv([used('Electricity', 4000, 'kWh', '2024-11-15', { Location: 'York' })]),
  );
  await writer.reload();
  await answerBox(writer).press('End');
  await answerBox(writer).pressSequentially(' with York, Zürich, 東京 and دبي');
  await button(writer, 'Reply').click();
  await writer.getByLabel('Reply').fill('It is now.');
  await button(writer, 'Reply').click();
  await button(writer, 'Resolve').click();
  await remark(writer, 'Submit for review', 'The bill is in.', 'Submit');

  await reader.reload();
  const changes = tile(reader, 'Changed since the last round');
  await expect.poll(() => changes.locator('del').allTextContents()).toContain('Removed: 6.21');
  expect((await changes.locator('ins').allTextContents()).join()).toMatch(/7\.04.*York/);
  expect(await violationsOn(reader)).toEqual([]);
  await remark(reader, 'Approve', '');

  await link(reader, 'Generate').click();
  await button(reader, 'Generate').click();
  const documents = [
    await textOfDocx(await download(reader, /^Word document/)),
    await textOfPdf(await download(reader, /^PDF/)),
  ];
  // 34,000 kWh of electricity and 50,000 of gas, at 0.20705 and 0.1829 kg.
  for (const text of documents) {
    for (const part of ['84,000 kWh', '7.04 tCO', '9.15 tCO', 'Zürich', '東京'])
      expect(text).toContain(part);
    expect(text).not.toMatch(/draft/i);
  }
  const pack = openPack(await download(reader, 'Download evidence pack'));
  const sum = (key) =>
    pack.csv(`rows/${key}.csv`).reduce((all, row) => all + Number(row.Counted), 0);
  expect(sum('secr-energy')).toBe(84_000);
  expect(sum('secr-scope-1')).toBeCloseTo(50 * FACTORS_2024.gas, 9);
  expect(sum('secr-scope-2')).toBeCloseTo(34 * FACTORS_2024.grid, 9);
  expect(pack.sheet('Figures').map(({ Stated }) => Stated)).toContain(84_000);

  // A later bill needs a reason, and leaves the approved report as it was.
  await writer.goto('/management/data-set/upload-data-set');
  const late = templateCsv([used('Electricity', 1000, 'kWh', '2024-12-15', { Location: 'York' })]);
  await writer
    .locator('input[type=file]')
    .setInputFiles({ name: 'late.csv', mimeType: 'text/csv', buffer: Buffer.from(late) });
  await writer.getByRole('button', { name: /^Confirm/ }).click();
  await writer.getByRole('dialog').getByRole('textbox').fill('A late bill');
  await writer.getByRole('dialog').locator('[type=submit]').click();
  await writer.getByRole('dialog').waitFor({ state: 'detached' });

  await reader.getByLabel('Whom it is for').fill('Our auditors');
  await button(reader, 'Make a link').click();
  const auditor = await visit(
    undefined,
    await reader.getByRole('textbox', { name: 'Auditor’s link' }).inputValue(),
  );
  await expect.poll(textOf(tile(auditor, 'Restatements').first())).toContain('A late bill');
  expect(await tile(auditor, 'The data has changed since').first().textContent()).toMatch(
    /84,000 kWh85,000 kWh/,
  );
  await openSection(auditor, SCOPE_2);
  await button(auditor, 'Show as table').click();
  await expect.poll(textOf(tile(auditor, 'Energy by source').first())).toContain('34,000');
  expect(String(await download(auditor, 'minutes.txt'))).toBe('Agreed');
  await figure(auditor).click();
  await auditor.getByRole('heading', { name: '3 rows' }).waitFor();
  await button(reader, 'Revoke the link for Our auditors').click();
  await reader.getByText(/^Revoked/).waitFor();
  await auditor.reload();
  await auditor.getByText('This link has expired or was revoked').waitFor();
}, 300_000);

test('autosave loses nothing to a dropped connection or a second window', async () => {
  const report = await startReport(admin, [reviewer], { reportPeriod: '2023' });
  const stored = async () => (await report.content()).answers.introduction?.value;
  const page = await visit(admin, `${reportLink('edit', report)}?at=introduction`);
  page.on('dialog', (dialog) => dialog.accept());
  await page.route('**/answer', (route) => route.abort());
  await answerBox(page).fill('Written offline');
  await page.getByText('“Introduction” is not saved.').waitFor();
  await page.reload();
  await expect.poll(textOf(answerBox(page))).toBe('Written offline');
  await page.unroute('**/answer');
  await expect.poll(stored).toBe('<p>Written offline</p>');
  await saved(page);

  await report.answer('introduction', { value: '<p>From the other window</p>' });
  await answerBox(page).fill('From this one');
  await button(page, 'Keep mine').click();
  await expect.poll(stored).toBe('<p>From this one</p>');
  await saved(page);

  await report.answer('introduction', { value: '<p>The other again</p>' });
  await answerBox(page).fill('Not wanted');
  await button(page, 'Use the other').click();
  await expect.poll(textOf(answerBox(page))).toBe('The other again');

  await openSection(page, SCOPE_2);
  await button(page, 'Override').click();
  await page.getByLabel('Figure', { exact: true }).fill('1,250.5');
  await page.getByLabel('Reason').fill('From the supplier’s statement');
  await button(page, 'Save').click();
  await expect.poll(textOf(figure(page))).toMatch(/^1,25[01]/);
  await remark(page, 'Leave out', 'Not material', 'Save');
  await saved(page);
  expect((await report.content()).answers['secr-scope-2']).toMatchObject({
    override: { value: 1250.5, unit: 'tCO2e' },
    omission: 'Not material',
  });
});

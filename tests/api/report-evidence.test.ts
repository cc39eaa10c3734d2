import { createHash } from 'node:crypto';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { dataSetsApi } from '../../app/contract/data-sets';
import { auditorApi, evidenceApi as api } from '../../app/contract/report-evidence';
import { reportReviewApi as review } from '../../app/contract/report-review';
import { reportsApi } from '../../app/contract/reports';
import { reasonHeaders } from '../../app/contract/restatements';
import { textOfDocx } from '../support/documents';
import { used } from './support/carbon';
import { openPack } from './support/evidence';
import { addEnergy, FACTORS_2024, startReport } from './support/reports';
import { startServer } from './support/server';
import { editUpload, startUpload, templateCsv, uploadCsv } from './support/upload';

let server;
let org;
let reviewer;
let report;
let attachment;
// A bill of 62 days, half of them in 2024, whose figure is corrected in the preview.
const BILL = templateCsv([
  used('Electricity', 'six', 'MWh', '2024-12-01', { End_Date: '2025-01-31', Location: '=York' }),
  used('Electricity', 1, 'MWh', '2025-02-01', { End_Date: '2025-02-28', Location: '=York' }),
]);

beforeAll(async () => {
  server = await startServer({ now: '2025-06-01T12:00:00Z' });
  org = await server.addOrganisation();
  const { admin } = org;
  reviewer = await org.addUser({ groups: ['Report_Admins'] });
  const { id: first } = await addEnergy(admin);
  const bill = await startUpload(admin, BILL, '../bill é.csv');
  await editUpload(admin, bill, { corrections: [{ row: 2, column: 'Data', value: '6.2' }] });
  const confirm = { params: { id: bill.id }, body: { confirmType: 'CONFIRM' } };
  await admin(dataSetsApi.confirmDataSet, confirm);

  report = await startReport(admin, [reviewer]);
  const input = { params: report.params, query: { key: 'secr-energy', fileName: 'note.txt' } };
  attachment = await admin(review.attach, input, { file: new Blob(['Checked']) });
  await report.answer('secr-scope-1', { override: { value: 9, unit: 'tCO2e', reason: 'Audited' } });
  expect((await admin.fetch(api.pack, report)).status).toBe(409);
  await report.act(admin, 'submit');
  await report.act(reviewer, 'approve', 'Agreed.');
  const headers = reasonHeaders('Loaded twice');
  await admin(dataSetsApi.withdrawDataSet, { params: { id: first } }, { headers });
});
afterAll(() => server.stop());

const packOf = async (client, endpoint, input) =>
  openPack(await (await client.fetch(endpoint, input)).arrayBuffer());

/** Follows the pack's own instructions for every figure that has a value, and returns their lines. */
function redoAll(pack) {
  const lines = pack.sheet('Figures').filter(({ Calculated }) => Calculated !== 'no data');
  const counted = (row) => row.Value * row.Conversion * row.Weight;
  for (const line of lines) {
    const [above, below = 1] = line['Files of rows']
      .split(', ')
      .map((path) => pack.csv(path).reduce((all, row) => all + counted(row), 0));
    const [, times = '1'] = /multiply by ([\d,]+)/.exec(line['How to redo it']) ?? [];
    const redone = (above / below) * Number(times.replaceAll(',', ''));
    expect(redone, line.Requirement).toBeCloseTo(line.Calculated, 6);
    expect(line['Redone from the rows'], line.Requirement).toBeCloseTo(redone, 6);
  }
  return lines;
}

test('an auditor can redo every sum from the pack alone, after the data has changed', async () => {
  const pack = await packOf(reviewer, api.pack, report);
  const figures = redoAll(pack);
  expect(figures.length).toBeGreaterThanOrEqual(6);
  const of = (key) => figures.find((line) => line['Files of rows'] === `rows/${key}.csv`);
  expect(of('secr-energy').Stated).toBe(83_100);
  expect(of('secr-scope-2').Stated).toBeCloseTo(33.1 * FACTORS_2024.grid, 9);
  expect(of('secr-scope-1')).toMatchObject({ Stated: 9, 'Reason for override': 'Audited' });

  const billed = pack.csv('rows/secr-scope-2.csv').at(-1);
  expect(billed).toMatchObject({ Row: '2', Location: "'=York" });
  expect(billed.File).toMatch(/^originals\/[^/]*bill é\.csv$/);
  expect(pack.text(billed.File)).toBe(BILL);
  expect(pack.sheet('Corrections')).toMatchObject([
    { Place: 'row 2, Data', Was: 'six', Became: '6.2' },
  ]);
  expect(pack.sheet('Approvals')).toMatchObject([
    { What: 'Submitted' },
    { What: 'Approved', Comment: 'Agreed.' },
  ]);
  expect(pack.sheet('Restatements')[0]).toMatchObject({ Reason: 'Loaded twice' });

  const { SHA256SUMS: _sums, ...files } = pack.files;
  const sums = Object.entries(files).map(
    ([path, bytes]) => `${createHash('sha256').update(bytes).digest('hex')}  ${path}\n`,
  );
  expect(pack.text('SHA256SUMS')).toBe(sums.join(''));
  expect(pack.text(`attachments/${attachment.id}-note.txt`)).toBe('Checked');
});

test('levels, ratios, shares and converted units can be redone too', async () => {
  const { admin, addUser } = await server.addOrganisation();
  const staff = (Location, count, date) => used('Headcount', count, 'people', date, { Location });
  const ownFactor = { Scope: '2', Emission_Factor: 0.2, Emission_Factor_Unit: 'kgCO2e/kWh' };
  await uploadCsv(
    admin,
    templateCsv([
      ...[10, 20, 30, 40].map((count, at) => staff('Leeds', count, `2024-0${at + 1}-01`)),
      ...[staff('York', 8, '2024-03-01'), staff('York', 12, '2024-04-01')],
      used('Leavers', 6, 'people', '2024-04-01'),
      used('Electricity', 3000, 'kWh', '2024-04-01', ownFactor),
      used('On-site solar', 1, 'MWh', '2024-04-01'),
      used('Revenue', 2_000_000, 'GBP', '2024-04-01'),
    ]),
  );
  const approver = await addUser({ groups: ['Report_Admins'] });
  const vsme = await startReport(admin, [approver], { frameWork: 'VSME' });
  await vsme.act(admin, 'submit');
  const pack = await packOf(admin, api.pack, vsme);
  const lines = redoAll(pack);
  const stated = (key) => lines.find((line) => line['Files of rows'].includes(`/${key}.`)).Stated;
  expect(stated('vsme-b1-employees')).toBe(40 + 12);
  // Leeds averages 25, and York's 10 counts for two of the four months.
  expect(stated('vsme-b8-turnover')).toBeCloseTo((6 / 30) * 100, 9);
  expect(stated('vsme-b3-energy')).toBe(4);
  expect(stated('vsme-b3-renewable')).toBe(25);
  expect(stated('vsme-b3-intensity')).toBeCloseTo(0.6 / 2, 9);
  expect(pack.sheet('Breakdowns').map(({ Label }) => Label)).not.toContain('(none)');

  const { sides } = (await vsme.content()).figures['vsme-b3-intensity'];
  expect(sides).toMatchObject([
    { indicators: ['Electricity'], conditions: ['Its scope is 1 or 2.'] },
    { indicators: ['Revenue'], method: 'The rows are added up.' },
  ]);
  const query = { key: 'vsme-b3-intensity', side: 1, page: 1, pageSize: 5 };
  const { items } = await admin(reportsApi.rows, { params: vsme.params, query });
  expect(items).toMatchObject([{ indicator: 'Revenue', value: 2_000_000 }]);
});

async function link(client) {
  const body = { name: 'Auditors', days: 7 };
  const { id, url } = await client(api.grant, { params: report.params, body });
  const params = { token: url.split('/').at(-1) };
  return {
    id,
    params,
    status: async () => (await server.visitor.fetch(auditorApi.report, { params })).status,
  };
}

test('a link opens one report and its evidence, and nothing else', async () => {
  const { params } = await link(org.admin);
  const { content, history } = await server.visitor(auditorApi.report, { params });
  expect(content.figures['secr-energy'].value).toBe(83_100);
  expect(history.map(({ action }) => action)).toEqual(['submit', 'approve']);
  const query = { key: 'secr-scope-1', page: 1, pageSize: 5 };
  expect((await server.visitor(auditorApi.rows, { params, query })).total).toBe(1);
  expect((await packOf(server.visitor, auditorApi.pack, { params })).files).toHaveProperty([
    'index.xlsx',
  ]);
  const docx = await server.visitor.fetch(auditorApi.document, {
    params,
    query: { format: 'docx' },
  });
  expect(await textOfDocx(Buffer.from(await docx.arrayBuffer()))).toContain('83,100 kWh');

  const other = await startReport(org.admin, []);
  const input = { params: other.params, ...review.attach.example };
  const foreign = await org.admin(review.attach, input, { file: new Blob(['Other']) });
  const fetched = async ({ id }) =>
    (await server.visitor.fetch(auditorApi.attachment, { params: { ...params, id } })).status;
  expect([await fetched(attachment), await fetched(foreign)]).toEqual([200, 404]);
  await expect(link(await org.addUser({ groups: ['Report_Admins'] }))).rejects.toThrow(/Only a/);
});

test('a link ends when it is revoked, when it expires, and when its granter leaves', async () => {
  const links = [await link(org.admin), await link(org.admin), await link(reviewer)];
  const statuses = () => Promise.all(links.map(({ status }) => status()));
  expect(await statuses()).toEqual([200, 200, 200]);
  const { db } = org.scope;
  await org.admin(api.revoke, { params: { id: links[0].id } });
  await db
    .updateTable('auditor_links')
    .set({ expires_at: new Date().toISOString() })
    .where('id', '=', links[1].id)
    .execute();
  await db
    .updateTable('members')
    .set({ status: 'inactive' })
    .where('account_id', '=', reviewer.id)
    .execute();
  expect(await statuses()).toEqual([404, 404, 404]);
  const { data } = await org.admin(api.listAccess, report);
  expect(data.slice(0, 3).map(({ state }) => state)).toEqual(['lapsed', 'expired', 'revoked']);
});

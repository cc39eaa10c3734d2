import * as xlsx from '@e965/xlsx';
import Papa from 'papaparse';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { dataSetSourcesApi as api } from '../../app/contract/data-set-sources';
import { dataSetsApi } from '../../app/contract/data-sets';
import { viewsApi } from '../../app/contract/views';
import { rowsOf, totalOf, where } from './support/query';
import { lines, read } from './support/read';
import { startServer } from './support/server';
import { settled } from './support/upload';

let server, admin;
beforeAll(async () => {
  server = await startServer({ now: '2025-06-10T12:00Z' });
  ({ admin } = await server.addOrganisation());
});
afterAll(() => server.stop());

const template = (type, query) => admin.fetch(api.filledTemplate, { params: { type }, query });
const asJson = (fileName, content) => ({
  body: { fileName, dataFile: { data: Buffer.from(content).toString('base64') } },
});
const confirm = ({ id }) =>
  admin(dataSetsApi.confirmDataSet, { params: { id }, body: { confirmType: 'CONFIRM' } });

test('the defaults offer this year, and tick the usual indicators', async () => {
  const [environment] = (await admin(api.defaults)).templates;
  const options = Object.fromEntries(environment.options.map((one) => [one.name, one]));
  expect(options).toMatchObject({
    segment: { value: 'environment', hidden: true },
    from: { value: '2025-01-01', fieldType: 'date' },
    to: { value: '2025-12-31' },
    'energy.gas': { value: 'yes', type: 'default', fieldType: 'radio', hint: 'kWh' },
    freight: { value: 'no', type: 'non-default' },
  });
});

test('a workbook template reads back with no question, and keeps text as text', async () => {
  const query = { to: '2025-02-28', location: '=1+1\n007', indicators: 'energy.gas,water.use' };
  const book = xlsx.read(await (await template('environment', query)).arrayBuffer());
  const cells = xlsx.utils.sheet_to_json(book.Sheets.Data, { header: 1 });
  expect(cells).toHaveLength(1 + 2 * 2 * 2);
  const c = cells[0].indexOf('Data');
  for (const r of [1, 7]) xlsx.utils.sheet_add_aoa(book.Sheets.Data, [[r]], { origin: { r, c } });
  const found = await read(xlsx.write(book, { type: 'buffer' }));
  expect(found).toMatchObject({ template: true, asked: [], rejected: 0, records: 2 });
  expect(found.activity).toMatchObject([
    { location: '=1+1', indicator: 'Gas', date: '2025-01-01', end_date: '2025-01-31' },
    { location: '007', indicator: 'Gas', date: '2025-02-01', end_date: '2025-02-28' },
  ]);
});

test.each([
  [{ from: '2025-02-30' }, /"2025-02-30" is not a date/],
  [{ to: '2024-01-01' }, /ends before it starts/],
  [{ indicators: '' }, /at least one indicator/],
  [{ from: '1900-01-01', to: '2100-01-01' }, /more than 10,000 rows/],
])('the template %j is refused', async (query, reason) => {
  expect((await (await template('environment', query)).json()).errorDesc).toMatch(reason);
});

test('a filled social template feeds the Social page', async () => {
  const query = { format: 'csv', frequency: 'year', location: '=North' };
  const csv = await (await template('social', query)).text();
  expect(csv).toContain("'=North");
  const typed = { 'Headcount Female': 30, 'Headcount Male': 10, 'Employees by age Over 50': 40 };
  const rows = Papa.parse(csv, { header: true, skipEmptyLines: true }).data.map((row) => ({
    ...row,
    Data: typed[`${row.Indicator} ${row.Gender}${row.Sub_Category}`],
  }));
  const sent = await admin(api.uploadSocial, asJson('social.csv', Papa.unparse(rows)));
  const { id, revision, processState, records } = await settled(admin, sent);
  expect([processState, records]).toEqual(['pending_confirmation', 3]);
  await confirm(
    await admin(api.updateSocial, { params: { id }, body: { revision, description: 'HR' } }),
  );

  const { viewCharts } = await admin(viewsApi.page, { params: { page: 'social' } });
  const chart = (title) => viewCharts.find((one) => one.title === title).query;
  expect(await totalOf(admin, chart('Headcount'))).toBe(40);
  expect(await totalOf(admin, chart('Women, average share'))).toBe(75);
  expect(await rowsOf(admin, chart('People by age'))).toEqual([['Over 50', 40]]);
  expect((await admin(api.meta)).places.location).toEqual(['=North']);
});

test('yes and no come to a share, from a sheet sent as base64 and from the form', async () => {
  const sheet = lines(
    'Site,Month,Audited',
    'Leeds,Jan 2025,Yes',
    'York,Jan 2025,no',
    'Hull,Jan 2025,N',
  );
  const sent = await settled(
    admin,
    await admin(dataSetsApi.uploadDataSet, { query: {}, ...asJson('audits.csv', sheet) }),
  );
  const body = { revision: sent.revision, mapping: sent.preview.mapping };
  await confirm(await admin(dataSetsApi.updateDataSet, { params: { id: sent.id }, body }));
  const audited = { measures: ['esg.data'], filters: [where('esg.kpi', 'equals', 'Audited')] };
  expect(await totalOf(admin, audited)).toBeCloseTo(100 / 3, 6);

  const records = [{ indicator: 'audited', location: 'Bath', period: 'Jan 2025', value: 'yes' }];
  await confirm(await settled(admin, await admin(api.addTyped, { body: { records } })));
  expect(await totalOf(admin, audited)).toBe(50);
});

test('base64 that is damaged or over 10 MiB is refused, and so is a faulty typed row', async () => {
  const damaged = { body: { fileName: 'a.csv', dataFile: { data: 'Year,FTE' } } };
  await expect(admin(api.uploadSocial, damaged)).rejects.toThrow(/not base64/);
  const large = asJson('a.csv', Buffer.alloc(10 * 2 ** 20 + 1));
  await expect(admin(api.uploadSocial, large)).rejects.toThrow(/at most 10 MiB/);
  const records = [{ indicator: 'Gas', period: 'soon', value: '1' }];
  await expect(admin(api.addTyped, { body: { records } })).rejects.toThrow(
    /^Row 1: Write the period/,
  );
});

import { createReadStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { catalogueApi } from '../../app/contract/catalogue';
import { dataSetsApi as api } from '../../app/contract/data-sets';
import { loadAttributes, loadPlaces } from '../../app/server/features/catalogue';
import { confirmedDataSets, importFile } from '../../app/server/features/data-sets';
import { startServer } from './support/server';
import { storedFiles } from './support/stored-files';
import { editUpload, startUpload, templateCsv, uploadCsv } from './support/upload';

const SITES = 'fixtures/files/sample-sites.csv';
const good = { Date: '2024-03-01', Indicator: 'Electricity', Data: 5, Data_Unit: 'kWh' };
let server, organisation, admin;

beforeAll(async () => (server = await startServer({ env: { TESSERA_MAX_CSV_MIB: '1' } })));
afterAll(() => server.stop());
beforeEach(async () => {
  organisation = await server.addOrganisation();
  admin = organisation.admin;
});

const confirm = ({ id }, body = {}, client = admin) =>
  client(api.confirmDataSet, { params: { id }, body: { confirmType: 'CONFIRM', ...body } });
const indicators = async () => (await admin(catalogueApi.listIndicators)).items;
const blobs = () => storedFiles(server, organisation.scope);

async function expectNothingStored() {
  await expect.poll(blobs).toEqual([]);
  expect(await indicators()).toEqual([]);
  expect(await loadPlaces(organisation.scope)).toEqual([]);
  expect((await admin(api.listDataSets)).total).toBe(0);
}

test('a template goes straight to its preview, and counts only once confirmed', async () => {
  const text = await readFile('fixtures/files/sample-template.csv', 'utf8');
  const status = await startUpload(admin, text);
  expect(status).toMatchObject({
    processState: 'pending_confirmation',
    stateMachineStatus: 'SUCCEEDED',
    previewType: 'valid',
    totalRows: 6,
    from: '2024-01-15',
    to: '2024-03-31',
  });
  expect(await confirmedDataSets(organisation.scope)).toEqual([]);
  const { dataVersion } = await admin.actor();

  expect(await confirm(status)).toMatchObject({ processState: 'completed', records: 6 });
  expect((await admin.actor()).dataVersion).toBe(dataVersion + 1);
  expect(await confirmedDataSets(organisation.scope)).toMatchObject([{ id: status.id }]);
  expect(await indicators()).toMatchObject([
    { name: 'Grid electricity', unit: 'kWh', aggregation: 'sum', code: 'energy.electricity' },
    { name: 'Headcount', aggregation: 'level', code: 'people.headcount' },
    { name: 'Mains water', unit: 'm3', code: 'water.use', goodDirection: 'down' },
  ]);
  const original = await admin.fetch(api.downloadOriginal, { params: { id: status.id } });
  expect(await original.text()).toBe(text);

  const log = await server.services.db
    .selectFrom('audit_log')
    .select(['action', 'account_id'])
    .where((where) => where.and({ subject: 'dataSet', subject_id: status.id }))
    .orderBy('id')
    .execute();
  expect(log).toEqual([
    { action: 'uploaded', account_id: admin.id },
    { action: 'read', account_id: null },
    { action: 'confirm', account_id: admin.id },
  ]);
  await expect(confirm(status)).rejects.toMatchObject({ status: 409 });
  await expect(confirm(status, { confirmType: 'CANCEL' })).rejects.toMatchObject({ status: 409 });
});

test('another table stops at its mapping, which can be changed', async () => {
  const status = await startUpload(admin, await readFile(SITES));
  expect(status.processState).toBe('mapping');
  await expect(confirm(status)).rejects.toMatchObject({ status: 409 });

  const columns = [{ heading: 'Water (m3)', role: 'ignored' }];
  const mapped = await editUpload(admin, status, { mapping: { columns } });
  expect(mapped.indicators.map(({ name }) => name)).toEqual(['Electricity', 'Gas', 'Headcount']);
  await expect(editUpload(admin, status, {})).rejects.toMatchObject({ status: 409 });
  await expect(confirm(mapped, { revision: status.revision })).rejects.toMatchObject({
    status: 409,
  });
  await confirm(mapped);
  expect(await loadAttributes(organisation.scope)).toMatchObject([{ name: 'Meter type' }]);
  await expect.poll(blobs).toHaveLength(2);
});

test('a mapping that cannot work leads back to the mapping step, with the file kept', async () => {
  const status = await startUpload(admin, await readFile(SITES));
  const columns = [{ heading: 'Steam', role: 'value' }];
  const failed = await editUpload(admin, status, { mapping: { columns } });
  expect(failed).toMatchObject({
    processState: 'mapping',
    error: 'The file has no column headed "Steam".',
  });
  const accepted = await editUpload(admin, failed, { mapping: failed.preview.mapping });
  expect(accepted).toMatchObject({ processState: 'pending_confirmation', error: null });
});

test('an open question holds the file at its mapping until it is answered', async () => {
  const status = await startUpload(admin, 'Date,Gas (kWh)\n03/04/2024,5\n');
  const { mapping } = status.preview;
  await expect(editUpload(admin, status, { mapping })).rejects.toThrow('3 April 2024 or 4 March');
  const answered = await editUpload(admin, status, { mapping: { ...mapping, dateOrder: 'mdy' } });
  expect(answered).toMatchObject({ processState: 'pending_confirmation', from: '2024-03-04' });
});

test('Q16: rejected rows download as plain text, and are skipped only on request', async () => {
  const bad = { ...good, Indicator: '=SUM(A1:A9)', Data: -3, Comparison_Data: 4 };
  const status = await startUpload(admin, templateCsv([good, bad]));
  const reason = 'Comparison Data Set is not allowed to be empty';
  expect(status.previewType).toBe('invalid');
  expect(status.preview.rejectedRows).toEqual([
    { row: 3, problems: [{ column: 'Comparison_Data_Set', reason, value: '' }] },
  ]);
  const download = await admin.fetch(api.downloadRejected, { params: { id: status.id } });
  const text = await download.text();
  expect(text.split('\r\n')[1]).toBe(
    `3,${reason},,2024-03-01,,"'=SUM(A1:A9)",,,,,,,,kWh,-3,4,,,,,`,
  );

  await expect(confirm(status)).rejects.toThrow('Please correct the invalid records and reupload');
  expect(await confirm(status, { skipRejected: true })).toMatchObject({ records: 1 });
  expect(await indicators()).toMatchObject([{ name: 'Electricity' }]);
  const corrected = await uploadCsv(admin, text.replace('-3,4,', '-3,4,Budget'));
  expect(corrected).toMatchObject({ records: 1, preview: { template: true } });
});

test('a corrected meaning is kept, and a later guess does not overwrite it', async () => {
  const meanings = { Electricity: { aggregation: 'mean' } };
  await uploadCsv(admin, templateCsv([good]), { meanings });
  const later = await uploadCsv(admin, templateCsv([good]));
  expect(later.indicators).toMatchObject([{ aggregation: 'mean', known: true }]);
  expect(await indicators()).toMatchObject([{ aggregation: 'mean', revision: 1 }]);
});

test('a confirmation that fails part-way changes nothing', async () => {
  const status = await startUpload(admin, templateCsv([{ ...good, Location: 'Leeds' }]));
  const meanings = [{ ...status.indicators[0], aggregation: 'ratio' }];
  await editUpload(admin, status, { meanings });
  await expect(confirm(status)).rejects.toThrow('needs two other indicators');
  await confirm(status, { confirmType: 'CANCEL' });
  await expectNothingStored();
});

test.each([
  ['%PDF-1.7 a bill', 'The file is a PDF, not a table'],
  ['PK\x03\x04 broken', 'The file is damaged'],
  ['', 'The file is empty'],
  ['Date,Gas\n2024-01-01,"5\n2024-01-02,6\n', 'Row 2 has a quotation mark'],
])('a bad file stores nothing: %j', async (content, message) => {
  const status = await startUpload(admin, content);
  expect(status.processState).toBe('processing_failed');
  expect(status.error).toContain(message);
  await expectNothingStored();
});

test('cancelling while the file is being read stores nothing', async () => {
  const file = new Blob([templateCsv([good])]);
  const status = await admin(api.uploadDataSet, { query: { fileName: 'a.csv' } }, { file });
  expect(await confirm(status, { confirmType: 'CANCEL' })).toMatchObject({
    processState: 'inactive',
    preview: null,
  });
  await expectNothingStored();
});

test('a file one byte past the limit is refused', async () => {
  const padded = (size) => templateCsv([good]).padEnd(size, '\n');
  await expect(startUpload(admin, padded(2 ** 20 + 1))).rejects.toMatchObject({
    status: 413,
    message: 'The file is larger than the limit of 1 MiB.',
  });
  await expectNothingStored();
  expect((await startUpload(admin, padded(2 ** 20))).records).toBe(1);
});

test("Q14: a restricted user reaches nothing of another's file, and adds only to their places", async () => {
  const rows = ['Leeds', 'York'].map((Location) => ({ ...good, Location }));
  const theirs = await startUpload(admin, templateCsv([...rows, { ...good, Data: 'x' }]));
  await confirm(theirs, { skipRejected: true });
  const user = await organisation.addUser({
    groups: ['ESG_Managers'],
    restrictions: { location: ['Leeds'] },
  });
  for (const call of [api.dataSetStatus, api.downloadOriginal, api.downloadRejected]) {
    expect((await admin.fetch(call, { params: { id: theirs.id } })).status).toBe(200);
    expect((await user.fetch(call, { params: { id: theirs.id } })).status).toBe(404);
  }
  expect((await user(api.listDataSets)).total).toBe(0);
  await expect(uploadCsv(user, templateCsv(rows))).rejects.toThrow('the location "York"');
  expect((await uploadCsv(user, templateCsv(rows.slice(0, 1)))).processState).toBe('completed');
});

test('the list is searched, sorted and paged', async () => {
  for (const fileName of ['gas 50%.csv', 'water.csv', 'gas.csv']) {
    await startUpload(admin, templateCsv([good]), fileName);
  }
  const names = async (query) =>
    (await admin(api.listDataSets, { query })).items.map(({ fileName }) => fileName);
  expect(await names({})).toEqual(['gas.csv', 'water.csv', 'gas 50%.csv']);
  expect(await names({ search: '%' })).toEqual(['gas 50%.csv']);
  expect(await names({ sort: 'fileName', page: 2, pageSize: 2 })).toEqual(['water.csv']);
});

test('the empty template, filled in, is read as the template', async () => {
  const template = await (await admin.fetch(api.downloadTemplate)).text();
  const status = await startUpload(admin, `${template},2024-03-01,,Gas,,,,,,,,kWh,7,,,,,,`);
  expect(status.preview).toMatchObject({ template: true, records: 1 });
});

test('importFile takes a file through to confirmed', async () => {
  const id = await importFile(server.services, await admin.actor(), {
    fileName: 'sites.csv',
    content: createReadStream(SITES),
    meanings: { Water: { goodDirection: 'neutral' } },
  });
  expect(await confirmedDataSets(organisation.scope)).toMatchObject([{ id }]);
  expect(await indicators()).toContainEqual(
    expect.objectContaining({ name: 'Water', goodDirection: 'neutral' }),
  );
});

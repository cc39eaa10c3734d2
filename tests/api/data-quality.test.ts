import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { dataSetsApi as api } from '../../app/contract/data-sets';
import { ADMIN_PERMISSIONS } from '../../app/contract/permissions';
import { runTessera } from './support/cli';
import { rowsOf, totalOf, where } from './support/query';
import { startServer } from './support/server';
import { startUpload, templateCsv, uploadCsv } from './support/upload';

let server;
beforeAll(async () => {
  server = await startServer({ now: '2026-03-10T12:00:00Z' });
});
afterAll(() => server.stop());

const gas = (...rows) =>
  templateCsv(
    rows.map(([month, Data, Location = 'Leeds']) => ({
      Date: `2024-0${month}-01`,
      Indicator: 'Gas',
      Data_Unit: 'kWh',
      Location,
      Data,
    })),
  );
const QUARTER = gas([1, 100], [2, 200], [3, 300]);

const on = (client, endpoint, { id }, body = undefined) =>
  client(endpoint, { params: { id }, body });
const confirm = (client, dataSet, choice) =>
  on(client, api.confirmDataSet, dataSet, { confirmType: 'CONFIRM', ...choice });
const total = (client, filters = []) => totalOf(client, { measures: ['esg.data'], filters });
const states = async (client, query = {}) =>
  (await client(api.listDataSets, { query })).items.map((each) => each.processState).reverse();

test('E6: the same file twice is recognised, and can replace the first or be kept beside it', async () => {
  const { admin } = await server.addOrganisation();
  const first = await uploadCsv(admin, QUARTER, { fileName: 'q1.csv' });
  const again = await startUpload(admin, QUARTER, 'again.csv');
  const { overlaps, stamp } = await on(admin, api.checkDataSet, again);
  expect(overlaps).toMatchObject([
    { fileName: 'q1.csv', repeats: 'file', whole: true, records: 3 },
  ]);

  const done = await confirm(admin, again, { overlaps: 'replace', checked: stamp });
  expect(done.replaces).toEqual([{ id: first.id, fileName: 'q1.csv', records: 3 }]);
  expect(await total(admin)).toBe(600);
  expect(await states(admin)).toEqual(['replaced', 'completed']);
  expect(await states(admin, { state: 'replaced' })).toEqual(['replaced']);
  expect(await total(admin, [where('esg.dataSet', 'equals', String(first.id))])).toBe(600);

  expect((await on(admin, api.checkDataSet, first)).overlaps).toMatchObject([{ id: again.id }]);
  await on(admin, api.restoreDataSet, first, { overlaps: 'keep' });
  expect(await total(admin)).toBe(1200);
  await expect(on(admin, api.restoreDataSet, first, {})).rejects.toMatchObject({ status: 409 });
});

test('E6: a repeated month drops only its own records, for as long as the newer file counts', async () => {
  const { admin, scope } = await server.addOrganisation();
  const first = await uploadCsv(admin, QUARTER, { fileName: 'q1.csv' });
  const second = await startUpload(admin, gas([3, 330], [4, 400]), 'spring.csv');
  const third = await startUpload(admin, gas([3, 333]), 'march.csv');
  const march = { records: 1, from: '2024-03-01', to: '2024-03-31' };
  expect((await on(admin, api.checkDataSet, second)).overlaps).toMatchObject([
    {
      id: first.id,
      repeats: 'periods',
      whole: false,
      figures: [
        { indicator: 'Gas', older: { ...march, total: 300 }, newer: { ...march, total: 330 } },
      ],
    },
  ]);
  const seen = await on(admin, api.checkDataSet, third);
  await confirm(admin, second, { overlaps: 'replace' });
  expect(await total(admin)).toBe(100 + 200 + 330 + 400);

  await expect(
    confirm(admin, third, { overlaps: 'replace', checked: seen.stamp }),
  ).rejects.toMatchObject({ status: 409 });
  await confirm(admin, third, { overlaps: 'replace' });
  expect(await total(admin)).toBe(100 + 200 + 333 + 400);
  await on(admin, api.withdrawDataSet, second);
  expect(await total(admin)).toBe(100 + 200 + 333);
  await on(admin, api.withdrawDataSet, third);
  expect(await total(admin)).toBe(600);
  await on(admin, api.restoreDataSet, third, { overlaps: 'replace' });
  expect(await total(admin)).toBe(633);
  expect(await states(admin)).toEqual(['completed', 'withdrawn', 'completed']);

  const log = await scope.db
    .selectFrom('audit_log')
    .select('action')
    .where((row) => row.and({ subject: 'dataSet', subject_id: third.id }))
    .orderBy('id')
    .execute();
  expect(log.map(({ action }) => action).slice(-3)).toEqual(['confirm', 'withdraw', 'restore']);
});

test('a file can replace a data set whole, and the spec’s fields describe it', async () => {
  const { admin } = await server.addOrganisation();
  const first = await uploadCsv(admin, QUARTER);
  const next = await startUpload(admin, gas([3, 5], [3, 'lots', 'York']));
  await on(admin, api.setReplaced, next, { replaces: first.id });
  expect(await on(admin, api.checkDataSet, next)).toMatchObject({
    replaces: { id: first.id, records: 3 },
    overlaps: [],
  });
  // A refusal leaves the older data set as it was.
  await expect(confirm(admin, next, {})).rejects.toThrow(/invalid records/);
  expect(await total(admin)).toBe(600);

  await on(admin, api.putConfirmation, next, { confirmType: 'CONFIRM', skipRejected: true });
  expect(await total(admin)).toBe(5);
  const query = { executionArn: next.executionArn };
  expect(await admin(api.dataSetStatus, { params: { id: next.id }, query })).toMatchObject({
    status: 5,
    fileUrl: `/api/data-sets/original/${next.id}`,
    fileType: 'file/csv',
    sourceType: 'tessera_sheet',
    dateRange: expect.stringContaining('Mar 2024'),
    totalCount: 2,
    successCount: 1,
    failedCount: 1,
  });
  await on(admin, api.withdrawDataSet, next);
  expect(await states(admin)).toEqual(['completed', 'withdrawn']);
  expect(await total(admin)).toBe(600);
});

test('a restricted user is shown, and replaces, only records of their own places', async () => {
  const { admin, addUser } = await server.addOrganisation();
  const first = await uploadCsv(admin, gas([1, 10], [1, 7001, 'York']), { fileName: 'secret.csv' });
  const user = await addUser({ roles: ADMIN_PERMISSIONS, restrictions: { location: ['Leeds'] } });
  const probe = await startUpload(user, gas([1, 11], [1, 7, 'York']));
  const checks = await on(user, api.checkDataSet, probe);
  expect(checks.overlaps).toMatchObject([{ records: 1, figures: [{ older: { total: 10 } }] }]);
  expect(JSON.stringify(checks)).not.toMatch(/secret|7001/);
  await expect(confirm(user, probe, { overlaps: 'replace' })).rejects.toThrow(/York/);
  await expect(on(user, api.withdrawDataSet, first)).rejects.toMatchObject({ status: 404 });
  expect(await rowsOf(admin, { measures: ['esg.data'] })).toEqual([[7011]]);
});

test('import says what overlapped, and does as --overlaps says', async () => {
  const { admin } = await server.addOrganisation();
  await uploadCsv(admin, QUARTER, { fileName: 'q1.csv' });
  const folder = await mkdtemp(path.join(tmpdir(), 'tessera-'));
  const file = path.join(folder, 'march.csv');
  await writeFile(file, gas([3, 330]));
  const run = (choice) =>
    runTessera(['import', file, '--url', server.origin, '--overlaps', choice], admin.token);
  expect(await run('cancel')).toMatchObject({
    code: 1,
    out: expect.stringMatching(/overlaps 1 record of q1.csv:\n {2}Gas: 300 kWh .* 330 kWh/),
  });
  expect((await run('replace')).code).toBe(0);
  expect(await total(admin)).toBe(630);
  await rm(folder, { recursive: true });
});

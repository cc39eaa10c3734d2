import { execFile } from 'node:child_process';
import { mkdtemp, open, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { raiseDataVersion } from '../../app/server/features/accounts';
import { openEngine } from '../../app/server/platform/engine';
import { startApp } from '../browser/support/app';
import {
  ask,
  during,
  labelsOf,
  organisationWith,
  rowsOf,
  totalOf,
  uploadRows,
  where,
} from './support/query';
import { clientFor, startServer } from './support/server';
import { loseFiles } from './support/stored-files';

const TOTAL = { measures: ['esg.data'] };

async function folder() {
  const made = await mkdtemp(path.join(tmpdir(), 'tessera-'));
  onTestFinished(() => rm(made, { recursive: true, force: true }));
  return made;
}

async function inEngine(dataDir, sql) {
  const engine = await openEngine(dataDir);
  await engine.withConnection((connection) => connection.run(sql)).finally(() => engine.close());
}

test.each(['America/Los_Angeles', 'Pacific/Auckland', 'Asia/Kolkata'])(
  'Q3: a server in %s moves no record to another month',
  async (zone) => {
    const app = await startApp({ env: { TZ: zone } });
    onTestFinished(() => app.stop());
    const client = await app.client();
    await uploadRows(client, [
      { Date: '2024-03-01', Data: 1 },
      { Date: '2024-03-31', Data: 2 },
    ]);
    for (const range of [
      'All time',
      ['2024-03-01', '2024-03-31'],
      'from 1 March 2024 to 31 March 2024',
    ]) {
      const query = { ...TOTAL, timeDimensions: during(range, 'month'), timezone: zone };
      expect(await rowsOf(client, query)).toEqual([['Mar 2024', 3]]);
    }
  },
);

test("the engine's file is rebuilt when it is deleted, damaged or outdated", async () => {
  const dataDir = await folder();
  const file = path.join(dataDir, 'engine.duckdb');
  const first = await startServer({ dataDir });
  const { token } = await organisationWith(first, [
    { Location: 'A', Data: 1.5 },
    { Location: 'B', Data: 2 },
  ]);
  expect(await totalOf(clientFor(first.origin, token), TOTAL)).toBe(3.5);
  await first.stop();

  const mishaps = {
    none: async () => {},
    deleted: () => rm(file),
    overwritten: () => writeFile(file, 'not a database'),
    // Its last block holds records, so that this shows only once they are read.
    async damagedWithin() {
      const { size } = await stat(file);
      const handle = await open(file, 'r+');
      await handle.write('damage', size - 1000).finally(() => handle.close());
    },
    outdated: () =>
      inEngine(
        dataDir,
        "UPDATE layout SET hash = 'old'; ALTER TABLE records DROP product; DELETE FROM records",
      ),
  };
  for (const [name, mishap] of Object.entries(mishaps)) {
    await mishap();
    const server = await startServer({
      dataDir,
      env: { TESSERA_DATABASE_URL: first.services.config.databaseUrl },
    });
    const total = await totalOf(clientFor(server.origin, token), TOTAL).finally(() =>
      server.stop(),
    );
    expect(total, name).toBe(3.5);
  }
});

test('a query whose records are lost from the store says so', async () => {
  const dataDir = await folder();
  const first = await startServer({ dataDir });
  const { token } = await organisationWith(first, [{ Data: 1 }]);
  const { organisation_id } = await first.services.db
    .selectFrom('data_sets')
    .selectAll()
    .executeTakeFirst();
  await loseFiles(first, { organisationId: organisation_id });
  await first.stop();
  await rm(path.join(dataDir, 'engine.duckdb'));

  const env = {
    TESSERA_DATABASE_URL: first.services.config.databaseUrl,
    TESSERA_LOG_LEVEL: 'silent',
  };
  const server = await startServer({ dataDir, env });
  const total = totalOf(clientFor(server.origin, token), TOTAL).finally(() => server.stop());
  await expect(total).rejects.toThrow('A stored file is missing');
});

test('a second server on the same folder is refused, and the first carries on', async () => {
  const app = await startApp();
  onTestFinished(() => app.stop());
  const args = ['scripts/tessera.cjs', 'serve', '--data', app.dataDir, '--port', '0'];
  await expect(promisify(execFile)(process.execPath, args)).rejects.toMatchObject({
    stderr: expect.stringContaining('Another Tessera is using'),
  });
  expect(await totalOf(await app.client(), TOTAL)).toBeNull();
});

test('a damaged file is noted in the log', async () => {
  const dataDir = await folder();
  await writeFile(path.join(dataDir, 'engine.duckdb'), 'not a database');
  const warnings = [];
  await (await openEngine(dataDir, { warn: (_, text) => warnings.push(text) })).close();
  expect(warnings).toEqual([expect.stringContaining('is rebuilt')]);
});

test('the engine reads only stored files, keeps its settings, and stops when told to', async () => {
  const dataDir = await folder();
  const outside = path.join(dataDir, 'outside.csv');
  await writeFile(outside, 'a\n1\n');
  const engine = await openEngine(dataDir);
  onTestFinished(() => engine.close());
  const run = (sql) => engine.withConnection((connection) => connection.run(sql));
  await expect(run(`FROM read_csv('${outside}')`)).rejects.toThrow(/Permission Error/);
  await expect(run("SET memory_limit = '1GB'")).rejects.toThrow(/locked/);

  const caller = new AbortController();
  const endless = engine.withConnection((connection) => {
    setTimeout(() => caller.abort(), 50);
    return connection.run('SELECT max(hash(range)) FROM range(1e15::BIGINT)');
  }, caller.signal);
  await expect(endless).rejects.toThrow(/interrupt/i);
});

test('a data set counts whole from the moment it is confirmed until it is gone', async () => {
  const server = await startServer();
  onTestFinished(() => server.stop());
  const acme = await organisationWith(server, [{ Data: 1 }]);
  const meters = Array.from({ length: 6000 }, (_, at) => ({
    Meter: `M${String(at).padStart(4, '0')}`,
    Data: 1,
  }));

  const seen = new Set([await totalOf(acme, TOTAL)]);
  let confirmed;
  const uploading = uploadRows(acme, meters).finally(() => (confirmed = true));

  while (!confirmed) seen.add(await totalOf(acme, TOTAL));
  const { id } = await uploading;
  seen.add(await totalOf(acme, TOTAL));
  expect([...seen]).toEqual([1, 6001]);

  const choices = (...filters) => ask(acme, { dimensions: ['esg.attr_meter'], filters, limit: 2 });
  expect(await choices()).toMatchObject({ truncated: true });
  expect(labelsOf(await choices())).toEqual(['M0000', 'M0001']);
  expect(labelsOf(await choices(where('esg.attr_meter', 'contains', 'm599')))).toEqual([
    'M5990',
    'M5991',
  ]);

  await acme.scope.db
    .updateTable('data_sets')
    .set({ status: 'inactive' })
    .where('id', '=', id)
    .execute();
  await raiseDataVersion(acme.scope);
  expect(await totalOf(acme, TOTAL)).toBe(1);
});

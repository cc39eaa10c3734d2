import { appendFile, mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { viewsApi } from '../../app/contract/views';
import { whileConnected } from '../../app/server/platform/database/connect';
import { lastMigration, migrate } from '../../app/server/platform/database/migrate';
import { holding } from '../../app/server/platform/files/holds';
import { openShelf } from '../../app/server/platform/files/open-shelf';
import { runTessera } from './support/cli';
import { freshDatabaseUrl } from './support/database';
import { addHoldings } from './support/holdings';
import { clientFor, startServer } from './support/server';
import { storedFiles } from './support/stored-files';

const EMBEDDED = { TESSERA_DATABASE_URL: '', TESSERA_S3_URL: '' };

async function folder() {
  const made = await mkdtemp(path.join(tmpdir(), 'tessera-'));
  onTestFinished(() => rm(made, { recursive: true, force: true }));
  return made;
}

async function started(options) {
  const server = await startServer(options);
  onTestFinished(() => server.stop());
  return server;
}

test('a backup taken while serving restores the same views, files, reports and figures', async () => {
  const server = await started();
  const { admin } = await server.addOrganisation();
  const read = await addHoldings(admin);
  const create = async (client) =>
    (await client(viewsApi.create, { body: { viewTitle: 'Next' } })).perspective.viewId;
  const deleted = await create(admin);
  await admin(viewsApi.remove, { params: { id: deleted } });
  const [backup, dataDir] = [await folder(), await folder()];
  const backUp = () => runTessera(['backup', backup, '--data', server.dataDir], '', server.env);
  const restore = (...more) =>
    runTessera(['restore', backup, '--data', dataDir, ...more], '', EMBEDDED);
  expect(await backUp()).toMatchObject({ code: 0, err: '' });
  expect(await backUp()).toMatchObject({ code: 2, err: expect.stringContaining('is not empty') });
  expect(await restore()).toMatchObject({ code: 0, err: '' });
  expect(await restore()).toMatchObject({
    code: 2,
    err: expect.stringContaining('already holds a database'),
  });

  const again = clientFor((await started({ dataDir, env: EMBEDDED })).origin, admin.token);
  const restored = await read(again);
  expect(restored).toEqual(await read(admin));
  expect(restored.emissions).toHaveLength(2);
  expect(await create(again)).toBeGreaterThan(deleted);

  const [organisation] = await readdir(path.join(backup, 'blobs'));
  const [key] = await readdir(path.join(backup, 'blobs', organisation));
  await appendFile(path.join(backup, 'blobs', organisation, key), 'x');
  expect(await restore('--check')).toMatchObject({
    code: 2,
    err: expect.stringContaining(`${key} has changed`),
  });
});

test('a file that is deleted during a backup stays until the backup ends', async () => {
  const server = await started();
  const { blobs, config } = server.services;
  const owner = { organisationId: 7 };
  const { key } = await blobs.put(owner, Readable.from(['abc']));
  await holding(await openShelf(config), await folder(), async () => {
    await blobs.remove(owner, key);
    await blobs.check();
    expect(await text(blobs.read(owner, key))).toBe('abc');
  });
  expect(await storedFiles(server, owner)).toEqual([]);
});

test('an upgrade backs the database up first, and an older program refuses newer data', async () => {
  const place = { dataDir: await folder(), databaseUrl: await freshDatabaseUrl() };
  const options = { dataDir: place.dataDir, env: { TESSERA_DATABASE_URL: place.databaseUrl } };
  const RELEASED = '022-auditor-access';
  await whileConnected(place, async (old) => {
    await migrate(old, RELEASED);
    await old.db.insertInto('secrets').values({ name: 'kept', value: 'from before' }).execute();
  });
  for (let start = 0; start < 2; start++) await (await startServer(options)).stop();

  const backups = await readdir(path.join(place.dataDir, 'backups'));
  expect(backups).toEqual([expect.stringContaining(RELEASED)]);
  const dataDir = await folder();
  const { out } = await runTessera(
    ['restore', path.join(place.dataDir, 'backups', backups[0]), '--data', dataDir],
    '',
    EMBEDDED,
  );
  expect(out).toContain('it holds no stored files');
  await whileConnected({ dataDir }, async (restored) => {
    expect(await lastMigration(restored)).toBe(RELEASED);
    expect(await restored.db.selectFrom('secrets').select('value').execute()).toEqual([
      { value: 'from before' },
    ]);
  });

  await whileConnected(place, ({ db }) =>
    sql`insert into kysely_migration values ('999-later', '2099-01-01')`.execute(db),
  );
  expect(
    await runTessera(['serve', '--data', place.dataDir, '--port', '0'], '', options.env),
  ).toMatchObject({
    code: 2,
    err: expect.stringContaining('written by a newer Tessera (migration 999-later)'),
  });
});

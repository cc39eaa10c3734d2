import { existsSync } from 'node:fs';
import path from 'node:path';
import { sql } from 'kysely';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { viewsApi } from '../../app/contract/views';
import { startServer } from '../api/support/server';

let server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

test('this run is on PostgreSQL, with no SQLite file beside it', async () => {
  const { rows } = await sql`select version()`.execute(server.services.db);
  expect(rows[0].version).toMatch(/^PostgreSQL/);
  expect(existsSync(path.join(server.dataDir, 'tessera.db'))).toBe(false);
});

test('text with a NUL in it is kept, with a mark in its place', async () => {
  const { admin } = await server.addOrganisation();
  const { perspective } = await admin(viewsApi.create, { body: { viewTitle: 'a\0b' } });
  const saved = await admin(viewsApi.get, { params: { id: perspective.viewId } });
  expect(saved.viewTitle).toBe('a\uFFFDb');
});

test('of saves that race on separate connections, one wins and the rest get 409', async () => {
  const { admin } = await server.addOrganisation();
  const { perspective } = await admin(viewsApi.create, { body: { viewTitle: 'Raced' } });
  const saves = ['a', 'b', 'c', 'd'].map((viewTitle) =>
    admin.fetch(viewsApi.update, {
      params: { id: perspective.viewId },
      body: { ...perspective, viewTitle },
    }),
  );
  expect((await Promise.all(saves)).map(({ status }) => status).sort()).toEqual([
    200, 409, 409, 409,
  ]);
});

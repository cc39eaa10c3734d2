import { randomUUID } from 'node:crypto';
import pg from 'pg';

/** A new PostgreSQL database when `npm run test:services` provides a server, else none: SQLite. */
export async function freshDatabaseUrl() {
  const server = process.env.TESSERA_TEST_POSTGRES_URL;
  if (!server) return undefined;
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const client = new pg.Client(server);
  await client.connect();
  await client.query(`create database ${name}`);
  await client.end();
  return new URL(name, server).href;
}

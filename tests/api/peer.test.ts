import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { peerTotals, ROWS, whySkipped, writeRecords } from '../bench/peer.mjs';
import { FULL } from '../support/full';
import { ask, totalOf } from './support/query';
import { startServer } from './support/server';
import { uploadCsv } from './support/upload';

test("a million rows give the peer's published totals", { timeout: 900_000 }, async ({ skip }) => {
  skip(!FULL, 'It runs in npm run test:full');
  skip(Boolean(whySkipped), whySkipped);
  const server = await startServer();
  onTestFinished(() => server.stop());
  const file = path.join(server.dataDir, 'records.csv');
  await writeRecords(file);
  const { admin } = await server.addOrganisation();
  await uploadCsv(admin, await readFile(file));

  expect(await totalOf(admin, { measures: ['esg.count'] })).toBe(ROWS);
  for (const { title, query, expected, read } of peerTotals()) {
    expect(read(await ask(admin, query)), title).toBe(expected);
  }
});

import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { benchView } from '../bench/dashboard.mjs';
import { hasPeer, writeRecords } from '../bench/records.mjs';
import { FULL } from '../support/full';
import { ask, totalOf } from './support/query';
import { startServer } from './support/server';
import { uploadCsv } from './support/upload';

const ROWS = 1_000_000;

test("a million rows give the peer's published totals", { timeout: 900_000 }, async ({ skip }) => {
  skip(!FULL, 'It runs in npm run test:full');
  skip(!hasPeer, '../shared/peer is absent');
  const server = await startServer();
  onTestFinished(() => server.stop());
  const file = path.join(server.dataDir, 'records.csv');
  await writeRecords(file, ROWS, true);
  const { admin } = await server.addOrganisation();
  await uploadCsv(admin, await readFile(file));
  expect(await totalOf(admin, { measures: ['esg.count'] })).toBe(ROWS);

  const readme = await readFile('../shared/peer/README.md', 'utf8');
  const [, ...published] = /([\d,.]+) kgCO2e, ([\d,.]+) kWh, ([\d,.]+) t\b/.exec(readme);
  const { viewCharts } = benchView();
  for (const [at, [unit, toPeers]] of Object.entries({ tCO2e: 1000, kWh: 1, t: 1 }).entries()) {
    const [answer] = (await ask(admin, viewCharts[at].query)).measures;
    expect([answer.unit, (answer.total * toPeers).toFixed(2)]).toEqual([
      unit,
      published[at].replaceAll(',', ''),
    ]);
  }
});

import { openAsBlob } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { availableParallelism, loadavg, tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { findChromium, installChromium } from '../../scripts/chromium.mjs';
import { build, install } from '../../scripts/prepare.mjs';
import { peerTotals, peerView, ROWS, whySkipped, writeRecords } from './peer.mjs';
import { ask, emptyResultCache, startServer, whilePollingHealth } from './server.mjs';
import { newProfile } from './visits.mjs';

const SCREENSHOT = 'test-results/peer-dashboard.png';
const FIGURES = 'test-results/bench.json';
const COUNT = { measures: ['esg.count'] };

/** By nearest rank. */
function percentile(values, share) {
  return Math.round(values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1]);
}

async function importRecords(server, file) {
  const { call } = server;
  const started = performance.now();
  let status = await call('POST', '/api/data-sets?fileName=records.csv', await openAsBlob(file));
  while (status.processState === 'processing') {
    await pause(100);
    status = await call('GET', `/api/data-sets/status/${status.id}`);
  }
  await call('POST', `/api/data-sets/confirm/${status.id}`, { confirmType: 'CONFIRM' });
  const records = (await ask(server, COUNT)).measures[0].total;
  if (records !== ROWS) throw new Error(`${records} of ${ROWS} rows were imported.`);
  return performance.now() - started;
}

async function checkTotals(server) {
  for (const { title, query, expected, read } of peerTotals()) {
    const actual = read(await ask(server, query));
    if (actual !== expected) throw new Error(`${title} is ${actual}, not ${expected}.`);
    console.log(`${title}: ${actual}, as published.`);
  }
}

/** The median of each kind of visit, after one that warms the server and takes the screenshot. */
async function timeVisits(server, browser, runs) {
  const { perspective: view } = await server.call('POST', '/api/insights-views', peerView());
  const warmUp = await newProfile(browser, server, view);
  await warmUp.visit(SCREENSHOT);
  await warmUp.close();

  const times = {};
  for (let run = 0; run < runs; run++) {
    for (const cache of ['empty', 'warm']) {
      const profile = await newProfile(browser, server, view);
      for (const visit of ['First', 'Repeat']) {
        const before = (await ask(server, COUNT)).dataVersion;
        if (cache === 'empty') await emptyResultCache(server);
        (times[`${visit} visit, ${cache} result cache`] ??= []).push(await profile.visit());
        const emptied = (await ask(server, COUNT)).dataVersion > before;
        if (emptied !== (cache === 'empty')) throw new Error(`The cache was not ${cache}.`);
      }
      await profile.close();
    }
  }
  return Object.fromEntries(
    Object.entries(times).map(([name, all]) => [name, percentile(all, 0.5)]),
  );
}

async function measure(folder, runs) {
  const file = path.join(folder, 'records.csv');
  await writeRecords(file);
  const { chromium } = await import('playwright-core');
  const server = await startServer(path.join(folder, 'data'));
  let browser;
  try {
    const importing = await whilePollingHealth(server, () => importRecords(server, file));
    await checkTotals(server);
    browser = await chromium.launch({
      executablePath: await findChromium(),
      args: ['--disable-gpu'],
    });
    return {
      'Import, from upload to the first answer': Math.round(importing.outcome),
      '/healthz meanwhile, 95th percentile': percentile(importing.latencies, 0.95),
      '/healthz meanwhile, worst': percentile(importing.latencies, 1),
      ...(await timeVisits(server, browser, runs)),
    };
  } finally {
    await browser?.close();
    await server.stop();
  }
}

const { values } = parseArgs({
  options: { runs: { type: 'string', default: '5' }, 'as-built': { type: 'boolean' } },
});
const runs = Number(values.runs);
if (!Number.isInteger(runs) || runs < 1) {
  console.error(`--runs must be a whole number from 1, not "${values.runs}".`);
  process.exit(2);
}
if (whySkipped) {
  console.log(`Skipped: ${whySkipped}.`);
  process.exit(0);
}
if (!values['as-built']) {
  install();
  build();
}
await installChromium();

const machine = { node: process.version, cores: availableParallelism(), load: loadavg()[0] };
const folder = await mkdtemp(path.join(tmpdir(), 'tessera-bench-'));
try {
  const milliseconds = await measure(folder, runs);
  console.table(
    Object.fromEntries(Object.entries(milliseconds).map(([name, ms]) => [name, { ms }])),
  );
  await writeFile(FIGURES, JSON.stringify({ machine, runs, milliseconds }, null, 2));
  console.log(`Visits are medians of ${runs}. Load was ${machine.load} on ${machine.cores} cores.`);
  console.log(`Wrote ${FIGURES} and ${SCREENSHOT}.`);
} finally {
  await rm(folder, { recursive: true, force: true });
}

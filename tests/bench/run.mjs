import { existsSync, openAsBlob } from 'node:fs';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { availableParallelism, loadavg, tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { findChromium, installChromium } from '../../scripts/chromium.mjs';
import { build, install } from '../../scripts/prepare.mjs';
import { CARBON_RECORDS, carbonRecords, timeCarbon } from './carbon.mjs';
import { crowd } from './crowd.mjs';
import { benchView, checkFigures } from './dashboard.mjs';
import { DRAG_ROWS, dragRecords, dragView, timeDrag } from './drag.mjs';
import { timeLists } from './lists.mjs';
import { hasPeer, timeBareCopy, writeRecords } from './records.mjs';
import { ask, emptyResultCache, startServer, whilePollingHealth } from './server.mjs';
import { newProfile } from './visits.mjs';

const SCREENSHOT = 'test-results/peer-dashboard.png';
const FIGURES = 'test-results/bench.json';
const ROWS = 1_000_000;
const COUNT = { measures: ['esg.count'] };

/** By nearest rank. */
function percentile(values, share) {
  return Math.round(values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1]);
}

async function readRecords({ call }, file) {
  let status = await call('POST', '/api/data-sets?fileName=records.csv', file);
  while (status.processState === 'processing') {
    await pause(100);
    status = await call('GET', `/api/data-sets/status/${status.id}`);
  }
  return status;
}

async function importRecords(server, file, rows) {
  const { call } = server;
  const started = performance.now();
  const status = await readRecords(server, file);
  if (status.processState === 'mapping') {
    const { id, revision, preview } = status;
    await call('PUT', `/api/data-sets/${id}`, { revision, mapping: preview.mapping });
  }
  await call('POST', `/api/data-sets/confirm/${status.id}`, { confirmType: 'CONFIRM' });
  const records = (await ask(server, COUNT)).measures[0].total;
  if (records !== rows) throw new Error(`${records} of ${rows} rows were imported.`);
  return performance.now() - started;
}

/** The median of each kind of visit, after one that warms the server and takes the screenshot. */
async function timeVisits(server, view, runs) {
  const warmUp = await newProfile(server, view);
  const { bytes } = await warmUp.visit(SCREENSHOT);
  await warmUp.close();

  const times = {};
  const note = (name, milliseconds) => (times[name] ??= []).push(milliseconds);
  for (let run = 0; run < runs; run++) {
    for (const cache of ['empty', 'warm']) {
      const profile = await newProfile(server, view);
      for (const visit of ['First', 'Repeat']) {
        const before = (await ask(server, COUNT)).dataVersion;
        if (cache === 'empty') await emptyResultCache(server);
        note(`${visit} visit, ${cache} result cache`, (await profile.visit()).milliseconds);
        const emptied = (await ask(server, COUNT)).dataVersion > before;
        if (emptied !== (cache === 'empty')) throw new Error(`The cache was not ${cache}.`);
      }
      if (cache === 'warm') note('Filter change, empty result cache', await profile.filter());
      await profile.close();
    }
  }
  const medians = Object.entries(times).map(([name, all]) => [name, percentile(all, 0.5)]);
  return {
    ...Object.fromEntries(medians),
    'JavaScript of a first visit (kB)': Math.round(bytes / 1000),
  };
}

async function launchBrowser() {
  const { chromium } = await import('playwright-core');
  return chromium.launch({ executablePath: await findChromium(), args: ['--disable-gpu'] });
}

async function withBrowser(work) {
  const browser = await launchBrowser();
  try {
    return await work(browser);
  } finally {
    await browser.close();
  }
}

async function recordsFile(folder, rows) {
  const file = path.join(folder, `records-${rows}.csv`);
  if (!existsSync(file)) await writeRecords(file, rows, hasPeer && !values['own-rows']);
  return file;
}

const createView = async ({ call }) =>
  (await call('POST', '/api/insights-views', benchView())).perspective;

async function measureDashboard(server, runs, file, rows) {
  const bare = await timeBareCopy(file);
  const records = await openAsBlob(file);
  const importing = await whilePollingHealth(server, () => importRecords(server, records, rows));
  const memory = await server.peakMemory();
  console.log(`${await checkFigures(server, file)} values agree with plain SQL.`);
  const view = await createView(server);
  return {
    'Bare DuckDB copy to Parquet': Math.round(bare),
    'Import, from upload to the first answer': Math.round(importing.outcome),
    'Server memory by then (MiB)': Math.round(memory),
    '/healthz meanwhile, 95th percentile': percentile(importing.latencies, 0.95),
    '/healthz meanwhile, worst': percentile(importing.latencies, 1),
    ...(await timeVisits(server, view, runs)),
  };
}

const withRows = (rows) => async (server, runs, folder) => {
  const figures = await measureDashboard(server, runs, await recordsFile(folder, rows), rows);
  return Object.fromEntries(
    Object.entries(figures).map(([name, figure]) => [`${rows / ROWS}M: ${name}`, figure]),
  );
};

/** The second import is of the same file, and is left unconfirmed. It is sent again until the minute ends. */
async function measureCrowd(server, _runs, folder) {
  const records = await openAsBlob(await recordsFile(folder, ROWS));
  await importRecords(server, records, ROWS);
  const view = await createView(server);
  const idle = await whilePollingHealth(server, () => pause(3000));
  let isOver = false;
  async function importing() {
    while (!isOver) {
      const { id } = await readRecords(server, records);
      await server.call('POST', `/api/data-sets/confirm/${id}`, { confirmType: 'CANCEL' });
    }
  }
  const opening = () => crowd(server, view, 60_000).finally(() => (isOver = true));
  const [{ outcome, latencies }] = await Promise.all([
    whilePollingHealth(server, opening),
    importing(),
  ]);
  if (outcome.errors.length > 0) process.exitCode = 1;
  return {
    'Crowd: dashboards opened (count)': outcome.times.length,
    'Crowd: errors (count)': outcome.errors.length,
    'Crowd: opening, median': percentile(outcome.times, 0.5),
    'Crowd: opening, 95th percentile': percentile(outcome.times, 0.95),
    'Crowd: /healthz when idle, 95th percentile': percentile(idle.latencies, 0.95),
    'Crowd: /healthz meanwhile, 95th percentile': percentile(latencies, 0.95),
  };
}

/** The two sizes take turns, so that a change in the machine's load falls on both. */
async function measureDrag(server, runs) {
  await importRecords(server, dragRecords(), DRAG_ROWS);
  const sizes = [];
  for (const widgets of [4, 100]) {
    const { perspective } = await server.call('POST', '/api/insights-views', dragView(widgets));
    sizes.push({ widgets, view: perspective, frames: [], redrawn: [] });
  }
  await withBrowser(async (browser) => {
    for (let run = 0; run < runs; run++) {
      for (const size of sizes) {
        const { frames, redrawn } = await timeDrag(browser, server, size.view);
        size.frames.push(...frames);
        size.redrawn.push(...redrawn);
      }
    }
  });
  const [few, many] = sizes.map(({ frames }) => percentile(frames, 0.95));
  const redrawn = sizes.flatMap((size) => size.redrawn).length;
  console.log(`Dragging drew ${redrawn} charts again. The target is none.`);
  console.log(
    `A frame with 100 widgets takes ${(many / few).toFixed(2)} times that with 4. The target is 2 or less.`,
  );
  if (redrawn > 0 || many > 2 * few) process.exitCode = 1;
  return Object.fromEntries(
    sizes.flatMap(({ widgets, frames }) => [
      [`Drag with ${widgets} widgets, median frame`, percentile(frames, 0.5)],
      [`Drag with ${widgets} widgets, 95th-percentile frame`, percentile(frames, 0.95)],
      [`Drag with ${widgets} widgets, worst frame`, percentile(frames, 1)],
    ]),
  );
}

async function measureTenth(server, _runs, folder) {
  const file = await recordsFile(folder, ROWS / 10);
  const took = await importRecords(server, await openAsBlob(file), ROWS / 10);
  return { 'Import of a tenth of the rows': Math.round(took) };
}

async function measureCarbon(server) {
  await importRecords(server, carbonRecords(), CARBON_RECORDS);
  return timeCarbon(server);
}

const PARTS = {
  peer: withRows(ROWS),
  tenth: measureTenth,
  large: withRows(10 * ROWS),
  crowd: measureCrowd,
  lists: timeLists,
  carbon: measureCarbon,
  drag: measureDrag,
};

async function measure(folder, runs, parts) {
  const milliseconds = {};
  for (const part of parts) {
    const server = await startServer(path.join(folder, part));
    try {
      Object.assign(milliseconds, await PARTS[part](server, runs, folder));
    } finally {
      await server.stop();
    }
  }
  return milliseconds;
}

const { values } = parseArgs({
  options: {
    runs: { type: 'string', default: '5' },
    only: { type: 'string' },
    'own-rows': { type: 'boolean' },
    'as-built': { type: 'boolean' },
  },
});
const runs = Number(values.runs);
if (!Number.isInteger(runs) || runs < 1) {
  console.error(`--runs must be a whole number from 1, not "${values.runs}".`);
  process.exit(2);
}
if (values.only && !PARTS[values.only]) {
  console.error(`--only must be one of ${Object.keys(PARTS).join(', ')}, not "${values.only}".`);
  process.exit(2);
}
const parts = values.only ? [values.only] : Object.keys(PARTS);
if (!hasPeer) console.log('The peer is not beside the project, so the rows are our own.');
if (!values['as-built']) {
  install();
  build();
}
await installChromium();

const machine = { node: process.version, cores: availableParallelism(), load: loadavg()[0] };
const folder = await mkdtemp(path.join(tmpdir(), 'tessera-bench-'));
try {
  const milliseconds = await measure(folder, runs, parts);
  console.table(
    Object.fromEntries(
      Object.entries(milliseconds).map(([name, ms]) => [name, { 'ms, unless stated': ms }]),
    ),
  );
  await mkdir(path.dirname(FIGURES), { recursive: true });
  await writeFile(FIGURES, JSON.stringify({ machine, runs, milliseconds }, null, 2));
  console.log(`Visits are medians of ${runs}. Load was ${machine.load} on ${machine.cores} cores.`);
  console.log(`Wrote ${FIGURES}${parts.includes('peer') ? ` and ${SCREENSHOT}` : ''}.`);
} finally {
  await rm(folder, { recursive: true, force: true });
}

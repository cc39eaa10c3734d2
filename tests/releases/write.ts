import { existsSync } from 'node:fs';
import { cp, mkdir, readdir, readFile, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { contract } from '../../app/contract';
import { urlOf } from '../../app/contract/client';
import { viewFilesApi } from '../../app/contract/view-files';
import { version } from '../../package.json';
import { furnish, isForSuppliers, requestsFor } from '../api/support/furnish/organisation';
import { mailOf } from '../api/support/mail';
import { mustRun, scratchFolder, TESSERA } from '../api/support/plugins';
import { addTheRest, LEFT_EMPTY, QUERIES } from './contents';
import {
  answerTo,
  fileOf,
  openRelease,
  serveEmbedded,
  setClock,
  sha256Of,
  WRITTEN_AT,
} from './stored';
import { commandFlags, exportedNames, widgetTypes } from './surface';

/** These answer with the product's own wording and choices, which are free to improve. */
const ADVICE = /suggest|search|v1\/meta|data-sets\/(defaults|meta)|prefilled/;
/** These files are made on request, which adds to the audit log that later calls read. */
const LOGGED = /audit\/export|evidence$/;

const save = (name, content) => writeFile(fileOf(version, name), content);
const saveJson = (name, value) =>
  save(
    name,
    name.endsWith('.gz') ? gzipSync(JSON.stringify(value)) : `${JSON.stringify(value, null, 1)}\n`,
  );

async function buildPlugin() {
  const project = await scratchFolder();
  await cp('tests/browser/support/tally', project, { recursive: true });
  await mustRun(project, process.execPath, [TESSERA, 'widget', 'build']);
  await cp(path.join(project, 'dist/plugins'), fileOf(version, 'plugins'), { recursive: true });
}

async function emptyTables({ db }) {
  const empty = [];
  for (const { name } of await db.introspection.getTables()) {
    if (!(await db.selectFrom(name).selectAll().limit(1).executeTakeFirst())) empty.push(name);
  }
  return empty;
}

/** The engine's file is derived, and the mail has been sent. */
async function filesIn(dataDir) {
  const files = {};
  for (const name of await readdir(dataDir, { recursive: true })) {
    const file = path.join(dataDir, name);
    if (/^(tessera\.db$|blobs)/.test(name) && (await stat(file)).isFile())
      files[name] = await readFile(file);
  }
  return files;
}

function callsFor({ admin, supplier, ids }) {
  const reads = Object.values(contract)
    .flatMap((area) => Object.values(area))
    .filter(({ method, access }) => method === 'GET' && access !== 'public')
    .filter(({ path }) => !ADVICE.test(path) && !LOGGED.test(path));
  return [
    ...reads.flatMap((endpoint) =>
      requestsFor(endpoint, ids).requests.map((request) => ({
        url: urlOf(endpoint, request),
        token: (isForSuppliers(endpoint) ? supplier : admin).token,
      })),
    ),
    { url: '/api/query', token: admin.token, body: { queries: QUERIES } },
  ];
}

/** What two answers have in common. That leaves out what is made afresh, such as a signed address. */
function shared(a, b) {
  if (isDeepStrictEqual(a, b)) return a;
  if (!a || !b || typeof a !== 'object') return undefined;
  if (Array.isArray(a))
    return a.length === b.length ? a.map((one, at) => shared(one, b[at]) ?? {}) : undefined;
  return Object.fromEntries(Object.keys(a).map((key) => [key, shared(a[key], b[key])]));
}

/** Leaves out what an empty organisation gets too, and files that are made on request. */
async function recordAnswers(calls, files) {
  const sums = Object.values(files).map(sha256Of);
  async function answersAt(now) {
    const server = await openRelease(version, now);
    const answers = [];
    for (const call of calls) answers.push(await answerTo(server, call));
    return answers;
  }
  const [first, second] = [await answersAt(), await answersAt('2026-12-31T10:31:00Z')];
  const other = await serveEmbedded(await scratchFolder());
  onTestFinished(() => other.stop());
  const { token } = (await other.addOrganisation()).admin;
  const kept = [];
  for (const [at, call] of calls.entries()) {
    const answer = shared(first[at], second[at]);
    const isStored =
      answer && !isDeepStrictEqual(answer, await answerTo(other, { ...call, token }));
    if (answer?.sha256 && !sums.includes(answer.sha256)) continue;
    if (isStored && JSON.stringify(answer) !== '{}') kept.push({ ...call, answer });
  }
  return kept;
}

test(`writes what every release after ${version} must open`, async () => {
  if (existsSync(fileOf(version, '')))
    throw new Error(`${version} has its files. Raise the version first.`);
  await mkdir(fileOf(version, ''));
  await buildPlugin();
  const dataDir = await scratchFolder();
  await cp(fileOf(version, 'plugins'), path.join(dataDir, 'plugins'), { recursive: true });

  setClock(WRITTEN_AT);
  const server = await serveEmbedded(dataDir);
  const organisation = await furnish(server, 'Sample', 1250);
  const { admin } = organisation;
  const viewId = await addTheRest(organisation);
  const exported = await admin.fetch(viewFilesApi.export, { params: { id: viewId } });
  await save('dashboard.json', await exported.text());
  await saveJson('openapi.json.gz', await answerTo(server, { url: '/api/openapi.json' }));
  await saveJson('names.json', {
    commands: await commandFlags(),
    exports: exportedNames(),
    widgets: widgetTypes(),
  });
  expect(await emptyTables(server.services)).toEqual(LEFT_EMPTY);
  await mailOf(server, organisation.scope);
  await sql`vacuum`.execute(server.services.db);
  await sql`pragma wal_checkpoint(truncate)`.execute(server.services.db);
  await server.stop();
  const files = await filesIn(dataDir);
  await save('data.zip', zipSync(files, { level: 9 }));

  const calls = await recordAnswers(callsFor(organisation), files);
  await saveJson('answers.json.gz', { email: admin.email, viewId, calls });
}, 600_000);

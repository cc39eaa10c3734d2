import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { dataSetsApi } from '../../app/contract/data-sets';
import { runTessera } from './support/cli';
import { startServer } from './support/server';

const CLEAN = 'Date,Meter,Gas (kWh)\n2024-01-01,A,100\n2024-02-01,=B,-0.5\n';
const REJECTED = `${CLEAN}2024-03-01,A,lots\n`;
const DOUBTFUL = 'Date,Gas (kWh)\n03/04/2024,5\n';
let folder, server, admin;
let files = 0;

beforeAll(async () => {
  folder = await mkdtemp(path.join(tmpdir(), 'tessera-'));
  server = await startServer();
  ({ admin } = await server.addOrganisation());
});
afterAll(() => Promise.all([server.stop(), rm(folder, { recursive: true })]));

async function file(content) {
  const name = path.join(folder, `${++files}.csv`);
  await writeFile(name, content);
  return name;
}

const tessera = (args, token = admin.token) => runTessera(args, token);

test('check --json reports totals and problems, and exits with 1 for a rejected row', async () => {
  const { code, out } = await tessera(['check', await file(REJECTED), '--json']);
  expect(code).toBe(1);
  expect(JSON.parse(out)).toEqual({
    accepted: 2,
    rejected: 1,
    from: '2024-01-01',
    to: '2024-02-01',
    totals: [{ indicator: 'Gas', unit: 'kWh', rows: 2, sum: 99.5 }],
    problems: [{ row: 4, column: 'Gas (kWh)', reason: 'Gas (kWh) "lots" is not a number' }],
    questions: [],
  });
});

test('check --records prints a template file that reads back the same', async () => {
  const { code, out } = await tessera(['check', await file(CLEAN), '--records']);
  expect(code).toBe(0);
  expect(out.split('\r\n')[2]).toBe(
    `environment,2024-02-01,,Gas,,,,,,,number,kWh,-0.5,,,,,,,,,,,,,"'=B"`,
  );
  expect((await tessera(['check', await file(out)])).out).toContain(
    'Gas: sum 99.5 kWh in 2 records',
  );
});

test('check exits with 1 for an open question, which --map answers', async () => {
  const doubtful = await file(DOUBTFUL);
  const asked = await tessera(['check', doubtful]);
  expect(asked).toMatchObject({ code: 1, out: expect.stringContaining('{"dateOrder": "dmy"}') });
  const answered = await tessera(['check', doubtful, '--map', await file('{"dateOrder": "dmy"}')]);
  expect(answered).toMatchObject({ code: 0, out: expect.stringContaining('3 Apr 2024') });
});

test('check exits with 2, and says why, when it cannot read', async () => {
  const refused = (cause) => ({ code: 2, out: '', err: expect.stringContaining(cause) });
  expect(await tessera(['check', await file('%PDF-1.7')])).toEqual(refused('is a PDF'));
  expect(await tessera(['check', path.join(folder, 'none')])).toEqual(refused('no file at'));
  const misspelt = await file('{"order": "dmy"}');
  expect(await tessera(['check', await file(CLEAN), '--map', misspelt])).toEqual(refused('order'));
});

test('import confirms a clean file, and leaves nothing of any other', async () => {
  const run = async (content, more = [], token = undefined) =>
    (await tessera(['import', await file(content), '--url', server.origin, ...more], token)).code;
  expect(await run(REJECTED)).toBe(1);
  expect(await run(DOUBTFUL)).toBe(1);
  expect(await run('%PDF-1.7')).toBe(2);
  expect(await run(CLEAN, [], 'expired')).toBe(2);
  expect((await admin(dataSetsApi.listDataSets)).total).toBe(0);

  expect(await run(DOUBTFUL, ['--map', await file('{"dateOrder": "mdy"}')])).toBe(0);
  expect((await admin(dataSetsApi.listDataSets)).items).toMatchObject([
    { processState: 'completed', from: '2024-03-04' },
  ]);
});

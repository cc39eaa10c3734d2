import { spawnSync } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { dataSetsApi } from '../../app/contract/data-sets';
import { reportDocumentsApi } from '../../app/contract/report-documents';
import { viewsApi } from '../../app/contract/views';
import { seeded } from '../../fixtures/sample/month';
import { startApp } from '../browser/support/app';
import { documentsMade } from './support/holdings';
import { organisationWith, totalOf, uploadRows } from './support/query';
import { startReport } from './support/reports';
import { startServer } from './support/server';
import { settled, startUpload, templateCsv } from './support/upload';
import { refusal, the } from './support/users';

const RUNS = Number(process.env.TESSERA_FAULT_RUNS ?? 4);
const ROWS = 2000;
const TOTAL = { measures: ['esg.data'] };

describe('killed at a random point', () => {
  let app, admin;
  beforeAll(async () => {
    app = await startApp();
    admin = await app.client();
    await uploadRows(admin, [{ Data: 0 }]);
  });
  afterAll(() => app.stop());

  const fileOf = (run) =>
    templateCsv(
      Array.from({ length: ROWS }, (_, at) => ({
        Date: '2024-01-15',
        Indicator: 'Amount',
        Location: `Run ${run}`,
        Meter: at,
        Data: 1,
      })),
    );
  const confirm = (dataSet) =>
    admin(dataSetsApi.confirmDataSet, { ...the(dataSet), body: { confirmType: 'CONFIRM' } });

  /** Each prepares, then gives the work to interrupt, about how long that takes, and what must hold afterwards. */
  const STEPS = {
    async import(run) {
      const [before, query] = [await totalOf(admin, TOTAL), { fileName: `run-${run}-.csv` }];
      return {
        ms: 1500,
        work: () => admin(dataSetsApi.uploadDataSet, { query }, { file: new Blob([fileOf(run)]) }),
        async check(isAcknowledged) {
          const { items } = await admin(dataSetsApi.listDataSets, {
            query: { search: query.fileName },
          });
          expect(await totalOf(admin, TOTAL)).toBe(before);
          if (!isAcknowledged && items.length === 0) return;
          await confirm(
            await settled(admin, await admin(dataSetsApi.dataSetStatus, the(items[0]))),
          );
          expect(await totalOf(admin, TOTAL)).toBe(before + ROWS);
        },
      };
    },
    async confirm(run) {
      const [before, dataSet] = [
        await totalOf(admin, TOTAL),
        await startUpload(admin, fileOf(run)),
      ];
      let hasConfirmed = false;
      return {
        ms: 250,
        // The query loads the engine, which may be cut short too.
        async work() {
          await confirm(dataSet);
          hasConfirmed = true;
          await totalOf(admin, TOTAL);
        },
        async check() {
          const { processState } = await admin(dataSetsApi.dataSetStatus, the(dataSet));
          expect(['completed', ...(hasConfirmed ? [] : ['pending_confirmation'])]).toContain(
            processState,
          );
          expect(await totalOf(admin, TOTAL)).toBe(
            before + (processState === 'completed' ? ROWS : 0),
          );
        },
      };
    },
    async save(run) {
      const textOf = (save) => ({
        viewTitle: `Run ${run} save ${save}`,
        viewDescription: `<p>Save ${save}</p>`,
      });
      const { perspective } = await admin(viewsApi.create, { body: textOf(0) });
      const params = { id: perspective.viewId };
      let saves = 0;
      return {
        ms: 200,
        async work() {
          for (; ; saves++) {
            const body = {
              ...perspective,
              ...textOf(saves + 1),
              revision: perspective.revision + saves,
            };
            await admin(viewsApi.update, { params, body });
          }
        },
        async check() {
          const data = await admin(viewsApi.get, { params });
          const kept = data.revision - perspective.revision;
          expect([saves, saves + 1]).toContain(kept);
          expect(data).toMatchObject(textOf(kept));
        },
      };
    },
    async generate() {
      const { params } = await startReport(admin, []);
      const work = () => admin(reportDocumentsApi.generate, { params, body: {} });
      return {
        ms: 4000,
        work,
        async check(isAcknowledged) {
          if (!isAcknowledged) await work();
          await documentsMade(admin, { params });
          const pdf = await admin.fetch(reportDocumentsApi.download, {
            params,
            query: { format: 'pdf' },
          });
          expect(await pdf.text()).toMatch(/^%PDF-.*%%EOF\s*$/s);
        },
      };
    },
  };

  const names = Object.keys(STEPS);
  test.each(Array.from({ length: RUNS }, (_, run) => [names[run % names.length], run]))(
    '%s, run %i, loses nothing acknowledged and shows nothing half done',
    async (name, run) => {
      const { ms, work, check } = await STEPS[name](run);
      const outcome = work().then(
        () => true,
        // Only a lost connection may fail it.
        (error) => (error.status ? error : false),
      );
      await pause(seeded(run + 1)() ** 2 * ms);
      await app.restart('SIGKILL');
      expect(await outcome).toBeTypeOf('boolean');
      await check(await outcome);
    },
  );
});

test('on a full disk a write is refused in words, and works once there is room', async ({
  skip,
}) => {
  const dataDir = await mkdtemp(path.join(tmpdir(), 'tessera-'));
  const isMounted =
    spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=48m', 'tmpfs', dataDir]).status === 0;
  onTestFinished(async () => {
    if (isMounted) spawnSync('umount', ['--lazy', dataDir]);
    await rm(dataDir, { recursive: true, force: true });
  });
  if (!isMounted) skip('This user may not mount a small file system.');
  const env = { TESSERA_DATABASE_URL: '', TESSERA_S3_URL: '', TESSERA_LOG_LEVEL: 'silent' };
  const server = await startServer({ dataDir, env });
  onTestFinished(() => server.stop());
  const admin = await organisationWith(server, [{ Data: 1.5 }]);
  expect(await totalOf(admin, TOTAL)).toBe(1.5);
  const upload = () => uploadRows(admin, [{ Date: '2024-02-15', Data: 2 }]);

  const filler = path.join(dataDir, 'filler');
  await expect(writeFile(filler, Buffer.alloc(48 * 2 ** 20))).rejects.toThrow('ENOSPC');
  expect(await refusal(upload())).toMatch(/^507 .*disk is full/);
  const saved = [];
  // SQLite reuses the room in its log first.
  for (let outcome = ''; !/^507 .*disk is full/.test(outcome);) {
    const viewTitle = `View ${saved.length}`;
    outcome = await refusal(admin(viewsApi.create, { body: { viewTitle } }));
    expect(outcome).toMatch(/^(accepted|507)/);
    if (outcome === 'accepted') saved.push(viewTitle);
  }
  expect(await totalOf(admin, TOTAL)).toBe(1.5);

  await rm(filler);
  expect((await admin(viewsApi.list, { query: { search: 'View ' } })).data.total).toBe(
    saved.length,
  );
  await upload();
  expect(await totalOf(admin, TOTAL)).toBe(3.5);
});

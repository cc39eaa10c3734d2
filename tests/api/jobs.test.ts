import { once } from 'node:events';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { audit } from '../../app/server/platform/audit';
import { Refusal } from '../../app/server/platform/errors';
import {
  cancelJob,
  claim,
  enqueue,
  findJob,
  underLease,
} from '../../app/server/platform/jobs/queue';
import { startJobs } from '../../app/server/platform/jobs/runner';
import { startServer } from './support/server';

let server;
let scope;
beforeAll(async () => {
  server = await startServer({ env: { TESSERA_LOG_LEVEL: 'silent' } });
  ({ scope } = await server.addOrganisation());
});
afterAll(() => server.stop());

function runner(job) {
  const started = startJobs(server.services, [job]);
  onTestFinished(() => started.stop());
  return started;
}

const reaches = (id, expected) =>
  expect.poll(() => findJob(scope, id), { timeout: 60_000 }).toMatchObject(expected);
const write = (action) => (inner) => audit(inner, { action, subject: 'test', subjectId: 1 });
const written = async (action) =>
  (await scope.db.selectFrom('audit_log').select('id').where('action', '=', action).execute())
    .length;

test('a job that crashes is tried three times, then fails for good', async () => {
  let runs = 0;
  const job = {
    kind: 'crashing',
    run: async () => Promise.reject(new Error(`crash ${++runs}`)),
    onFailure: (_payload, inner) => write('gave up')(inner),
  };
  runner(job);
  await reaches(await enqueue(scope, job, {}), {
    state: 'failed',
    error: expect.stringMatching(/three times/),
  });
  expect([runs, await written('gave up')]).toEqual([3, 1]);
});

test('a refusal fails a job at once, with its message', async () => {
  const job = { kind: 'refusing', run: async ({ why }) => Promise.reject(new Refusal(why)) };
  runner(job);
  await reaches(await enqueue(scope, job, { why: 'Not a table.' }), {
    state: 'failed',
    attempts: 1,
    error: 'Not a table.',
  });
});

test('a runner whose lease ended cannot commit, and the next one can', async () => {
  await enqueue(scope, { kind: 'leased' }, {});
  const first = await claim(scope.db, ['leased'], -1);
  const second = await claim(scope.db, ['leased'], 600_000);
  expect(await claim(scope.db, ['leased'], 600_000)).toBeUndefined();
  expect(await underLease(scope.db, first, { state: 'done' }, write('leased'))).toBe(false);
  expect(await underLease(scope.db, second, { state: 'done' }, write('leased'))).toBe(true);
  expect(await written('leased')).toBe(1);
});

test('cancelling aborts a running job, and what it then commits is dropped', async () => {
  let outcome;
  const job = {
    kind: 'slow',
    async run(_payload, { signal, report, commit }) {
      report(0.5);
      await once(signal, 'abort');
      outcome = await commit(write('too late')).catch((error) => error.message);
    },
  };
  runner(job);
  const id = await enqueue(scope, job, {});
  await reaches(id, { state: 'running', progress: 0.5 });
  await cancelJob(scope, id);
  await expect.poll(() => outcome, { timeout: 60_000 }).toMatch(/lost its lease/);
  expect(await written('too late')).toBe(0);
});

test('a job that a shutdown interrupts is finished after the next start, and no crash is counted', async () => {
  const interrupted = {
    kind: 'resumed',
    async run(_payload, { signal, report }) {
      report(0.5);
      await once(signal, 'abort');
      signal.throwIfAborted();
    },
  };
  const first = runner(interrupted);
  const id = await enqueue(scope, interrupted, {});
  await reaches(id, { progress: 0.5 });
  await first.stop();
  runner({ kind: 'resumed', run: (_payload, { commit }) => commit(write('resumed')) });
  await reaches(id, { state: 'done', attempts: 1 });
  expect(await written('resumed')).toBe(1);
});

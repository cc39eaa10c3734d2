import { setTimeout as pause } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { reportDocumentsApi as api } from '../../app/contract/report-documents';
import { freshDatabaseUrl } from '../api/support/database';
import { totalOf, uploadRows } from '../api/support/query';
import { startReport } from '../api/support/reports';
import { startServer } from '../api/support/server';
import { relayTo } from './support/relay';

async function behindRelay() {
  const relay = await relayTo(await freshDatabaseUrl());
  const env = { TESSERA_DATABASE_URL: relay.url, TESSERA_LOG_LEVEL: 'silent' };
  const server = await startServer({ env });
  onTestFinished(() => server.stop());
  const { admin } = await server.addOrganisation();
  // A job shows nothing when it has dealt with the loss, so it is given time to.
  return { admin, loseCommit: (statement) => relay.loseCommit(statement).then(() => pause(1500)) };
}

test("a report's documents stay when the answer to their commit is lost", async () => {
  const { admin, loseCommit } = await behindRelay();
  const { params } = await startReport(admin, []);
  const lost = loseCommit('update "report_documents" set "made_from"');
  await admin(api.generate, { params, body: {} });
  await lost;
  expect((await admin(api.status, { params })).data.state).toBe('done');
  const pdf = await admin.fetch(api.download, { params, query: { format: 'pdf' } });
  expect(await pdf.text()).toMatch(/^%PDF/);
}, 240_000);

test("so do an upload's records", async () => {
  const { admin, loseCommit } = await behindRelay();
  await Promise.all([loseCommit('"activity_blob" ='), uploadRows(admin, [{ Data: 1.5 }])]);
  await uploadRows(admin, [{ Date: '2024-02-15', Data: 2 }]);
  expect(await totalOf(admin, { measures: ['esg.data'] })).toBe(3.5);
}, 240_000);

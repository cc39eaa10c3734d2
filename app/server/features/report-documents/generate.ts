import { documentUrl, type DocumentStatus } from '../../../contract/report-documents';
import { reportMessages } from '../../../contract/reports';
import type { Actor } from '../../platform/actor';
import { inTransaction, type Scope } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import { cancelJob, enqueue, findJob } from '../../platform/jobs/queue';
import type { Services } from '../../platform/services';
import { findReport, mayGenerate, openReport, type Report } from '../reports';
import { generateDocuments } from './job';
import { standingOf } from './standing';
import { deleteDocuments, filesOf, findDocuments, storeAttempt, takeTurn } from './store';

export async function openToGenerate(actor: Actor, id: number): Promise<Report> {
  const report = await openReport(actor, id);
  if (!mayGenerate(actor, report)) throw new Refusal(reportMessages.mayNotGenerate, 403);
  return report;
}

export const isUnderway = (state?: string): boolean => state === 'waiting' || state === 'running';

export async function statusOf(scope: Scope, report: Report): Promise<DocumentStatus> {
  const asked = await findDocuments(scope, report.id);
  const job = asked && (await findJob(scope, asked.job_id));
  // Read after the job, so that one which is done is never seen without its files.
  const documents = await findDocuments(scope, report.id);
  const { fingerprint } = await standingOf(scope, report);
  return {
    state: job?.state ?? 'none',
    progress: job?.progress ?? 0,
    error: job?.error ?? null,
    generatedAt: documents?.generated_at ?? null,
    isCurrent: documents?.made_from === fingerprint,
    files: filesOf(documents).map(({ blob, ...file }) => ({
      ...file,
      url: documentUrl(report.id, file.format),
    })),
  };
}

/** Starts the job, unless the files are current or one is already making the same. */
export function generate(
  asker: Scope & { accountId?: number },
  reportId: number,
  afresh = false,
): Promise<void> {
  return inTransaction(asker, async (scope) => {
    await takeTurn(scope, reportId);
    const { fingerprint } = await standingOf(scope, await findReport(scope, reportId));
    const documents = await findDocuments(scope, reportId);
    if (documents) {
      if (documents.made_from === fingerprint && !afresh) return;
      const job = await findJob(scope, documents.job_id);
      if (isUnderway(job?.state) && documents.asked_for === fingerprint) return;
      await cancelJob(scope, documents.job_id);
    }
    const job = await enqueue(scope, generateDocuments, { reportId, accountId: asker.accountId });
    await storeAttempt(scope, reportId, { job_id: job, asked_for: fingerprint });
  });
}

export async function cancel(scope: Scope, reportId: number): Promise<void> {
  const documents = await findDocuments(scope, reportId);
  if (documents) await cancelJob(scope, documents.job_id);
}

export async function removeDocuments(
  { blobs }: Services,
  scope: Scope,
  reportId: number,
): Promise<void> {
  await cancel(scope, reportId);
  const files = filesOf(await findDocuments(scope, reportId));
  await deleteDocuments(scope, reportId);
  for (const { blob } of files) await blobs.remove(scope, blob);
}

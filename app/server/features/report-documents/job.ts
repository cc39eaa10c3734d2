import { Readable } from 'node:stream';
import { todayIn } from 'tessera-esg/registry';
import { isEditable } from '../../../../machines/integrated-report';
import type { ReportContent } from '../../../contract/report-content';
import { DOCUMENT_FORMATS, documentMessages } from '../../../contract/report-documents';
import { isRestricted } from '../../platform/actor';
import { mayHaveCommitted, timestamp } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import type { Job, JobContext } from '../../platform/jobs/queue';
import { loadActor } from '../accounts';
import { contentOf, findReport, loadRound, type Report } from '../reports';
import { photosOf } from './photos';
import { standingOf } from './standing';
import { filesOf, findDocuments, storeFiles, type StoredFile } from './store';
import { writeDocumentsTask } from './task';
import { words } from './words';

interface Order {
  reportId: number;
  /** Whose queries give a draft its figures. A submitted report needs nobody. */
  accountId?: number;
}

/** The share of the progress that reading the content stands for. */
const READING = 0.15;

async function contentFor(
  { services, scope, signal }: JobContext,
  report: Report,
  accountId?: number,
): Promise<ReportContent> {
  if (!isEditable(report.status)) return (await loadRound(scope, report.id, report.round)).content;
  if (accountId === undefined) throw new Refusal(documentMessages.notSubmitted);
  const actor = await loadActor(scope, accountId);
  if (!actor || isRestricted(actor)) throw new Refusal(documentMessages.authorGone);
  return contentOf({ services, actor, signal }, report);
}

function baseNameOf({ name, status }: Report): string {
  const safe = [...name.replace(/[\\/:*?"<>|\p{Cc}]+/gu, ' ')].slice(0, 80).join('').trim();
  return status === 'approved' ? safe || words.report : words.draftFile(safe || words.report);
}

export const generateDocuments: Job<Order> = {
  kind: 'generateDocuments',
  isTimed: true,
  async run({ reportId, accountId }, context) {
    const { services, scope, signal } = context;
    const { blobs } = services;
    const report = await findReport(scope, reportId);
    // Taken first, so that an edit made meanwhile leaves the files marked as out of date.
    const standing = await standingOf(scope, report);
    const content = await contentFor(context, report, accountId);
    context.report(READING);
    const photos = await photosOf(context, content, standing.logoBlob);
    const written = await services.runTask(
      writeDocumentsTask,
      { content, standing, today: todayIn(standing.timeZone, services.now()), ...photos },
      { signal, onProgress: (done) => context.report(READING + done * (1 - READING)) },
    );

    const files: StoredFile[] = [];
    let unused = files;
    try {
      for (const format of DOCUMENT_FORMATS) {
        const { key, size } = await blobs.put(scope, Readable.from([written[format]]));
        files.push({ format, fileName: `${baseNameOf(report)}.${format}`, size, blob: key });
      }
      const earlier = filesOf(await findDocuments(scope, reportId));
      const made = { made_from: standing.fingerprint, generated_at: timestamp() };
      await context.commit((locked) => storeFiles(locked, reportId, made, files));
      unused = earlier;
    } catch (error) {
      if (mayHaveCommitted(error)) unused = [];
      throw error;
    } finally {
      for (const { blob } of unused) await blobs.remove(scope, blob);
    }
  },
};

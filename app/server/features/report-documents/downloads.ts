import { setTimeout as sleep } from 'node:timers/promises';
import { isEditable } from '../../../../machines/integrated-report';
import type { Download } from '../../../contract/endpoint';
import {
  documentMessages as messages,
  type DocumentFormat,
} from '../../../contract/report-documents';
import type { Scope } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { findReport, type Report } from '../reports';
import { generate, isUnderway, statusOf } from './generate';
import { standingOf } from './standing';
import { filesOf, findDocuments } from './store';

const CONTENT_TYPES: Record<DocumentFormat, string> = {
  docx: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
  pdf: 'application/pdf',
};
const POLL_MS = 250;

/** A file that is out of date is never handed out: it could pass for what the report says now. */
export async function currentDocument(
  { blobs }: Services,
  scope: Scope,
  report: Report,
  format: DocumentFormat,
): Promise<Download> {
  const { fingerprint } = await standingOf(scope, report);
  const documents = await findDocuments(scope, report.id);
  const file = filesOf(documents).find((each) => each.format === format);
  if (!file) throw new Refusal(messages.notGenerated, 409);
  if (documents?.made_from !== fingerprint) throw new Refusal(messages.outdated, 409);
  const content = blobs.read(scope, file.blob);
  return { fileName: file.fileName, contentType: CONTENT_TYPES[format], content };
}

/**
 * A submitted report's document, generated first if need be. It checks no rights and logs nothing,
 * for a caller that has no session.
 */
export async function submittedDocument(
  services: Services,
  scope: Scope,
  reportId: number,
  format: DocumentFormat,
  signal?: AbortSignal,
): Promise<Download> {
  const report = await findReport(scope, reportId);
  if (isEditable(report.status)) throw new Refusal(messages.notSubmitted, 409);
  await generate(scope, reportId);
  let status = await statusOf(scope, report);
  while (!status.isCurrent && isUnderway(status.state)) {
    await sleep(POLL_MS, undefined, { signal });
    status = await statusOf(scope, report);
  }
  if (!status.isCurrent && status.state !== 'done') {
    throw new Refusal(status.error ?? messages.stopped, 409);
  }
  return currentDocument(services, scope, report, format);
}

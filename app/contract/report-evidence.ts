import { array, boolean, number, object, string, type InferType } from 'yup';
import { requiredText } from './accounts';
import { download, endpoint, idOf, nothing } from './endpoint';
import { READS_REPORTS, REPORTS } from './frameworks';
import { sourceRowPage } from './query';
import { reportContent } from './report-content';
import { DOCUMENT_FORMATS } from './report-documents';
import { differences } from './report-review';
import { historyEntry, ofReport, rowsQuery } from './reports';

export const AUDITOR_PAGE = '/auditor';
export const LONGEST_ACCESS_DAYS = 365;

export const evidenceMessages = {
  notPinned: 'Evidence is pinned when the report is submitted. Submit it first.',
  mayNotGrant: "Only a report's creator, its first reviewer or an administrator can share it.",
  noAccess: 'Access not found',
  // One answer for every reason, so that a link says nothing about the report once it has ended.
  ended: 'This link has expired or was revoked. Ask whoever sent it for a new one.',
  beingEdited: 'The report is being revised. This link works again once it is submitted.',
  days: `Access lasts from 1 to ${LONGEST_ACCESS_DAYS} days.`,
};

const text = string().defined();

export const newAccess = object({
  name: requiredText.label('Whom it is for'),
  days: number()
    .typeError(evidenceMessages.days)
    .integer(evidenceMessages.days)
    .min(1, evidenceMessages.days)
    .max(LONGEST_ACCESS_DAYS, evidenceMessages.days)
    .required(),
});
export type NewAccess = InferType<typeof newAccess>;

const access = object({
  id: idOf('reportAccess'),
  name: text,
  grantedBy: text,
  expiresAt: text,
  /** `lapsed`: whoever granted it has lost the right to. */
  state: string()
    .oneOf(['active', 'expired', 'revoked', 'lapsed'] as const)
    .required(),
});
export type AuditorAccess = InferType<typeof access>;

const audited = object({
  content: reportContent,
  status: number().required(),
  version: number().required(),
  /** Its submissions and decisions. */
  history: array(historyEntry).required(),
  differences,
  timeZone: text,
  isSample: boolean().required(),
  expiresAt: text,
});
export type AuditedReport = InferType<typeof audited>;

const token = string().max(100).required().meta({ thing: 'auditorToken' });
const AUDITED = '/api/auditor/:token';

export const evidenceApi = {
  pack: endpoint({
    method: 'GET',
    path: `${REPORTS}/report/:id/evidence`,
    summary: "A submitted report's evidence pack, as a ZIP file.",
    access: READS_REPORTS,
    request: object({ params: ofReport }),
    response: download,
  }),
  listAccess: endpoint({
    method: 'GET',
    path: `${REPORTS}/report/:id/auditors`,
    summary: 'The links that were made for auditors, the newest first.',
    access: READS_REPORTS,
    request: object({ params: ofReport }),
    response: object({ data: array(access).required(), mayGrant: boolean().required() }),
  }),
  grant: endpoint({
    method: 'POST',
    path: `${REPORTS}/report/:id/auditors`,
    summary: 'Make an expiring, read-only link to a report and its evidence. It is shown only now.',
    access: READS_REPORTS,
    request: object({ params: ofReport, body: newAccess }),
    response: object({ id: number().required(), url: text }),
    example: { body: { name: 'Our auditors', days: 30 } },
  }),
  revoke: endpoint({
    method: 'DELETE',
    path: `${REPORTS}/auditors/:id`,
    summary: "End an auditor's link.",
    access: READS_REPORTS,
    request: object({ params: object({ id: idOf('reportAccess') }) }),
    response: nothing,
  }),
};

/** What an auditor's link opens, with no sign-in. */
export const auditorApi = {
  report: endpoint({
    method: 'GET',
    path: AUDITED,
    summary: "The report behind an auditor's link, as it was submitted.",
    access: 'public',
    request: object({ params: object({ token }) }),
    response: audited,
  }),
  rows: endpoint({
    method: 'GET',
    path: `${AUDITED}/rows`,
    summary: 'The pinned rows behind one of its figures.',
    access: 'public',
    request: object({ params: object({ token }), query: rowsQuery }),
    response: sourceRowPage,
  }),
  attachment: endpoint({
    method: 'GET',
    path: `${AUDITED}/attachments/:id`,
    summary: 'One of its attachments.',
    access: 'public',
    request: object({ params: object({ token, id: idOf('reportAttachment') }) }),
    response: download,
  }),
  document: endpoint({
    method: 'GET',
    path: `${AUDITED}/document`,
    summary: 'Its DOCX or PDF, generated first if there is none.',
    access: 'public',
    request: object({
      params: object({ token }),
      query: object({ format: string().oneOf(DOCUMENT_FORMATS).required() }),
    }),
    response: download,
    attemptsBy: ({ params }) => params.token,
  }),
  pack: endpoint({
    method: 'GET',
    path: `${AUDITED}/evidence`,
    summary: 'Its evidence pack.',
    access: 'public',
    request: object({ params: object({ token }) }),
    response: download,
    attemptsBy: ({ params }) => params.token,
  }),
};

import { array, boolean, number, object, string, type InferType } from 'yup';
import { download, endpoint, idOf, nothing, someId } from './endpoint';
import { READS_REPORTS, REPORTS, uuid } from './frameworks';
import { remark, reportContent } from './report-content';
import { ofReport } from './reports';

export const reviewMessages = {
  noComment: 'Comment not found',
  mayNotComment: "Only a report's creator and reviewers can comment on it.",
  decided: 'The reviewer of a report that has been decided cannot be replaced.',
  yearEarlier: 'A year earlier',
  noAttachment: 'Attachment not found',
  tooLarge: (mebibytes: number): string => `An attachment can be at most ${mebibytes} MiB.`,
  emptyFile: 'The file is empty.',
  tooMany: (most: number): string => `A requirement can have at most ${most} attachments.`,
};

export const reviewNotices = {
  submit: (who: string, report: string): string => `${who} asks you to review “${report}”`,
  withdraw: (who: string, report: string): string => `${who} withdrew “${report}” from review`,
  approve: (who: string, report: string): string => `${who} approved “${report}”`,
  askImprovements: (who: string, report: string): string =>
    `${who} asks for improvements to “${report}”`,
  reject: (who: string, report: string): string => `${who} rejected “${report}”`,
  comment: (who: string, report: string): string => `${who} commented on “${report}”`,
  replaceReviewer: (who: string, report: string): string => `${who} now reviews “${report}”`,
};

const text = string().defined();

const comment = object({
  id: idOf('reportComment'),
  /** The section that it is about, or null for the whole report. */
  key: text.nullable(),
  /** The comment that opened its thread, or null for that one itself. */
  threadId: number().nullable().defined(),
  author: text,
  /** Plain text. */
  body: text,
  date: text,
  round: number().required(),
  /** The machine's event that it came with, if any. */
  event: text.nullable(),
  isResolved: boolean().required(),
});
export type ReportComment = InferType<typeof comment>;

const newComment = object({
  key: uuid.nullable().defined(),
  threadId: someId,
  body: remark.label('Comment'),
});
export type NewComment = InferType<typeof newComment>;

const amount = object({ value: number().nullable().defined(), unit: text.nullable() });

const restatement = object({
  id: number().required(),
  date: text,
  by: text,
  /** What was changed, in words. */
  change: text,
  reason: text,
});
export type Restatement = InferType<typeof restatement>;

export const differences = object({
  /** The pinned figures that today's data would not give. */
  figures: array(
    object({
      key: text,
      /** The part that differs, such as last year's figure or a row of the breakdown. */
      part: text.nullable(),
      pinned: amount,
      now: amount,
    }),
  ).required(),
  /** The reasons that were given for changing the period's data since the approval. */
  restatements: array(restatement).required(),
});
export type Differences = InferType<typeof differences>;

const COMMENTS = ['integrated_reports_write', 'integrated_reports_review'] as const;

export const reportReviewApi = {
  lastRound: endpoint({
    method: 'GET',
    path: `${REPORTS}/report/:id/last-round`,
    summary: 'What to compare the report with: its round before, or its earlier version, or null.',
    access: READS_REPORTS,
    request: object({ params: ofReport }),
    response: object({ data: reportContent.nullable().defined() }),
  }),
  differences: endpoint({
    method: 'GET',
    path: `${REPORTS}/report/:id/differences`,
    summary: "Where a submitted report's figures differ from today's data, and why.",
    access: READS_REPORTS,
    request: object({ params: ofReport }),
    response: differences,
  }),
  comments: endpoint({
    method: 'GET',
    path: `${REPORTS}/report/:id/comments`,
    summary: "A report's comments, the oldest first.",
    access: READS_REPORTS,
    request: object({ params: ofReport }),
    response: object({ data: array(comment).required() }),
  }),
  addComment: endpoint({
    method: 'POST',
    path: `${REPORTS}/report/:id/comments`,
    summary: 'Open a thread, or reply in one.',
    access: COMMENTS,
    request: object({ params: ofReport, body: newComment }),
    response: object({ id: number().required() }),
    example: { body: { key: null, body: 'Does this include the new depot?' } },
  }),
  resolveThread: endpoint({
    method: 'PUT',
    path: `${REPORTS}/comments/:id`,
    summary: 'Mark a thread as resolved, or open it again.',
    access: COMMENTS,
    request: object({
      params: object({ id: idOf('reportComment') }),
      body: object({ isResolved: boolean().required() }),
    }),
    response: nothing,
    example: { body: { isResolved: true } },
  }),
  replaceReviewer: endpoint({
    method: 'PUT',
    path: `${REPORTS}/report/:id/reviewer`,
    summary: 'Put someone else in the place of the first reviewer. It is logged.',
    access: 'manage_users',
    request: object({
      params: ofReport,
      body: object({
        reviewerId: someId.required(),
        reason: remark.label('Reason'),
      }),
    }),
    response: nothing,
    example: { body: { reviewerId: 2, reason: 'The reviewer has left.' } },
  }),
  attach: endpoint({
    method: 'POST',
    path: `${REPORTS}/report/:id/attachments`,
    summary: 'Attach a file to a section, as evidence.',
    access: 'integrated_reports_write',
    upload: true,
    request: object({
      params: ofReport,
      query: object({ key: uuid, fileName: string().trim().max(255).required() }),
    }),
    response: object({ id: number().required() }),
    example: { query: { key: 'introduction', fileName: 'minutes.pdf' } },
  }),
  attachment: endpoint({
    method: 'GET',
    path: `${REPORTS}/attachments/:id`,
    summary: 'An attached file.',
    access: READS_REPORTS,
    request: object({ params: object({ id: idOf('reportAttachment') }) }),
    response: download,
  }),
  detach: endpoint({
    method: 'DELETE',
    path: `${REPORTS}/attachments/:id`,
    summary: 'Take an attachment off. One that was submitted stays with its round.',
    access: 'integrated_reports_write',
    request: object({ params: object({ id: idOf('reportAttachment') }) }),
    response: nothing,
  }),
};

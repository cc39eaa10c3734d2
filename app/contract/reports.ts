import { array, boolean, number, object, string, type InferType } from 'yup';
import { REPORT_EVENTS, type ReportState } from '../../machines/integrated-report';
import { accountMessages, requiredText } from './accounts';
import { endpoint, idOf, nothing, someId } from './endpoint';
import { READS_REPORTS, REPORTS, uuid } from './frameworks';
import { listQuery, total } from './lists';
import { isoDate, sourceRowPage } from './query';
import { answerInput, LONGEST_ANSWER, remark, reportContent } from './report-content';

export const STATE_NAMES: Record<ReportState, string> = {
  draft: 'Draft',
  pending_approval: 'Pending approval',
  improvements_needed: 'Improvements needed',
  approved: 'Approved',
  rejected: 'Rejected',
};

export const reportMessages = {
  notFound: 'Integrated report not found',
  restricted:
    'A report covers the whole organisation, and your access to data is limited to a part of it.',
  notCreator: "Only the report's creator can do this.",
  notReviewer: "Only the report's first reviewer can do this.",
  notNow: (state: ReportState): string =>
    `This cannot be done while the report's status is “${STATE_NAMES[state]}”.`,
  mayNotGenerate:
    'Until a report is approved, only its creator and first reviewer can generate it.',
  needsComment: 'Say why in a comment.',
  needsReviewer: 'Choose an approver before you submit.',
  ownReviewer: 'You cannot review your own report.',
  cannotReview: (name: string): string =>
    `${name} cannot review reports. That needs an active account with the permission, and no data restriction.`,
  chosenApprover: 'The chosen approver',
  needsName: 'Report name is required.',
  startsAsDraft: 'A new report starts as a draft.',
  undrawable: 'Its widget is not installed, or its settings are incomplete.',
  needsFramework: 'Name a framework.',
  needsPeriod: 'Give the period as two dates, a year, or a name such as “Last year”.',
  backwards: 'The end date can not be before the start date',
  needsTopic: 'Choose at least one topic.',
  noTopic: (name: string): string => `The framework has no topic “${name}”.`,
  noSection: (key: string): string => `The report has no requirement “${key}”.`,
  noFigure: 'This requirement has no figure.',
  otherFramework: 'A report keeps the framework that it started on.',
  cannotCarry: 'Text is carried forward only from a report on the same framework.',
  cannotPlace: (title: string): string => `“${title}” cannot stand in a report.`,
  changedMeanwhile: 'The report or its data changed while it was being submitted. Submit it again.',
  laterRound: 'The report was submitted again after you opened it. Read it afresh.',
  hasVersion: 'A new version of this report has been started already.',
  keptForGood: 'An approved report, or one under review, cannot be deleted.',
};

export const REPORT_PAGES = '/management/integrated-reports';
export type ReportMode = 'edit' | 'review' | 'generate';

export function reportLink(mode: ReportMode, report: { id: number; frameworkId: number }): string {
  return `${REPORT_PAGES}/${mode}-integrated-report/${report.frameworkId}/${report.id}`;
}

const text = string().defined();
const status = number().integer().min(0).max(4);
export const person = object({ id: number().required(), name: text, username: text });
export type Person = InferType<typeof person>;

export const historyEntry = object({
  id: number().required(),
  date: text,
  /** create, modify, download, replaceReviewer, or one of the machine's events. */
  action: text,
  name: text,
});
export type HistoryEntry = InferType<typeof historyEntry>;

const listed = object({
  id: idOf('report'),
  frameworkId: number().required(),
  name: text,
  frameWork: text,
  period: text,
  createdBy: text,
  status: status.required(),
  isEditable: boolean().required(),
  auditHistory: array(historyEntry).required(),
  /** From 1. A new version of an approved or rejected report counts on. */
  version: number().required(),
  updatedAt: text,
  /** The screens that this user may open it in, the most pressing first. */
  modes: array(
    string()
      .oneOf(['edit', 'review', 'generate'] as const)
      .required(),
  ).required(),
  isWaitingForMe: boolean().required(),
  mayDelete: boolean().required(),
});
export type ListedReport = InferType<typeof listed>;

const reviewComment = object({ reviewer: text, body: text, date: text });

const detail = listed.omit(['name', 'period', 'status']).shape({
  reportName: text,
  reportPeriod: text,
  reportStatus: status.required(),
  period: object({ label: text, start: text, end: text }),
  introduction: object({ body: text, reviewComments: array(reviewComment).required() }),
  topics: array(text).required(),
  standards: array(number().required()).required(),
  requirements: array(object({ id: number().required(), key: text, value: text })).required(),
  /** The ids of those that differ from the round before. */
  modifiedRequirements: array(number().required()).required(),
  reviewComments: array(reviewComment).required(),
  /** The first decides. */
  reviewers: array(person.shape({ canReview: boolean().required() })).required(),
  creator: person,
  /** Of the name, period, topics and reviewers. Each answer has its own. */
  revision: number().required(),
  /** How many times it has been submitted. */
  round: number().required(),
  /** What this user may do to it now. */
  events: array(string().oneOf(REPORT_EVENTS).required()).required(),
  mayComment: boolean().required(),
  earlierVersionId: number().nullable().defined(),
  laterVersionId: number().nullable().defined(),
});
export type ReportDetail = InferType<typeof detail>;

const day = isoDate.required(accountMessages.required);

/** The spec's fields, with the wizard's beside them. On a change, what is left out stays. */
const reportFields = object({
  reportName: requiredText.optional().min(1, accountMessages.required).label('Report name'),
  /** By name, its newest version. */
  frameWork: string().max(300),
  frameworkId: someId,
  /** The period's label. Without `period`, the dates are read from it. */
  reportPeriod: string().trim().max(60),
  period: object({ start: day.label('Start date'), end: day.label('End date') })
    .optional()
    .default(undefined),
  /** A status other than the present one asks for that transition. */
  reportStatus: status,
  comment: remark.optional().label('Comment'),
  topics: array(uuid).min(1, reportMessages.needsTopic).max(200),
  reviewers: array(someId.required()).max(10),
  reportData: object({
    introduction: object({ body: string().max(LONGEST_ANSWER) })
      .optional()
      .default(undefined),
    requirements: array(object({ key: uuid, value: string().max(LONGEST_ANSWER).defined() })),
  })
    .optional()
    .default(undefined),
  /** For a new report: the one whose text and charts it starts with. */
  carryFrom: someId,
  revision: number().integer(),
});
export type ReportFields = InferType<typeof reportFields>;

const decision = object({
  event: string().oneOf(REPORT_EVENTS).required(),
  comment: remark.optional().label('Comment'),
  /** The round that the reviewer read. A later one is not decided by mistake. */
  round: number().integer(),
});
export type Decision = InferType<typeof decision>;

export const rowsQuery = object({
  key: uuid,
  /** The rows of a year earlier. */
  previous: boolean(),
  /** 1 for what a ratio is divided by. */
  side: number().oneOf([0, 1]),
  page: number().integer().min(1).max(1_000_000).required(),
  pageSize: number().integer().min(1).max(500).required(),
});
export type RowsQuery = InferType<typeof rowsQuery>;

export const ofReport = object({ id: idOf('report') });
const EXAMPLE = { reportName: 'Annual energy report', frameWork: 'SECR', reportPeriod: '2025' };

export const reportsApi = {
  list: endpoint({
    method: 'GET',
    path: `${REPORTS}/reports`,
    summary: 'The reports. `show` keeps to those waiting for the user, or to one status by name.',
    access: READS_REPORTS,
    request: object({
      query: listQuery(['name', 'frameWork', 'period', 'status', 'updatedAt']).shape({
        show: string().oneOf(['waiting', ...Object.keys(STATE_NAMES)]),
        frameWork: string().max(300),
      }),
    }),
    response: object({ data: array(listed).required(), total, waiting: total }),
  }),
  reviewers: endpoint({
    method: 'GET',
    path: `${REPORTS}/reviewers`,
    summary: 'The people who can review a report.',
    access: [...READS_REPORTS, 'manage_users'],
    request: object({ query: listQuery([]) }),
    response: object({ data: array(person).required(), total }),
  }),
  create: endpoint({
    method: 'POST',
    path: REPORTS,
    summary: 'Start a report. Without `topics`, it has them all.',
    access: 'integrated_reports_write',
    request: object({ body: reportFields }),
    response: object({ integratedReport: detail }),
    example: { body: EXAMPLE },
  }),
  get: endpoint({
    method: 'GET',
    path: `${REPORTS}/report/:id`,
    summary: 'One report.',
    access: READS_REPORTS,
    request: object({ params: ofReport }),
    response: object({ data: detail }),
  }),
  update: endpoint({
    method: 'PUT',
    path: `${REPORTS}/report/:id`,
    summary: 'Change a report, or its status. The id 0 starts a new one.',
    access: ['integrated_reports_write', 'integrated_reports_review'],
    request: object({ params: object({ id: idOf('report').min(0) }), body: reportFields }),
    response: object({ data: nothing }),
    example: { body: EXAMPLE },
  }),
  remove: endpoint({
    method: 'DELETE',
    path: `${REPORTS}/report/:id`,
    summary: 'Delete a report that is neither approved nor under review.',
    access: ['integrated_reports_write', 'manage_users'],
    request: object({ params: ofReport }),
    response: object({ reportId: number().required() }),
  }),
  act: endpoint({
    method: 'POST',
    path: `${REPORTS}/report/:id/events`,
    summary: "Send the report's machine an event. `newVersion` answers with the new report.",
    access: ['integrated_reports_write', 'integrated_reports_review'],
    request: object({ params: ofReport, body: decision }),
    response: object({ data: detail }),
    example: { body: { event: 'withdraw' } },
  }),
  content: endpoint({
    method: 'GET',
    path: `${REPORTS}/report/:id/content`,
    summary: 'What a report says: live while it is editable, and else as it was submitted.',
    access: READS_REPORTS,
    request: object({ params: ofReport }),
    response: object({ data: reportContent }),
  }),
  saveAnswer: endpoint({
    method: 'PUT',
    path: `${REPORTS}/report/:id/answer`,
    summary: 'Save the introduction or the answer to one requirement.',
    access: 'integrated_reports_write',
    request: object({
      params: ofReport,
      body: answerInput.shape({ key: uuid, revision: number().integer().min(0).required() }),
    }),
    response: object({ revision: number().required() }),
    example: {
      body: {
        key: 'introduction',
        revision: 0,
        value: '<p>Our year.</p>',
        omission: null,
        override: null,
        widgets: [],
      },
    },
  }),
  rows: endpoint({
    method: 'GET',
    path: `${REPORTS}/report/:id/rows`,
    summary: 'The rows behind a figure: those that were pinned, once the report is submitted.',
    access: READS_REPORTS,
    request: object({ params: ofReport, query: rowsQuery }),
    response: sourceRowPage,
    example: { query: { key: 'secr-energy', page: 1, pageSize: 10 } },
  }),
};

import { formatDate } from 'tessera-esg/registry';
import { array, boolean, number, object, string, type InferType } from 'yup';
import { DATA_SET_STATES } from '../../machines/data-set-stepper';
import { download, endpoint, idOf, nothing, someId } from './endpoint';
import { optionalText, requiredText } from './field-rules';
import { listQuery, total } from './lists';
import { wantedIndicator } from './wanted-indicators';

export const MOST_EVIDENCE = 10;
/** Of a file that a supplier sends. */
export const LARGEST_FILE_MIB = 20;
/** A request that is sent back stays open for at least this many more days. */
export const DAYS_TO_CORRECT = 7;
export const FIGURE_PLACES = 6;

export const submissionMessages = {
  title: 'Data Submissions',
  notFound: 'Request not found',
  noEvidence: 'File not found',
  expired: (deadline: string, organisation: string): string =>
    `The deadline of ${formatDate(deadline)} has passed. Ask ${organisation} to extend it.`,
  submitted: 'These figures have been submitted, and cannot be changed unless they are returned.',
  accepted: 'These figures have been accepted, and can no longer be changed.',
  notSubmitted: 'This request has no submission that awaits a decision.',
  notAccepted: 'Only an accepted submission can be reopened.',
  notWanted: (key: string): string => `The request does not ask for "${key}". Reload the page.`,
  notFigure: (name: string): string =>
    `${name} must be a number such as 1250.5, with at most 12 digits before the point and ${FIGURE_PLACES} after it.`,
  negative: (name: string): string => `${name} cannot be negative.`,
  noFigures: 'Enter at least one figure.',
  badShare: 'Share must be a percentage from 0 to 100, such as 12.5.',
  tooLarge: (mebibytes: number): string => `The file is larger than the limit of ${mebibytes} MiB.`,
  emptyFile: 'The file is empty.',
  tooManyFiles: `At most ${MOST_EVIDENCE} files can be attached. Remove one first.`,
};

export const requestLink = (id: number, organisationId?: number): string =>
  `/supplier/requests/${id}${organisationId ? `?organisation=${organisationId}` : ''}`;
export const reviewLink = (id: number): string => `/management/partners/submissions/${id}`;

export const REQUEST_STATES = ['open', 'submitted', 'returned', 'accepted'] as const;
export const OUTCOMES = ['accepted', 'returned', 'reopened'] as const;

const text = string().defined();
const optional = string().nullable().defined();
const count = number().integer().required();
const state = string().oneOf(REQUEST_STATES).required();

/** What a supplier has typed. Numbers are decimal text, so that they stay exact; empty is none. */
const answer = object({
  figures: array(
    object({
      key: string().max(40).required(),
      value: optionalText('Figure', 40).defined(),
    }).required(),
  )
    .max(200)
    .required(),
  /** The percentage of its figures that the supplier attributes to this customer. */
  share: optionalText('Share', 20).default(''),
  basis: optionalText('Basis', 500).default(''),
  note: optionalText('Note', 2000).default(''),
});
export type Answer = InferType<typeof answer>;

const evidence = object({ id: count, fileName: text, size: count });
export type Evidence = InferType<typeof evidence>;

/** It keeps the period and the indicators as they were asked for at the time. */
const content = object({
  from: text,
  to: text,
  figures: array(
    wantedIndicator
      .shape({
        value: text,
        /** For emissions: the customer's part, in tCO2e. */
        attributed: optional,
      })
      .required(),
  ).required(),
  share: text,
  basis: text,
  note: text,
  /** In tCO2e. Null without a figure of emissions. */
  attributed: optional,
  evidence: array(evidence.required()).required(),
});
export type RoundContent = InferType<typeof content>;

const round = content.shape({
  number: count,
  submittedOn: text,
  outcome: string().oneOf(OUTCOMES).nullable().defined(),
  comment: text,
  decidedOn: optional,
});
export type Round = InferType<typeof round>;

const summary = object({
  id: count,
  event: text,
  from: text,
  to: text,
  deadline: text,
  state,
  isExpired: boolean().required(),
  submittedOn: optional,
});
export type RequestSummary = InferType<typeof summary>;

export const ownRequest = summary.shape({
  description: text,
  indicators: array(wantedIndicator.required()).required(),
  draft: answer.shape({ revision: count, savedOn: optional }),
  evidence: array(evidence.required()).required(),
  /** The latest first. */
  rounds: array(round.required()).required(),
});
export type OwnRequest = InferType<typeof ownRequest>;

const listed = summary.shape({ supplierId: count, supplierName: text });
export type ListedSubmission = InferType<typeof listed>;

const review = listed.shape({
  revision: count,
  /** One that is not can neither answer nor read a decision. */
  isAttached: boolean().required(),
  rounds: array(round.shape({ decidedBy: optional }).required()).required(),
  /** That holds the accepted figures. They count only while it is `completed`. */
  dataSet: object({ id: count, fileName: text, state: string().oneOf(DATA_SET_STATES).required() })
    .nullable()
    .defined(),
  /** The supplier's other accepted figures that share days and a category with these. */
  overlaps: array(
    object({
      id: count,
      event: text,
      from: text,
      to: text,
      prevails: boolean().required(),
    }).required(),
  ).required(),
});
export type Review = InferType<typeof review>;

/** In tCO2e. */
const estimate = object({
  estimate: number().nullable().defined(),
  /** Spend under names that are no supplier's, but look like this one's. It is not replaced. */
  similar: array(object({ name: text, estimate: number().required() }).required()).required(),
});
export type Estimate = InferType<typeof estimate>;

export const requestParams = object({ id: idOf('submission') });
const params = requestParams;
const evidenceParams = object({ id: idOf('submissionEvidence') });
export const fileQuery = object({ fileName: requiredText('File name', 255) });
const draft = answer.shape({ revision: count });
export type Draft = InferType<typeof draft>;
const decision = object({ revision: count });
const commented = decision.shape({ comment: requiredText('Comment', 2000) });
export const commentSchema = commented.pick(['comment']);

const EXAMPLE_DRAFT = { body: { revision: 0, figures: [] } };
const EXAMPLE_COMMENT = { body: { revision: 1, comment: 'Please add the meter readings.' } };

export const portalApi = {
  listRequests: endpoint({
    method: 'GET',
    path: '/api/supplier/portal/requests',
    summary: "The supplier's requests that await it, the soonest due first, or else its past ones.",
    access: 'supplier-portal-access',
    request: object({
      query: listQuery([]).shape({ show: string().oneOf(['open', 'past'] as const) }),
    }),
    response: object({
      items: array(summary.shape({ hasDraft: boolean().required() }).required()).required(),
      total,
    }),
  }),
  elsewhere: endpoint({
    method: 'GET',
    path: '/api/supplier/portal/elsewhere',
    summary: 'How many requests await the supplier at each of its other organisations.',
    access: 'supplier-portal-access',
    request: nothing,
    response: object({
      items: array(
        object({ id: someId.required(), name: text, waiting: count }).required(),
      ).required(),
    }),
  }),
  request: endpoint({
    method: 'GET',
    path: '/api/supplier/portal/requests/:id',
    summary: "One of the supplier's requests, with its draft, evidence and earlier rounds.",
    access: 'supplier-portal-access',
    request: object({ params }),
    response: ownRequest,
  }),
  saveDraft: endpoint({
    method: 'PUT',
    path: '/api/supplier/portal/requests/:id/draft',
    summary: 'Save a draft, which the organisation does not see. The first has revision 0.',
    access: 'supplier-portal-access',
    request: object({ params, body: draft }),
    response: ownRequest,
    example: EXAMPLE_DRAFT,
  }),
  submit: endpoint({
    method: 'POST',
    path: '/api/supplier/portal/requests/:id/submit',
    summary: 'Submit these figures with the attached evidence.',
    access: 'supplier-portal-access',
    request: object({ params, body: draft }),
    response: ownRequest,
    example: EXAMPLE_DRAFT,
  }),
  attach: endpoint({
    method: 'POST',
    path: '/api/supplier/portal/requests/:id/evidence',
    summary: 'Attach a file as evidence.',
    access: 'supplier-portal-access',
    upload: true,
    request: object({ params, query: fileQuery }),
    response: evidence,
    example: { query: { fileName: 'assurance.pdf' } },
  }),
  detach: endpoint({
    method: 'DELETE',
    path: '/api/supplier/portal/evidence/:id',
    summary: 'Remove a file of evidence. A round that was submitted with it keeps it.',
    access: 'supplier-portal-access',
    request: object({ params: evidenceParams }),
    response: nothing,
  }),
  evidence: endpoint({
    method: 'GET',
    path: '/api/supplier/portal/evidence/:id',
    summary: "A file of the supplier's own evidence.",
    access: 'supplier-portal-access',
    request: object({ params: evidenceParams }),
    response: download,
  }),
};

export const submissionsApi = {
  list: endpoint({
    method: 'GET',
    path: '/api/supplier/admin/data-submissions',
    summary: 'What each supplier was asked for and has submitted, those to review first.',
    access: 'manage_suppliers',
    request: object({
      query: listQuery(['supplierName', 'event', 'submittedOn', 'deadline']).shape({
        state: string().oneOf([...REQUEST_STATES, 'expired'] as const),
      }),
    }),
    response: object({ data: array(listed.required()).required(), total }),
  }),
  review: endpoint({
    method: 'GET',
    path: '/api/supplier/admin/data-submissions/:id',
    summary: 'Every round that was submitted for a request, the latest first.',
    access: 'manage_suppliers',
    request: object({ params }),
    response: review,
  }),
  estimate: endpoint({
    method: 'GET',
    path: '/api/supplier/admin/data-submissions/:id/estimate',
    summary: "The spend-based estimate for the submission's supplier and period, in tCO2e.",
    access: 'manage_suppliers',
    request: object({ params }),
    response: estimate,
  }),
  accept: endpoint({
    method: 'POST',
    path: '/api/supplier/admin/data-submissions/:id/accept',
    summary: 'Accept the submitted figures, which become a confirmed data set.',
    access: 'manage_suppliers',
    request: object({ params, body: decision }),
    response: review,
    example: { body: { revision: 1 } },
  }),
  sendBack: endpoint({
    method: 'POST',
    path: '/api/supplier/admin/data-submissions/:id/return',
    summary: 'Return the submitted figures to the supplier with a comment.',
    access: 'manage_suppliers',
    request: object({ params, body: commented }),
    response: review,
    example: EXAMPLE_COMMENT,
  }),
  reopen: endpoint({
    method: 'POST',
    path: '/api/supplier/admin/data-submissions/:id/reopen',
    summary: 'Take accepted figures out of the records, and return them with a comment.',
    access: 'manage_suppliers',
    request: object({ params, body: commented }),
    response: review,
    example: EXAMPLE_COMMENT,
  }),
  evidence: endpoint({
    method: 'GET',
    path: '/api/supplier/admin/evidence/:id',
    summary: 'A file of evidence that a supplier has submitted.',
    access: 'manage_suppliers',
    request: object({ params: evidenceParams }),
    response: download,
  }),
};

import { array, number, object, string, type InferType } from 'yup';
import { endpoint, idOf, nothing } from './endpoint';
import { optionalText, requiredText } from './field-rules';
import { LARGEST_PAGE, listQuery, total } from './lists';

export const MANAGES_COMMUNICATIONS = 'manage_communications';
export const LONGEST_RESPONSE = 1500;

export const COMMUNICATION_KINDS = ['request', 'question', 'feedback'] as const;
export type CommunicationKind = (typeof COMMUNICATION_KINDS)[number];

export const REQUEST_STATUSES = ['open', 'accepted', 'declined', 'completed'] as const;
const STATUSES = [...REQUEST_STATUSES, 'answered'] as const;
export type CommunicationStatus = (typeof STATUSES)[number];

export const REQUEST_ACTIONS = ['accept', 'decline', 'complete', 'reopen'] as const;
export type RequestAction = (typeof REQUEST_ACTIONS)[number];

export const REQUEST_STEPS: Record<
  RequestAction,
  { from: CommunicationStatus[]; to: CommunicationStatus }
> = {
  accept: { from: ['open'], to: 'accepted' },
  decline: { from: ['open', 'accepted'], to: 'declined' },
  complete: { from: ['open', 'accepted'], to: 'completed' },
  reopen: { from: ['accepted', 'declined', 'completed'], to: 'open' },
};

export const communicationMessages = {
  notFound: 'Communication not found',
  chooseRating: 'Choose a rating from 1 to 5.',
  cannot: (action: RequestAction, id: number, status: string): string =>
    `Request ${id} is ${status}, so you cannot ${action} it. Nothing was changed.`,
  answeredMeanwhile: (subject: string): string =>
    `"${subject}" already has an answer, or its answer has changed. Nothing was sent.`,
  arrived: { request: 'New request', question: 'New question', feedback: 'New feedback' },
  requestIs: (status: string): string =>
    `Your request was ${status === 'open' ? 'reopened' : status}`,
  answered: (subject: string): string => `You have an answer to "${subject}"`,
};

const text = string().defined();
const rating = number()
  .integer(communicationMessages.chooseRating)
  .typeError(communicationMessages.chooseRating)
  .min(1, communicationMessages.chooseRating)
  .max(5, communicationMessages.chooseRating);

export const requestFields = object({ request: requiredText('Request', 1500) });
export const questionFields = object({
  subject: requiredText('Subject', 150),
  question: requiredText('Question', 1500),
});
export const feedbackFields = object({
  subject: requiredText('Subject', 150),
  question: optionalText('Comment', 1500).default(''),
  feedback: rating.required(communicationMessages.chooseRating),
});
export const responseFields = object({ response: requiredText('Response', LONGEST_RESPONSE) });
export const noteFields = object({ response: optionalText('Note', LONGEST_RESPONSE).default('') });

/** One shape serves all three kinds, under each of the spec's names. */
const communication = object({
  id: idOf('communication'),
  kind: string().oneOf(COMMUNICATION_KINDS).required(),
  date: text,
  subject: text,
  question: text,
  request: text,
  raisedBy: text,
  requestedBy: text,
  feedback: rating.nullable().defined(),
  status: string().oneOf(STATUSES).required(),
  response: text,
  respondedAt: string().nullable().defined(),
});
export type Communication = InferType<typeof communication>;

const query = listQuery(['date', 'status', 'feedback']).shape({ status: string().oneOf(STATUSES) });
export type CommunicationQuery = InferType<typeof query>;
const listed = object({ data: array(communication).required(), total });
const list = { method: 'GET', request: object({ query }), response: listed } as const;
const send = {
  method: 'POST',
  access: 'employee',
  response: object({ id: number().required() }),
} as const;
const BASE = '/api/communications';

export const communicationsApi = {
  requests: endpoint({
    ...list,
    path: `${BASE}/requests`,
    summary: "Employees' requests, the newest first.",
    access: MANAGES_COMMUNICATIONS,
  }),
  questions: endpoint({
    ...list,
    path: `${BASE}/questions`,
    summary: "Employees' questions.",
    access: MANAGES_COMMUNICATIONS,
  }),
  feedbacks: endpoint({
    ...list,
    path: `${BASE}/feedbacks`,
    summary: "Employees' feedback, with its rating.",
    access: MANAGES_COMMUNICATIONS,
  }),
  summary: endpoint({
    method: 'GET',
    path: `${BASE}/summary`,
    summary: 'How many of each kind are open, and the ratings.',
    access: MANAGES_COMMUNICATIONS,
    request: nothing,
    response: object({
      open: object({ request: total, question: total, feedback: total }),
      ratings: total,
      averageRating: number().nullable().defined(),
    }),
  }),
  own: endpoint({
    ...list,
    path: `${BASE}/own`,
    summary: 'What you have sent, with its answers.',
    access: 'employee',
  }),
  request: endpoint({
    ...send,
    path: `${BASE}/requests`,
    summary: 'Make a request.',
    request: object({ body: requestFields }),
    example: { body: { request: 'A second screen, please.' } },
  }),
  ask: endpoint({
    ...send,
    path: `${BASE}/questions`,
    summary: 'Ask a question.',
    request: object({ body: questionFields }),
    example: { body: { subject: 'Leave', question: 'Can I carry days over?' } },
  }),
  rate: endpoint({
    ...send,
    path: `${BASE}/feedbacks`,
    summary: 'Give feedback, with a rating from 1 to 5.',
    request: object({ body: feedbackFields }),
    example: { body: { subject: 'Canteen', feedback: 4 } },
  }),
  act: endpoint({
    method: 'POST',
    path: `${BASE}/request/status`,
    summary: 'Apply an action to all of these requests or to none, and tell whoever made them.',
    access: MANAGES_COMMUNICATIONS,
    request: object({
      body: noteFields.shape({
        action: string().oneOf(REQUEST_ACTIONS).required(),
        ids: array(idOf('employeeRequest')).min(1).max(LARGEST_PAGE).required(),
      }),
    }),
    response: nothing,
    example: { body: { action: 'accept' } },
  }),
  answer: endpoint({
    method: 'POST',
    path: `${BASE}/question`,
    summary:
      'Answer questions or feedback, and tell their senders. 409 if `replaces` is given and is not the present answer.',
    access: MANAGES_COMMUNICATIONS,
    request: object({
      body: responseFields.shape({
        ids: array(idOf('question')).min(1).max(LARGEST_PAGE).required(),
        replaces: string(),
      }),
    }),
    response: nothing,
    example: { body: { response: 'Up to five days.' } },
  }),
};

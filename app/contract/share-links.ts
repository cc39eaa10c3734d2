import { GRANULARITIES, rangeChoiceSchema, type Query } from 'tessera-esg/registry';
import { array, boolean, mixed, number, object, string, type InferType } from 'yup';
import { accountMessages } from './accounts';
import { endpoint, idOf } from './endpoint';
import { listQuery, total } from './lists';
import { answers, MOST_QUERIES } from './query';
import { dashboard, EDITS_DASHBOARDS, labelledFilter } from './views';

export const LONGEST_LINK_DAYS = 366;

export const shareMessages = {
  notFound: 'Link not found',
  ended: 'This link has expired or was withdrawn.',
  notThisView: 'This link shows only the figures of its own dashboard.',
  badDates: 'The dates must be a range such as "ytd" or "Last year", or two dates in order.',
};

const grouping = string()
  .oneOf([...GRANULARITIES, 'auto', 'none'] as const)
  .default('auto');

/** What a link shows of its view. */
const showing = object({
  /** A named range moves on with the calendar. Left out, it is the view's own, or else a year. */
  dateRange: rangeChoiceSchema,
  grouping,
  /** They narrow the widgets that follow filters, and readers cannot lift them. */
  filters: array(labelledFilter).max(200).default([]),
  /** Readers may choose other dates, and filter and drill by the charts' own marks. */
  explorable: boolean().default(false),
});
export type Showing = InferType<typeof showing>;

export const newLink = showing.shape({
  /** Whom it is for, so that the right one is revoked. */
  name: string().trim().max(120, accountMessages.tooLong).default('').label('Name'),
  expiresInDays: number().integer().min(1).max(LONGEST_LINK_DAYS).default(30),
});
export type NewLink = InferType<typeof newLink>;

const link = showing.shape({
  id: idOf('shareLink'),
  name: string().defined(),
  sharedBy: string().required(),
  /** Only its sharer is told it, since it opens with their rights. */
  token: string().nullable().defined(),
  /** The origin to give out, when the operator has named one. */
  origin: string(),
  expiresAt: string().required(),
  state: string()
    .oneOf(['active', 'expired', 'revoked'] as const)
    .required(),
});
export type ShareLink = InferType<typeof link>;

/** Changes whenever what a link shows may have. */
export const stamp = string().required();

export const shared = dashboard.concat(showing.omit(['filters'])).shape({
  viewTitle: string().required(),
  viewDescription: string().nullable().defined(),
  organisation: object({ name: string().required(), isSample: boolean().required() }),
  calendar: object({ today: string().required(), fiscalYearStart: string().required() }),
  stamp,
});
export type SharedView = InferType<typeof shared>;

export const sharedQueries = object({
  queries: array(mixed<Query>().required()).max(MOST_QUERIES).required(),
});

const byToken = object({ token: string().max(100).required().meta({ thing: 'shareToken' }) });
const byView = object({ id: idOf('view') });

export const shareLinksApi = {
  list: endpoint({
    method: 'GET',
    path: '/api/insights-views/:id/links',
    summary: 'The read-only links to a view, newest first.',
    access: EDITS_DASHBOARDS,
    request: object({ params: byView, query: listQuery(['name', 'expiresAt']) }),
    response: object({ items: array(link).required(), total }),
  }),
  create: endpoint({
    method: 'POST',
    path: '/api/insights-views/:id/links',
    summary: "Make a link that shows a view to anyone who has it, under the caller's restrictions.",
    access: EDITS_DASHBOARDS,
    request: object({ params: byView, body: newLink }),
    response: link,
    example: { body: { name: 'Board', expiresInDays: 7 } },
  }),
  revoke: endpoint({
    method: 'DELETE',
    path: '/api/share-links/:id',
    summary: 'End a link now.',
    access: EDITS_DASHBOARDS,
    request: object({ params: object({ id: idOf('shareLink') }) }),
    response: object({ id: idOf('shareLink') }),
  }),
  open: endpoint({
    method: 'GET',
    path: '/api/shared/:token',
    summary: 'The dashboard behind a link.',
    access: 'public',
    request: object({ params: byToken }),
    response: shared,
  }),
  check: endpoint({
    method: 'GET',
    path: '/api/shared/:token/stamp',
    summary: 'Whether a link still holds, and a text that changes when its dashboard or data does.',
    access: 'public',
    request: object({ params: byToken }),
    response: object({ stamp }),
  }),
  run: endpoint({
    method: 'POST',
    path: '/api/shared/:token/query',
    anyOrigin: true,
    summary: "Answer the queries of a link's dashboard. Any other gets an error.",
    access: 'public',
    request: object({
      params: byToken,
      body: sharedQueries,
    }),
    response: object({ answers }),
  }),
};

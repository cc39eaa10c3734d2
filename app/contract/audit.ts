import { array, boolean, number, object, string, type InferType } from 'yup';
import { download, endpoint } from './endpoint';
import { listQuery, total } from './lists';
import type { Requirement } from './permissions';
import { isoDate } from './query';

export const READS_AUDIT: Requirement = ['manage_users', 'manage_settings'];

const fact = object({ label: string().defined(), value: string().defined() });
export type AuditFact = InferType<typeof fact>;

const entry = object({
  id: number().integer().required(),
  at: string().required(),
  /** "Tessera" when the server itself acted. */
  person: string().required(),
  email: string().nullable().defined(),
  /** Such as "Confirmed data set energy.csv". */
  sentence: string().required(),
  kind: string().required(),
  kindLabel: string().required(),
  action: string().required(),
  subjectId: number().integer().required(),
  details: array(fact.required()).required(),
  /** How many more details the export has. */
  moreDetails: number().integer().required(),
});
export type AuditItem = InferType<typeof entry>;

const filter = object({
  /** Each word must be in the person, the action or the thing's name. */
  search: string().max(200),
  kind: string().max(100),
  /** Days in the organisation's time zone. Both are included. */
  from: isoDate,
  to: isoDate,
});
export type AuditFilter = InferType<typeof filter>;

export const auditMessages = { backwards: 'The first day is after the last day.' };

export const auditApi = {
  list: endpoint({
    method: 'GET',
    path: '/api/audit',
    summary: 'Who changed what and when, newest first.',
    access: READS_AUDIT,
    request: object({ query: listQuery(['at']).concat(filter) }),
    response: object({ items: array(entry.required()).required(), total }),
  }),
  kinds: endpoint({
    method: 'GET',
    path: '/api/audit/kinds',
    summary: 'The kinds of thing in the log, and whether a data restriction hides others.',
    access: READS_AUDIT,
    request: object({}),
    response: object({
      kinds: array(
        object({ value: string().required(), label: string().required() }).required(),
      ).required(),
      restricted: boolean().required(),
    }),
  }),
  export: endpoint({
    method: 'GET',
    path: '/api/audit/export',
    summary: 'Every entry that matches, as CSV.',
    access: READS_AUDIT,
    request: object({ query: filter }),
    response: download,
  }),
};

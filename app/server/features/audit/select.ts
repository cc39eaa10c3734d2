import {
  sql,
  type Expression,
  type Selectable,
  type SelectQueryBuilder,
  type SqlBool,
} from 'kysely';
import { shiftDays } from 'tessera-esg/registry';
import { auditMessages, type AuditFilter } from '../../../contract/audit';
import { isRestricted, type Actor } from '../../platform/actor';
import type { Tables } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import { instantOf } from '../subscriptions';
import { messages } from './messages';
import { peopleIn } from './people';
import { searchableWords } from './sentences';

export type Row = Selectable<Tables['audit_log']>;
export type Entries = SelectQueryBuilder<Tables, 'audit_log', object>;
type Deed = Pick<Row, 'subject' | 'action'>;

/** Any other kind, a later one too, may name data that is outside a reader's limits. */
const FREE_OF_DATA = ['user', 'group', 'organisation', 'session', 'apiToken'];
const MOST_WORDS = 12;

function visibleEntries(actor: Actor): Entries {
  const all = actor.db.selectFrom('audit_log').where('organisation_id', '=', actor.organisationId);
  return isRestricted(actor) ? all.where('subject', 'in', FREE_OF_DATA) : all;
}

export function deedsIn(actor: Actor): Promise<Deed[]> {
  return visibleEntries(actor).select(['subject', 'action']).distinct().execute();
}

function holds(column: string, word: string): Expression<SqlBool> {
  const pattern = `%${word.replace(/[!%_]/g, '!$&')}%`;
  return sql<SqlBool>`lower(${sql.ref(column)}) like lower(${pattern}) escape '!'`;
}

function withWord(entries: Entries, actor: Actor, deeds: Deed[], word: string): Entries {
  const lower = word.toLowerCase();
  const people = peopleIn(actor)
    .clearSelect()
    .select('id')
    .where(({ or }) => or([holds('name', word), holds('email', word)]));
  const meant = deeds.filter((deed) => searchableWords(deed.subject, deed.action).includes(lower));
  return entries.where(({ eb, and, or }) =>
    or([
      holds('subject_name', word),
      eb('account_id', 'in', people),
      and([eb('subject', '=', 'user'), eb('subject_id', 'in', people)]),
      ...(lower === messages.server.toLowerCase() ? [eb('account_id', 'is', null)] : []),
      ...meant.map((deed) => and(deed)),
    ]),
  );
}

/** The entries that a reader may see and a filter keeps. */
export async function matchingEntries(actor: Actor, filter: AuditFilter): Promise<Entries> {
  const { search = '', kind, from, to } = filter;
  if (from && to && from > to) throw new Refusal(auditMessages.backwards);
  const startOf = (day: string): string => instantOf(day, '00:00', actor.organisation.timeZone);
  // The clock arithmetic takes only four-digit years, and no entry lies outside these.
  const within = (day: string): string => ['1970-01-01', day, '9000-01-01'].sort()[1] ?? day;
  let entries = visibleEntries(actor);
  if (kind) entries = entries.where('subject', '=', kind);
  if (from) entries = entries.where('at', '>=', startOf(within(from)));
  if (to) entries = entries.where('at', '<', startOf(shiftDays(within(to), 1)));
  const words = search.match(/[^\s\0]+/g)?.slice(0, MOST_WORDS) ?? [];
  const deeds = words.length > 0 ? await deedsIn(actor) : [];
  return words.reduce((found, word) => withWord(found, actor, deeds, word), entries);
}

import type { AuditFilter, AuditItem } from '../../../contract/audit';
import type { ListQuery } from '../../../contract/lists';
import type { Actor } from '../../platform/actor';
import { pageOf } from '../../platform/database/paging';
import { detailsOf } from './details';
import { messages } from './messages';
import { namesFor, type Names } from './names';
import { deedsIn, matchingEntries, type Row } from './select';
import { capitalised, nameOrNumber, nounOf, sentenceOf } from './sentences';

const MOST_DETAILS = 100;

export async function toItem(row: Row, names: Names, mostDetails = Infinity): Promise<AuditItem> {
  const { id, at, subject, action, subject_id, account_id } = row;
  const who = account_id ? await names.person(account_id) : { name: messages.server, email: null };
  const name =
    subject === 'user'
      ? await names.thing(subject, subject_id)
      : nameOrNumber(row.subject_name, subject_id);
  const details = await detailsOf(row, names);
  return {
    id,
    at,
    person: who.name,
    email: who.email,
    sentence: sentenceOf(subject, action, name),
    kind: subject,
    kindLabel: capitalised(nounOf(subject)),
    action,
    subjectId: subject_id,
    details: details.slice(0, mostDetails),
    moreDetails: Math.max(0, details.length - mostDetails),
  };
}

export async function listEntries(
  actor: Actor,
  query: ListQuery & AuditFilter,
): Promise<{ items: AuditItem[]; total: number }> {
  const { page, pageSize, direction = 'desc' } = query;
  const { rows, total } = await pageOf(
    (await matchingEntries(actor, query)).selectAll(),
    { page, pageSize, sort: 'at', direction },
    { search: [], sorts: { at: 'at' }, fallback: ['id', direction] },
  );
  const names = namesFor(actor);
  return { items: await Promise.all(rows.map((row) => toItem(row, names, MOST_DETAILS))), total };
}

export async function listKinds(actor: Actor): Promise<{ value: string; label: string }[]> {
  const subjects = new Set((await deedsIn(actor)).map(({ subject }) => subject));
  return [...subjects]
    .map((value) => ({ value, label: capitalised(nounOf(value)) }))
    .sort((a, b) => a.label.localeCompare(b.label));
}

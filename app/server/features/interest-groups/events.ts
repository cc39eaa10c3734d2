import { httpMessages } from '../../../contract/endpoint';
import { eventMessages } from '../../../contract/events';
import {
  groupMessages,
  type GroupEvent,
  type GroupEventFields,
  type GroupEventQuery,
} from '../../../contract/interest-groups';
import { LARGEST_PAGE } from '../../../contract/lists';
import { postMessages } from '../../../contract/posts';
import { audit } from '../../platform/audit';
import { inTransaction } from '../../platform/database';
import { pageOf } from '../../platform/database/paging';
import { Refusal } from '../../platform/errors';
import { withLocalDates } from '../events';
import { notify } from '../notifications';
import { loadGroup, visibleGroups, type Member } from './store';

/** Of one group, or without an id, of those that the member follows. */
export async function listEvents(
  member: Member,
  { from = '', to = '9999', ...query }: GroupEventQuery,
  groupId?: number,
): Promise<{ data: GroupEvent[]; total: number }> {
  if (groupId) await loadGroup(member, groupId);
  const { groups } = await visibleGroups(member, !groupId);
  const selection = groups
    .innerJoin('group_events', 'group_id', 'interest_groups.id')
    .$if(Boolean(groupId), (all) => all.where('group_id', '=', groupId ?? 0))
    .where('ends', '>=', from)
    .where('starts', '<=', `${to}T23:59`)
    .select(['group_events.id', 'name', 'group_events.description', 'colour'])
    .select(['starts as startDate', 'ends as endDate', 'group_events.revision'])
    .select(['group_id as groupId', 'title as group']);
  const { rows, total } = await pageOf(
    selection,
    { pageSize: LARGEST_PAGE, ...query, sort: 'startDate' },
    { search: ['name'], sorts: { startDate: 'starts' }, fallback: ['group_events.id', 'asc'] },
  );
  return { data: rows, total };
}

export function onClocks<Fields extends GroupEventFields>(
  fields: Fields,
  timeZone: string,
): Fields {
  const { from, to } = withLocalDates({ from: fields.startDate, to: fields.endDate }, timeZone);
  if (to < from) throw new Refusal(eventMessages.endsEarly);
  return { ...fields, startDate: from, endDate: to };
}

type Columns = Record<'name' | 'description' | 'colour' | 'starts' | 'ends', string>;

function columnsOf({ name, description, colour, startDate, endDate }: GroupEventFields): Columns {
  return { name, description, colour, starts: startDate, ends: endDate };
}

export function addEvent(
  outer: Member,
  groupId: number,
  fields: GroupEventFields,
): Promise<number> {
  return inTransaction(outer, async (member) => {
    const { db, organisationId } = member;
    const { title } = await loadGroup(member, groupId);
    const { id } = await db
      .insertInto('group_events')
      .values({ ...columnsOf(fields), organisation_id: organisationId, group_id: groupId })
      .returning('id')
      .executeTakeFirstOrThrow();
    const followers = await db
      .selectFrom('group_follows')
      .select('account_id')
      .where('group_id', '=', groupId)
      .where('account_id', '<>', member.accountId)
      .execute();
    await notify(
      member,
      followers.map(({ account_id }) => account_id),
      { title: postMessages.newEvent(title, fields.name), link: `/hub/groups/${groupId}` },
    );
    await audit(member, { action: 'create', subject: 'groupEvent', subjectId: id });
    return id;
  });
}

async function revisionOf({ db, organisationId }: Member, id: number): Promise<number> {
  const event = await db
    .selectFrom('group_events')
    .select('revision')
    .where((where) => where.and({ organisation_id: organisationId, id }))
    .executeTakeFirst();
  if (!event) throw new Refusal(groupMessages.noEvent, 404);
  return event.revision;
}

export function updateEvent(
  outer: Member,
  id: number,
  fields: GroupEventFields & { revision?: number },
): Promise<void> {
  return inTransaction(outer, async (member) => {
    const held = await revisionOf(member, id);
    const { numUpdatedRows } = await member.db
      .updateTable('group_events')
      .set({ ...columnsOf(fields), revision: held + 1 })
      .where((where) => where.and({ id, revision: fields.revision ?? held }))
      .executeTakeFirst();
    if (numUpdatedRows === 0n) throw new Refusal(httpMessages.stale, 409);
    await audit(member, { action: 'update', subject: 'groupEvent', subjectId: id });
  });
}

export function deleteEvent(outer: Member, id: number): Promise<void> {
  return inTransaction(outer, async (member) => {
    await revisionOf(member, id);
    await audit(member, { action: 'delete', subject: 'groupEvent', subjectId: id });
    await member.db.deleteFrom('group_events').where('id', '=', id).execute();
  });
}

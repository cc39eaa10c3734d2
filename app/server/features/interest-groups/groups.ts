import { httpMessages } from '../../../contract/endpoint';
import { groupMessages, type GroupFields } from '../../../contract/interest-groups';
import { audit } from '../../platform/audit';
import { inTransaction, type Scope } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import { raiseFactVersion } from '../../platform/facts';
import { swapMedia } from '../media';
import { deletePosts } from './posts';
import { byPerson, loadGroup, type Member } from './store';

/** With the stored cover, as `storeImageInput` gave it. */
type Details = GroupFields & { imageId?: number | null };

export async function groupTitles({ db, organisationId }: Scope): Promise<Map<number, string>> {
  const rows = await db
    .selectFrom('interest_groups')
    .select(['id', 'title'])
    .where('organisation_id', '=', organisationId)
    .execute();
  rows.sort((a, b) => a.title.localeCompare(b.title, 'en'));
  return new Map(rows.map(({ id, title }) => [id, title]));
}

async function checkTitleFree(scope: Scope, title: string, ownId?: number): Promise<void> {
  await raiseFactVersion(scope, 'usage');
  for (const [id, other] of await groupTitles(scope)) {
    if (id === ownId || other.toLowerCase() !== title.toLowerCase()) continue;
    throw new Refusal(groupMessages.titleTaken(other), 409);
  }
}

export function createGroup(outer: Member, details: Details): Promise<number> {
  const { title, description, clientPillarId, imageId } = details;
  return inTransaction(outer, async (member) => {
    await checkTitleFree(member, title);
    const { id } = await member.db
      .insertInto('interest_groups')
      .values({
        organisation_id: member.organisationId,
        title,
        description,
        pillar_id: clientPillarId,
        image_id: await swapMedia(member, null, imageId),
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    await audit(member, { action: 'create', subject: 'interestGroup', subjectId: id });
    return id;
  });
}

export function updateGroup(
  outer: Member,
  id: number,
  { title, description, clientPillarId, imageId, revision }: Details & { revision?: number },
): Promise<void> {
  return inTransaction(outer, async (member) => {
    const group = await loadGroup(member, id);
    await checkTitleFree(member, title, id);
    const { numUpdatedRows } = await member.db
      .updateTable('interest_groups')
      .set({
        title,
        description,
        pillar_id: clientPillarId,
        image_id: await swapMedia(member, group.image_id, imageId),
        revision: group.revision + 1,
      })
      .where((where) => where.and({ id, revision: revision ?? group.revision }))
      .executeTakeFirst();
    if (numUpdatedRows === 0n) throw new Refusal(httpMessages.stale, 409);
    await audit(member, { action: 'update', subject: 'interestGroup', subjectId: id });
  });
}

export function deleteGroup(outer: Member, id: number): Promise<void> {
  return inTransaction(outer, async (member) => {
    const group = await loadGroup(member, id);
    await deletePosts(member, { group_id: id });
    await swapMedia(member, group.image_id, null);
    await audit(member, { action: 'delete', subject: 'interestGroup', subjectId: id });
    await member.db.deleteFrom('interest_groups').where('id', '=', id).execute();
  });
}

export async function follow(member: Member, id: number, followed: boolean): Promise<void> {
  await loadGroup(member, id);
  const { db, accountId } = member;
  const change = followed
    ? db
        .insertInto('group_follows')
        .values({ ...byPerson(member), group_id: id })
        .onConflict((same) => same.doNothing())
    : db.deleteFrom('group_follows').where('group_id', '=', id).where('account_id', '=', accountId);
  await change.execute();
}

import { httpMessages } from '../../../contract/endpoint';
import { ADMIN_PERMISSIONS } from '../../../contract/permissions';
import {
  groupMessages as messages,
  MOST_GROUPS,
  type Group,
  type GroupFields,
} from '../../../contract/user-groups';
import { isRestricted, type Actor } from '../../platform/actor';
import { audit } from '../../platform/audit';
import { inBatches } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import { listGroups, loadHeld, permissionsIn } from '../accounts';
import { checkGrant, holdsAllOf, lackedBy } from './authority';
import { isSameSet, roleChanges } from './details';

export async function describeGroups(actor: Actor): Promise<Group[]> {
  const rows = await actor.db
    .selectFrom('user_groups')
    .select(['id', 'name', 'roles', 'revision'])
    .select(({ selectFrom, fn }) => [
      selectFrom('group_members')
        .select(fn.countAll().as('count'))
        .whereRef('group_id', '=', 'user_groups.id')
        .as('members'),
      selectFrom('view_groups')
        .select(fn.countAll().as('count'))
        .whereRef('group_id', '=', 'user_groups.id')
        .as('views'),
    ])
    .where('organisation_id', '=', actor.organisationId)
    .execute();
  return rows
    .map((row) => ({
      ...row,
      roles: permissionsIn(row),
      members: Number(row.members),
      views: Number(row.views),
      canManage: lackedBy(actor, permissionsIn(row)).length === 0,
    }))
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));
}

// Call each change in `administer`.

async function findManagedGroup(actor: Actor, id: number): Promise<Group> {
  const group = (await describeGroups(actor)).find((each) => each.id === id);
  if (!group) throw new Refusal(messages.notFound, 404);
  if (!group.canManage) throw new Refusal(messages.holdsMore, 403);
  return group;
}

async function checkNameFree(actor: Actor, name: string, ownId?: number): Promise<void> {
  const taken = (await listGroups(actor)).find(
    (other) => other.id !== ownId && other.name.toLowerCase() === name.toLowerCase(),
  );
  if (taken) throw new Refusal(messages.nameTaken(taken.name), 409);
}

/** Changing what a group gives changes each of its members, so each must be the actor's to change. */
async function checkMembers(actor: Actor, groupId: number): Promise<void> {
  if (!isRestricted(actor) && lackedBy(actor, ADMIN_PERMISSIONS).length === 0) return;
  const inGroup = actor.db.selectFrom('group_members').where('group_id', '=', groupId);
  const members = await actor.db
    .selectFrom('members')
    .select(['account_id', 'roles'])
    .where('organisation_id', '=', actor.organisationId)
    .where('account_id', 'in', inGroup.select('account_id'))
    .execute();
  for (const batch of inBatches(members)) {
    const ids = batch.map(({ account_id }) => account_id);
    const heldBy = await loadHeld(actor, ids);
    if (!batch.every((member) => holdsAllOf(actor, heldBy(member))))
      throw new Refusal(messages.memberHoldsMore, 403);
  }
}

export async function createGroup(actor: Actor, { name, roles }: GroupFields): Promise<number> {
  checkGrant(actor, roles);
  await checkNameFree(actor, name);
  if ((await listGroups(actor)).length >= MOST_GROUPS) throw new Refusal(messages.tooMany);
  const { id } = await actor.db
    .insertInto('user_groups')
    .values({ organisation_id: actor.organisationId, name, roles: JSON.stringify(roles) })
    .returning('id')
    .executeTakeFirstOrThrow();
  await audit(actor, { action: 'create', subject: 'group', subjectId: id, detail: { roles } });
  return id;
}

export async function updateGroup(
  actor: Actor,
  id: number,
  { name, roles, revision }: GroupFields & { revision: number },
): Promise<void> {
  const group = await findManagedGroup(actor, id);
  if (group.revision !== revision) throw new Refusal(httpMessages.stale, 409);
  await checkNameFree(actor, name, id);
  const changes = roleChanges(group.roles, roles);
  checkGrant(actor, changes.rolesGiven);
  if (!isSameSet(group.roles, roles)) await checkMembers(actor, id);
  await actor.db
    .updateTable('user_groups')
    .set({ name, roles: JSON.stringify(roles), revision: revision + 1 })
    .where('id', '=', id)
    .execute();
  const detail = { ...changes, fields: name === group.name ? [] : ['name'] };
  await audit(actor, { action: 'update', subject: 'group', subjectId: id, detail });
}

/** A view with no group is open to everyone, so a group that a view names must stay. */
export async function deleteGroup(actor: Actor, id: number): Promise<void> {
  const { name } = await findManagedGroup(actor, id);
  const views = await actor.db
    .selectFrom('view_groups')
    .innerJoin('views', 'views.id', 'view_id')
    .select('title')
    .where('group_id', '=', id)
    .orderBy('title')
    .execute();
  if (views.length > 0)
    throw new Refusal(messages.limitsViews(views.map(({ title }) => title)), 409);
  await checkMembers(actor, id);
  await actor.db.deleteFrom('user_groups').where('id', '=', id).execute();
  await audit(actor, { action: 'delete', subject: 'group', subjectId: id, name });
}

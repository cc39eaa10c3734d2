import { PLACE_KINDS, type PlaceKind } from '../../../contract/catalogue';
import type { Permission } from '../../../contract/permissions';
import { userMessages as messages, type UserDetails } from '../../../contract/users';
import type { Actor, Restrictions } from '../../platform/actor';
import { timestamp } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import { permissionsIn } from '../accounts';
import { checkGrant, widerKinds } from './authority';
import type { Member } from './read';
import { profileColumns, setGroups, setRestriction, updateMember } from './store';

interface RoleChanges {
  rolesGiven: Permission[];
  rolesTaken: Permission[];
}

/** For the audit log: groups and restrictions as they now stand, and only the names of fields. */
export interface Changed extends Partial<RoleChanges> {
  fields: string[];
  groups?: number[];
  restrictions?: Restrictions;
}

export function roleChanges(before: Permission[], after: Permission[]): RoleChanges {
  return {
    rolesGiven: after.filter((role) => !before.includes(role)),
    rolesTaken: before.filter((role) => !after.includes(role)),
  };
}

export function isSameSet<T>(one: readonly T[] = [], other: readonly T[] = []): boolean {
  return one.every((item) => other.includes(item)) && other.every((item) => one.includes(item));
}

async function checkPlaces(actor: Actor, kind: PlaceKind, ids: number[]): Promise<void> {
  if (ids.length === 0) return;
  const found = await actor.db
    .selectFrom('places')
    .select('id')
    .where((where) => where.and({ organisation_id: actor.organisationId, kind }))
    .where('id', 'in', ids)
    .execute();
  const missing = ids.find((id) => !found.some((place) => place.id === id));
  if (missing) throw new Refusal(messages.noSuchPlace(kind, missing));
}

async function saveRoles(
  actor: Actor,
  member: Member,
  wanted: Permission[],
): Promise<Partial<RoleChanges>> {
  const before = permissionsIn(member);
  // No form lists the supplier's permission, so leaving it out does not take it away.
  const kept = before.filter((role) => role === 'supplier-portal-access');
  const roles = [...new Set([...kept, ...wanted])];
  if (isSameSet(before, roles)) return {};
  const changes = roleChanges(before, roles);
  checkGrant(actor, changes.rolesGiven);
  await updateMember(actor, member.account_id, { roles: JSON.stringify(roles) });
  return changes;
}

async function saveGroups(actor: Actor, member: Member, ids: number[]): Promise<boolean> {
  const before = member.held.groups.map(({ id }) => id);
  if (isSameSet(before, ids)) return false;
  for (const id of ids.filter((each) => !before.includes(each))) {
    const group = await actor.db
      .selectFrom('user_groups')
      .select('roles')
      .where((where) => where.and({ organisation_id: actor.organisationId, id }))
      .executeTakeFirst();
    if (!group) throw new Refusal(messages.noSuchGroup(id));
    checkGrant(actor, permissionsIn(group));
  }
  await setGroups(actor, member.account_id, ids);
  return true;
}

/** A kind that is the same is left alone, so that undoing a merge brings its old places back. */
async function saveRestrictions(actor: Actor, member: Member, to: Restrictions): Promise<boolean> {
  const before = member.held.restrictions;
  const changed = PLACE_KINDS.filter((kind) => !isSameSet(before[kind], to[kind]));
  for (const kind of changed) {
    const ids = to[kind] ?? [];
    const added = ids.filter((id) => !before[kind]?.includes(id));
    await checkPlaces(actor, kind, added);
    await setRestriction(actor, member.account_id, kind, ids);
    const isNarrower = ids.length > 0 && !before[kind]?.every((id) => ids.includes(id));
    if (isNarrower) await updateMember(actor, member.account_id, { narrowed_at: timestamp() });
  }
  return changed.length > 0;
}

function withoutEmpty(given: Restrictions): Restrictions {
  const restrictions: Restrictions = {};
  for (const kind of PLACE_KINDS) {
    if (given[kind]?.length) restrictions[kind] = [...new Set(given[kind])];
  }
  return restrictions;
}

/** Stores the rights, employee data and contact details that are given, if the actor may. */
export async function saveDetails(
  actor: Actor,
  member: Member,
  details: UserDetails,
): Promise<Changed> {
  const restrictions = withoutEmpty(details.restrictions ?? member.held.restrictions);
  const [wider] = widerKinds(actor, restrictions);
  if (wider) throw new Refusal(messages.widerThanYours(wider), 403);

  const columns = profileColumns(member, details);
  for (const kind of PLACE_KINDS) {
    const id = columns[`${kind}_id`];
    if (id) await checkPlaces(actor, kind, [id]);
  }
  const changed: Changed = { fields: Object.keys(columns) };
  if (changed.fields.length > 0) await updateMember(actor, member.account_id, columns);

  const { roles } = details;
  const groups = details.groups && [...new Set(details.groups.map(({ id }) => id))];
  if (roles) Object.assign(changed, await saveRoles(actor, member, roles));
  if (groups && (await saveGroups(actor, member, groups))) changed.groups = groups;
  if (await saveRestrictions(actor, member, restrictions)) changed.restrictions = restrictions;
  return changed;
}

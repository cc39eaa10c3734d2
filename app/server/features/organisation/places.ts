import type { Named } from '../../../contract/catalogue';
import { httpMessages } from '../../../contract/endpoint';
import { organisationMessages as messages, type ListedKind } from '../../../contract/organisation';
import { isRestricted, type Actor } from '../../platform/actor';
import { audit } from '../../platform/audit';
import { inTransaction, type Scope } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { loadActor, raiseDataVersion } from '../accounts';
import { addAliases, loadAliases, loadPlaces, type Place } from '../catalogue';
import { hasRecordsFor } from '../data-sets';
import { findUse } from './place-uses';

/** A name decides where uploads land, so changing one takes someone who sees every record. */
function changing<T>(actor: Actor, work: (scope: Actor) => Promise<T>): Promise<T> {
  if (isRestricted(actor)) throw new Refusal(messages.restricted, 403);
  return inTransaction(actor, async (scope) => {
    await raiseDataVersion(scope);
    return work(scope);
  });
}

async function getPlace(scope: Scope, id: number): Promise<Place> {
  const place = (await loadPlaces(scope)).find((each) => each.id === id);
  if (!place || place.kind === 'company') throw new Refusal(messages.noPlace, 404);
  return place;
}

/** Lets the name find the place, unless it finds another in upper or lower case. */
async function claimName(scope: Scope, { id, kind, name }: Place): Promise<void> {
  const ids = await loadAliases(scope, kind);
  if (ids.get(name) === id) return;
  const [taken] =
    [...ids].find(([alias, owner]) => owner !== id && alias.toLowerCase() === name.toLowerCase()) ??
    [];
  if (taken) throw new Refusal(messages.nameTaken(kind, taken));
  await addAliases(scope, kind, [{ id, name }]);
}

export function addPlace(actor: Actor, kind: ListedKind, name: string): Promise<Named> {
  return changing(actor, async (scope) => {
    const { id } = await scope.db
      .insertInto('places')
      .values({ organisation_id: scope.organisationId, kind, name })
      .returning('id')
      .executeTakeFirstOrThrow();
    await claimName(scope, { id, kind, name });
    await audit(scope, { action: 'create', subject: kind, subjectId: id, detail: { name } });
    return { id, name };
  });
}

/** The old name stays as an alias, which charts' filters and later files still find it by. */
export function renamePlace(
  actor: Actor,
  id: number,
  { name, was }: { name: string; was: string },
): Promise<Named> {
  return changing(actor, async (scope) => {
    const { kind, name: before } = await getPlace(scope, id);
    if (before !== was) throw new Refusal(httpMessages.stale, 409);
    await claimName(scope, { id, kind, name });
    await scope.db.updateTable('places').set({ name }).where('id', '=', id).execute();
    const detail = { before, after: name };
    await audit(scope, { action: 'rename', subject: kind, subjectId: id, detail });
    return { id, name };
  });
}

export async function removePlace(services: Services, actor: Actor, id: number): Promise<void> {
  const place = await getPlace(actor, id);
  const { kind, name } = place;
  // Reading every file takes too long for a transaction, which checks that no data came meanwhile.
  const hasRecords = await hasRecordsFor(services, actor, place);
  return changing(actor, async (scope) => {
    const now = await loadActor(scope, actor.accountId);
    if (now?.dataVersion !== actor.dataVersion + 1) throw new Refusal(httpMessages.stale, 409);
    const use = hasRecords ? 'records' : await findUse(scope, place);
    if (use) throw new Refusal(messages.inUse(name, messages.uses[use]), 409);
    await scope.db
      .deleteFrom('aliases')
      .where((where) => where.and({ organisation_id: scope.organisationId, kind, target_id: id }))
      .execute();
    await scope.db.deleteFrom('places').where('id', '=', id).execute();
    await audit(scope, { action: 'delete', subject: kind, subjectId: id, detail: { name } });
  });
}

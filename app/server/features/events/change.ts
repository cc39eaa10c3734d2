import { httpMessages } from '../../../contract/endpoint';
import {
  eventMessages as messages,
  type EventChange,
  type EventFields,
} from '../../../contract/events';
import { can } from '../../../contract/permissions';
import type { Actor } from '../../platform/actor';
import { audit } from '../../platform/audit';
import { inTransaction, timestamp, type Scope } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import { raiseFactVersion } from '../../platform/facts';
import type { Services } from '../../platform/services';
import { ask, withdraw } from './audience';
import { columnsOf, type Columns } from './columns';
import { asSender, tell, type Sender } from './mail';
import { hasAnswered, loadAsked, type Asked } from './requests';
import { datesOf, loadEvent, type StoredEvent } from './store';

export type Manager = Actor & Sender;

/** An event that collects data writes to suppliers, so it takes the right to manage them. */
async function beginChange(actor: Actor, { deadline }: Pick<Columns, 'deadline'>): Promise<void> {
  if (!can(actor.roles, deadline ? 'manage_suppliers' : 'manage_events'))
    throw new Refusal(deadline ? messages.needsSuppliers : messages.needsEvents, 403);
  if (deadline) await raiseFactVersion(actor, 'suppliers');
}

function record(actor: Actor, action: string, event: StoredEvent): Promise<void> {
  const detail = { ...datesOf(event), deadline: event.deadline ?? undefined };
  return audit(actor, { action, subject: 'event', subjectId: event.id, detail });
}

/** `isQuiet` sends no mail, for sample data. */
export function createEvent(
  services: Services,
  actor: Actor,
  fields: EventFields,
  { isQuiet = false } = {},
): Promise<{ id: number; asked: number; mailed: number }> {
  const columns = columnsOf(fields);
  const manager = { ...asSender(services, actor), ...(isQuiet && { origin: undefined }) };
  return inTransaction(manager, async (scope) => {
    await beginChange(scope, columns);
    const at = timestamp();
    const event = await scope.db
      .insertInto('events')
      .values({
        ...columns,
        organisation_id: scope.organisationId,
        created_at: at,
        modified_at: at,
      })
      .returningAll()
      .executeTakeFirstOrThrow();
    await record(scope, 'create', event);
    if (!event.deadline) return { id: event.id, asked: 0, mailed: 0 };
    return { id: event.id, ...(await ask(scope, event, fields.supplierIds ?? null)) };
  });
}

export async function saveColumns(
  { db }: Scope,
  { id, revision }: Pick<StoredEvent, 'id' | 'revision'>,
  columns: Partial<Columns>,
): Promise<StoredEvent> {
  const saved = await db
    .updateTable('events')
    .set({ ...columns, modified_at: timestamp(), revision: revision + 1 })
    .where((where) => where.and({ id, revision }))
    .returningAll()
    .executeTakeFirst();
  if (!saved) throw new Refusal(httpMessages.stale, 409);
  return saved;
}

/** The first change, if any, after which a submission would answer another question. */
function changeOfQuestion(before: Columns, after: Columns): string | undefined {
  if (!after.deadline) return messages.keeps.deadline;
  if (before.first_day !== after.first_day || before.last_day !== after.last_day)
    return messages.keeps.period;
  return before.indicators === after.indicators ? undefined : messages.keeps.indicators;
}

/** Mails each supplier whose deadline or question is no longer what it was in `earlier`. */
export async function tellOfChange(
  sender: Sender,
  event: StoredEvent,
  earlier: Asked[],
  isNewQuestion = false,
): Promise<number> {
  const dueBefore = new Map(earlier.map(({ id, due }) => [id, due]));
  const requests = await loadAsked(sender, event.id);
  if (isNewQuestion) return tell(sender, 'changed', event, requests);
  const later = requests.filter(({ id, due }) => due > (dueBefore.get(id) ?? due));
  const sooner = requests.filter(({ id, due }) => due < (dueBefore.get(id) ?? due));
  return (
    (await tell(sender, 'extended', event, later)) + (await tell(sender, 'changed', event, sooner))
  );
}

export function updateEvent(manager: Manager, id: number, change: EventChange): Promise<void> {
  return inTransaction(manager, async (scope) => {
    const before = await loadEvent(scope, id);
    await beginChange(scope, before);
    const columns = columnsOf(change, before);
    await beginChange(scope, columns);
    const earlier = await loadAsked(scope, id);
    const revision = change.revision ?? before.revision;
    const event = await saveColumns(scope, { id, revision }, columns);
    const newQuestion = changeOfQuestion(before, event);
    if (newQuestion && earlier.some(hasAnswered))
      throw new Refusal(messages.settled(newQuestion), 409);
    await record(scope, 'update', event);
    if (!event.deadline) return withdraw(scope, before, earlier);

    const chosen = change.supplierIds && new Set(change.supplierIds);
    if (chosen)
      await withdraw(
        scope,
        before,
        earlier.filter((one) => !chosen.has(one.supplier_id)),
      );
    await tellOfChange(scope, event, earlier, Boolean(newQuestion));
    // Those approved since an event closed are not added by a change to its name.
    const joinsEveryone =
      event.asks_everyone && (event.deadline >= scope.today || !before.asks_everyone);
    if (chosen || joinsEveryone) await ask(scope, event, change.supplierIds ?? null);
  });
}

export function deleteEvent(manager: Manager, id: number): Promise<void> {
  return inTransaction(manager, async (scope) => {
    const event = await loadEvent(scope, id);
    await beginChange(scope, event);
    const requests = await loadAsked(scope, id);
    if (requests.some(hasAnswered)) throw new Refusal(messages.settled(messages.keeps.event), 409);
    await record(scope, 'delete', event);
    await withdraw(scope, event, requests);
    await scope.db.deleteFrom('events').where('id', '=', id).execute();
  });
}

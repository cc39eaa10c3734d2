import type { SelectQueryBuilder } from 'kysely';
import { submissionMessages as messages, type RequestSummary } from '../../../contract/submissions';
import type { Actor } from '../../platform/actor';
import { audit } from '../../platform/audit';
import type { Scope, Tables } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import { deadlineOf, isExpired, type DataRequest, type StoredEvent } from '../events';
import { approvedSupplier } from '../suppliers';

/** A request, with its event and its supplier. */
export type Asked = DataRequest &
  Pick<StoredEvent, 'description' | 'first_day' | 'last_day' | 'deadline' | 'indicators'> & {
    event: string;
    supplier_name: string;
    standing: Tables['supplier_links']['state'];
    account_id: number | null;
  };

export function selectAsked({
  db,
  organisationId,
}: Scope): SelectQueryBuilder<Tables & { asked: Asked }, 'asked', Asked> {
  const asked = db
    .selectFrom('data_requests')
    .innerJoin('events', 'events.id', 'event_id')
    .innerJoin('suppliers', 'suppliers.id', 'data_requests.supplier_id')
    .innerJoin('supplier_links', 'supplier_links.supplier_id', 'suppliers.id')
    .selectAll('data_requests')
    .select(['events.name as event', 'supplier_links.name as supplier_name', 'account_id'])
    .select('supplier_links.state as standing')
    .select(['description', 'first_day', 'last_day', 'deadline', 'indicators'])
    .where('data_requests.organisation_id', '=', organisationId)
    .where('supplier_links.organisation_id', '=', organisationId);
  return db.selectFrom(asked.as('asked')).selectAll();
}

export async function loadAsked(scope: Scope, id: number): Promise<Asked> {
  const asked = await selectAsked(scope).where('id', '=', id).executeTakeFirst();
  if (!asked) throw new Refusal(messages.notFound, 404);
  return asked;
}

/** A request to the supplier who is calling. */
export async function loadOwn(actor: Actor, id: number): Promise<Asked> {
  const { supplier_id } = await approvedSupplier(actor);
  const asked = await loadAsked(actor, id);
  if (asked.supplier_id !== supplier_id) throw new Refusal(messages.notFound, 404);
  return asked;
}

/** The same, refused unless it can still be answered. In a transaction, it stays so until the end. */
export async function loadAnswerable(actor: Actor, id: number, now: Date): Promise<Asked> {
  if (actor.db.isTransaction) await lockRequest(actor, id);
  const asked = await loadOwn(actor, id);
  const { timeZone, name } = actor.organisation;
  if (asked.state === 'submitted' || asked.state === 'accepted')
    throw new Refusal(messages[asked.state], 409);
  if (isExpired(asked, timeZone, now))
    throw new Refusal(messages.expired(deadlineOf(asked), name), 409);
  return asked;
}

export async function lockRequest({ db, organisationId }: Scope, id: number): Promise<void> {
  await db
    .updateTable('data_requests')
    .set((row) => ({ revision: row.ref('revision') }))
    .where((where) => where.and({ organisation_id: organisationId, id }))
    .execute();
}

export function summaryOf(asked: Asked, { organisation }: Actor, now: Date): RequestSummary {
  return {
    id: asked.id,
    event: asked.event,
    from: asked.first_day,
    to: asked.last_day,
    deadline: deadlineOf(asked),
    state: asked.state,
    isExpired: isExpired(asked, organisation.timeZone, now),
    submittedOn: asked.submitted_at,
  };
}

/** Changes a request's state, in a transaction that has raised the suppliers' fact version. */
export async function moveRequest(
  scope: Scope,
  asked: Asked,
  changes: Pick<DataRequest, 'state'> & Partial<Pick<DataRequest, 'submitted_at' | 'extended_to'>>,
  entry: { action: string; detail: object },
): Promise<void> {
  await scope.db
    .updateTable('data_requests')
    .set({ ...changes, revision: asked.revision + 1 })
    .where('id', '=', asked.id)
    .execute();
  const name = `${asked.supplier_name}, ${asked.event}`;
  await audit(scope, { ...entry, subject: 'submission', subjectId: asked.id, name });
}

import { sql } from 'kysely';
import type {
  AskedSupplier,
  EventQuery,
  FullEvent,
  ListedEvent,
  Progress,
  RequestQuery,
} from '../../../contract/events';
import { LARGEST_PAGE } from '../../../contract/lists';
import { can } from '../../../contract/permissions';
import { pageOf } from '../../platform/database/paging';
import type { Manager } from './change';
import { hasAnswered, loadAsked, selectAsked } from './requests';
import { datesOf, indicatorsOf, loadEvent, type StoredEvent } from './store';

function statusOf(
  { deadline, first_day, last_day }: StoredEvent,
  today: string,
): ListedEvent['status'] {
  if (deadline) return today > deadline ? 'closed' : 'open';
  if (today < first_day) return 'upcoming';
  return today > last_day ? 'past' : 'current';
}

async function describer(
  reader: Manager,
  events: StoredEvent[],
): Promise<(event: StoredEvent) => ListedEvent> {
  const seesSuppliers = can(reader.roles, 'manage_suppliers');
  const ids = events.filter(({ deadline }) => seesSuppliers && deadline).map(({ id }) => id);
  const counts =
    ids.length === 0
      ? []
      : await selectAsked(reader)
          .clearSelect()
          .select(['event_id', 'status', sql<number>`count(*)`.as('count')])
          .where('event_id', 'in', ids)
          .groupBy(['event_id', 'status'])
          .execute();

  function progressOf(id: number): Progress {
    const sum = (wanted?: string): number =>
      counts
        .filter(({ event_id, status }) => event_id === id && status === (wanted ?? status))
        .reduce((total, { count }) => total + Number(count), 0);
    return {
      asked: sum(),
      submitted: sum('submitted'),
      accepted: sum('accepted'),
      expired: sum('expired'),
    };
  }

  return (event) => ({
    id: event.id,
    name: event.name,
    description: event.description,
    segment: event.segment,
    status: statusOf(event, reader.today),
    ...datesOf(event),
    deadline: event.deadline,
    createdOn: event.created_at,
    modifiedOn: event.modified_at,
    revision: event.revision,
    progress: ids.includes(event.id) ? progressOf(event.id) : null,
  });
}

export async function listEvents(
  reader: Manager,
  { from, to, collects, ...list }: EventQuery,
): Promise<{ data: ListedEvent[]; total: number }> {
  let events = reader.db
    .selectFrom('events')
    .selectAll()
    .where('organisation_id', '=', reader.organisationId);
  if (collects !== undefined) events = events.where('deadline', collects ? 'is not' : 'is', null);
  if (from) events = events.where(sql<string>`coalesce(deadline, last_day)`, '>=', from);
  if (to) events = events.where('first_day', '<=', to);
  const order = list.sort ? {} : ({ sort: 'from', direction: 'desc' } as const);
  const { rows, total } = await pageOf(
    events,
    { pageSize: LARGEST_PAGE, ...list, ...order },
    {
      search: ['name', 'description', 'segment'],
      sorts: { name: 'name', from: 'first_day', deadline: 'deadline' },
      fallback: ['id', 'desc'],
    },
  );
  return { data: rows.map(await describer(reader, rows)), total };
}

export async function getEvent(reader: Manager, id: number): Promise<FullEvent> {
  const event = await loadEvent(reader, id);
  const listed = (await describer(reader, [event]))(event);
  const requests = await loadAsked(reader, id);
  const chosen = requests.map(({ supplier_id, name }) => ({ id: supplier_id, name }));
  return {
    ...listed,
    indicators: indicatorsOf(event),
    suppliers: listed.progress && !event.asks_everyone ? chosen : null,
    isSettled: requests.some(hasAnswered),
  };
}

export async function listRequests(
  reader: Manager,
  id: number,
  { status, ...list }: RequestQuery,
): Promise<{ items: AskedSupplier[]; total: number }> {
  const event = await loadEvent(reader, id);
  const all = selectAsked(reader).where('event_id', '=', id);
  const { rows, total } = await pageOf(
    status ? all.where('status', '=', status) : all,
    { ...list, sort: list.sort ?? 'name' },
    {
      search: ['name', 'email'],
      sorts: { name: 'name', status: 'status', deadline: 'due' },
      fallback: ['id', 'asc'],
    },
  );
  const items = rows.map((row) => ({
    id: row.id,
    supplierId: row.supplier_id,
    name: row.name,
    email: row.email,
    isAttached: row.standing === 'approved',
    status: row.status,
    deadline: row.due,
    isExtended: row.due !== event.deadline,
    submittedOn: row.submitted_at,
    remindedOn: row.reminded_on,
  }));
  return { items, total };
}

import type { Generated, Selectable } from 'kysely';
import { todayIn } from 'tessera-esg/registry';
import { eventMessages as messages } from '../../../contract/events';
import type { WantedIndicator } from '../../../contract/wanted-indicators';
import type { Scope } from '../../platform/database';
import { Refusal } from '../../platform/errors';

interface EventsTable {
  id: Generated<number>;
  organisation_id: number;
  name: string;
  description: Generated<string>;
  segment: Generated<string>;
  first_day: string;
  last_day: string;
  /** As HH:mm on the organisation's clocks. An event of whole days has neither. */
  first_time: string | null;
  last_time: string | null;
  /** Suppliers approved before the deadline are asked too. */
  asks_everyone: Generated<number>;
  /** The last day for answers. Only an event that collects data has one. */
  deadline: string | null;
  /** The `WantedIndicator`s. */
  indicators: Generated<string>;
  created_at: string;
  modified_at: string;
  revision: Generated<number>;
}

export type RequestState = 'open' | 'submitted' | 'returned' | 'accepted';

/** What one event asks of one supplier. */
interface RequestsTable {
  id: Generated<number>;
  organisation_id: number;
  event_id: number;
  supplier_id: number;
  state: Generated<RequestState>;
  /** A later deadline for this supplier alone. */
  extended_to: string | null;
  asked_at: string;
  submitted_at: string | null;
  /** The day of the last mail about it, which stands in for any reminder due by then. */
  told_on: Generated<string>;
  reminded_on: string | null;
  revision: Generated<number>;
}

declare module '../../platform/database' {
  interface Tables {
    events: EventsTable;
    data_requests: RequestsTable;
  }
}

export type StoredEvent = Selectable<EventsTable>;
export type DataRequest = Selectable<RequestsTable>;

type Due = Pick<StoredEvent, 'deadline'> & Pick<DataRequest, 'state' | 'extended_to'>;

export function deadlineOf({ deadline, extended_to }: Due): string {
  return [deadline ?? '', extended_to ?? ''].reduce((a, b) => (a > b ? a : b));
}

/** Days are compared as the organisation's clocks show them, so a clock change moves no deadline. */
export function isExpired(request: Due, timeZone: string, now: Date): boolean {
  const isAwaited = request.state === 'open' || request.state === 'returned';
  return isAwaited && todayIn(timeZone, now) > deadlineOf(request);
}

export async function loadEvent({ db, organisationId }: Scope, id: number): Promise<StoredEvent> {
  const event = await db
    .selectFrom('events')
    .selectAll()
    .where((where) => where.and({ organisation_id: organisationId, id }))
    .executeTakeFirst();
  if (!event) throw new Refusal(messages.notFound, 404);
  return event;
}

export function indicatorsOf({ indicators }: Pick<StoredEvent, 'indicators'>): WantedIndicator[] {
  return JSON.parse(indicators);
}

export function datesOf(event: StoredEvent): { from: string; to: string } {
  const at = (day: string, time: string | null): string => (time ? `${day}T${time}` : day);
  return { from: at(event.first_day, event.first_time), to: at(event.last_day, event.last_time) };
}

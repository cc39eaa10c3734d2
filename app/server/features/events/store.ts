import type { Generated, Selectable } from 'kysely';
import { todayIn } from 'tessera-esg/registry';

interface EventsTable {
  id: Generated<number>;
  organisation_id: number;
  name: string;
  description: Generated<string>;
  segment: Generated<string>;
  first_day: string;
  last_day: string;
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

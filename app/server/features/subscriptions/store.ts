import { sql, type Generated, type Selectable, type Updateable } from 'kysely';
import { subscriptionWords as words, type Settings } from '../../../contract/subscriptions';
import type { Scope } from '../../platform/database';
import { messages } from './messages';

interface SubscriptionsTable {
  id: Generated<number>;
  organisation_id: number;
  /** Null once the view is deleted, until the recipients have been told. */
  view_id: number | null;
  /** Its owner, whose rights it has. */
  account_id: number;
  /** The view's, as its owner last could see it. */
  title: string;
  settings: string;
  basis: string | null;
  crossed: Generated<string>;
  paused: Generated<number>;
  problem: string | null;
  /** When it is next due: the date on the organisation's calendar, and the instant. */
  next_day: string;
  next_at: string;
  last_sent_at: string | null;
  /** The revisions and data version that it last ran with. A summary has only the first. */
  seen_organisation: number;
  seen_data: number | null;
  seen_view: number | null;
  /** Rises with every write, so that work done from an older row is thrown away. */
  turn: Generated<number>;
}

declare module '../../platform/database' {
  interface Tables {
    subscriptions: SubscriptionsTable;
    subscription_recipients: {
      id: Generated<number>;
      organisation_id: number;
      subscription_id: number;
      account_id: number;
      /** Someone taken off the list keeps their row, so that adding them again undoes no stop. */
      listed: Generated<number>;
      stopped: Generated<number>;
    };
  }
}

export type Row = Selectable<SubscriptionsTable>;
export type Changes = Updateable<SubscriptionsTable>;

/** What an alert's threshold was set against. */
export interface Basis {
  label: string;
  unit: string | null;
  /** The measure with its filters and grouping. */
  meaning: unknown;
}

/** The readings that an alert has mailed about, each with the first date of its range. */
export type Crossed = [key: string, from: string][];

export interface Stored extends Omit<Row, 'settings' | 'basis' | 'crossed'> {
  settings: Settings;
  basis: Basis | null;
  crossed: Crossed;
}

export function fromRow(row: Row): Stored {
  return {
    ...row,
    settings: JSON.parse(row.settings),
    basis: row.basis === null ? null : JSON.parse(row.basis),
    crossed: JSON.parse(row.crossed),
  };
}

export function describe({ settings: { schedule, watch }, basis }: Stored): string {
  if (watch && basis) return messages.is(basis.label, words.limit(watch, basis.unit));
  return schedule ? words.schedule(schedule) : '';
}

export async function findSubscription(scope: Scope, id: number): Promise<Stored | undefined> {
  const row = await scope.db
    .selectFrom('subscriptions')
    .selectAll()
    .where((where) => where.and({ organisation_id: scope.organisationId, id }))
    .executeTakeFirst();
  return row && fromRow(row);
}

/** With a `turn`, it writes only if nothing else has since, and says whether it did. */
export async function write(
  { db, organisationId }: Scope,
  which: { id: number; turn?: number },
  changes: Changes,
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('subscriptions')
    .set({ ...changes, turn: sql`turn + 1` })
    .where((where) => where.and({ ...which, organisation_id: organisationId }))
    .executeTakeFirst();
  return numUpdatedRows > 0n;
}

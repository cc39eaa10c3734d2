import { sql, type Expression, type SqlBool } from 'kysely';
import type { Organisation } from '../../contract/accounts';
import type { PlaceKind } from '../../contract/catalogue';
import type { Permission } from '../../contract/permissions';
import type { Scope } from './database';

/** The ids that a user is limited to. A record must match in every kind that is listed. */
export type Restrictions = Partial<Record<PlaceKind, number[]>>;

/** Someone acting in one organisation, with their rights as they stand now. It is a Scope too. */
export interface Actor extends Scope {
  accountId: number;
  roles: Permission[];
  groups: { id: number; name: string }[];
  restrictions: Restrictions;
  /** Their queries keep to this supplier's own records and facts. */
  onlySupplier?: number;
  /** Their queries read cubes of facts, and no records. */
  onlyFacts?: boolean;
  /** When their restrictions last took data away from them, or empty. */
  narrowedAt: string;
  organisation: Organisation;
  /** Rises with every change to the organisation's records or their meaning. */
  dataVersion: number;
  /** Why they make this call, where it changes the data of an approved report. */
  reason?: string;
}

export function isRestricted({ restrictions }: Actor): boolean {
  return Object.keys(restrictions).length > 0;
}

/**
 * A file shows all of its rows, so a restricted user opens only those that they brought, and not
 * those from when they could see more.
 */
export function mayOpenUpload(
  actor: Actor,
  { uploaded_by, uploaded_at }: { uploaded_by: number; uploaded_at: string },
): boolean {
  return (
    !isRestricted(actor) || (uploaded_by === actor.accountId && uploaded_at >= actor.narrowedAt)
  );
}

/** The same, as a condition on a table of uploads. */
export function openableUploads(actor: Actor): Expression<SqlBool> {
  if (!isRestricted(actor)) return sql`1 = 1`;
  return sql`uploaded_by = ${actor.accountId} and uploaded_at >= ${actor.narrowedAt}`;
}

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
  organisation: Organisation;
  /** Rises with every change to the organisation's records or their meaning. */
  dataVersion: number;
  /** Why they make this call, where it changes the data of an approved report. */
  reason?: string;
}

export function isRestricted({ restrictions }: Actor): boolean {
  return Object.keys(restrictions).length > 0;
}

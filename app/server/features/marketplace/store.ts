import type { Generated, Selectable } from 'kysely';
import type { InitiativeCategory } from 'tessera-esg/registry';
import {
  marketplaceMessages as messages,
  type EnrolmentStatus,
} from '../../../contract/marketplace';
import type { Scope } from '../../platform/database';
import { Refusal } from '../../platform/errors';

/** A catalogue is one organisation's, so each entry also holds that organisation's enrolment. */
interface InitiativesTable {
  id: Generated<number>;
  organisation_id: number;
  name: string;
  provider: string;
  category: InitiativeCategory;
  description: string;
  image_id: number | null;
  currency: string;
  cost: number | null;
  yearly_saving: number | null;
  yearly_cut: number | null;
  /** Worked out on each save, to sort by. */
  payback_years: number | null;
  is_sample: number;
  revision: Generated<number>;
  /** Null unless the organisation is enrolled. */
  status: EnrolmentStatus | null;
  notes: Generated<string>;
  enrolled_at: string | null;
  enrolment_revision: Generated<number>;
}

declare module '../../platform/database' {
  interface Tables {
    initiatives: InitiativesTable;
  }
}

export type StoredInitiative = Selectable<InitiativesTable>;

export async function loadInitiative(
  { db, organisationId }: Scope,
  id: number,
): Promise<StoredInitiative> {
  const row = await db
    .selectFrom('initiatives')
    .selectAll()
    .where((where) => where.and({ organisation_id: organisationId, id }))
    .executeTakeFirst();
  if (!row) throw new Refusal(messages.notFound, 404);
  return row;
}

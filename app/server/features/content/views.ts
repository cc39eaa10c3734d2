import { sql, type RawBuilder } from 'kysely';
import { shiftDays } from 'tessera-esg/registry';
import { PERIOD_DAYS, type Period } from '../../../contract/content';
import { inBatches, type Scope } from '../../platform/database';
import { ownRows } from '../../platform/personal-data';
import type { Viewer } from './store';

export interface View {
  item_id: number;
  account_id: number;
  day: string;
}

/** A person counts once a day for each item. */
export async function addViews({ db, organisationId }: Scope, views: View[]): Promise<void> {
  for (const batch of inBatches(views)) {
    await db
      .insertInto('content_views')
      .values(batch.map((view) => ({ ...view, organisation_id: organisationId })))
      .onConflict((same) => same.doNothing())
      .execute();
  }
}

/** The views of a row of `content_items`. */
export function viewsIn({ today }: Viewer, period: Period = 'all'): RawBuilder<number> {
  const days = PERIOD_DAYS[period];
  return sql`(select count(*) from content_views
    where item_id = content_items.id and day > ${days ? shiftDays(today, -days) : ''})`;
}

export const contentViews = ownRows('contentViews', 'content_views', ['item_id', 'day']);

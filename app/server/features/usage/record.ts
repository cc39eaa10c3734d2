import { sql, type Generated } from 'kysely';
import { todayIn } from 'tessera-esg/registry';
import type { HubArea } from '../../../contract/usage';
import type { Actor } from '../../platform/actor';
import { inBatches, inTransaction, type Scope } from '../../platform/database';
import { raiseFactVersion } from '../../platform/facts';
import { ownRows, type PersonalData } from '../../platform/personal-data';
import { placesOf, type Places } from '../employees';

declare module '../../platform/database' {
  interface Tables {
    /** One person's day in one area, with the places where they worked then. */
    hub_usage: {
      id: Generated<number>;
      organisation_id: number;
      account_id: number;
      day: string;
      area: HubArea;
      visits: number;
      views: number;
      last_at: string;
      company_id: number | null;
      department_id: number | null;
      location_id: number | null;
    };
  }
}

export interface Use {
  accountId: number;
  places: Places;
  day: string;
  at: string;
  area: HubArea;
  visits: number;
  views: number;
}

/** A page opened after this long away starts a new visit. */
const AWAY_MS = 30 * 60_000;

export async function addUses(scope: Scope, uses: Use[]): Promise<void> {
  await raiseFactVersion(scope, 'usage');
  for (const batch of inBatches(uses)) {
    await scope.db
      .insertInto('hub_usage')
      .values(
        batch.map(({ accountId, places, at, ...counts }) => ({
          ...counts,
          organisation_id: scope.organisationId,
          account_id: accountId,
          last_at: at,
          company_id: places.company,
          department_id: places.department,
          location_id: places.location,
        })),
      )
      .onConflict((same) =>
        same.columns(['organisation_id', 'account_id', 'day', 'area']).doUpdateSet({
          visits: sql`hub_usage.visits + excluded.visits`,
          views: sql`hub_usage.views + excluded.views`,
          last_at: sql`excluded.last_at`,
        }),
      )
      .execute();
  }
}

export function recordView(outer: Actor, area: HubArea, now: Date): Promise<void> {
  return inTransaction(outer, async (actor) => {
    const { db, organisationId, accountId, organisation } = actor;
    const since = new Date(now.getTime() - AWAY_MS);
    const recent = await db
      .selectFrom('hub_usage')
      .select('id')
      .where((where) => where.and({ organisation_id: organisationId, account_id: accountId }))
      .where('day', '>=', todayIn(organisation.timeZone, since))
      .where('last_at', '>', since.toISOString())
      .executeTakeFirst();
    const when = { day: todayIn(organisation.timeZone, now), at: now.toISOString() };
    const who = { accountId, places: await placesOf(actor) };
    await addUses(actor, [{ ...who, ...when, area, visits: recent ? 0 : 1, views: 1 }]);
  });
}

const own = ownRows('hubUsage', 'hub_usage', ['day', 'area', 'visits', 'views']);

export const hubUsage: PersonalData = {
  ...own,
  async erase(subject, afterwards) {
    await raiseFactVersion(subject, 'usage');
    await own.erase(subject, afterwards);
  },
};

import { sampleVisits } from '../../../../fixtures/sample/usage';
import { inTransaction, type Scope } from '../../platform/database';
import type { SampleEmployee } from '../employees';
import { addUses } from './record';

/** Brings the sample staff's visits up to yesterday. */
export function addSampleUsage(
  outer: Scope,
  staff: SampleEmployee[],
  today: string,
): Promise<void> {
  return inTransaction(outer, async (scope) => {
    const last = await scope.db
      .selectFrom('hub_usage')
      .select('day')
      .where('organisation_id', '=', scope.organisationId)
      .where('account_id', 'in', [0, ...staff.map(({ accountId }) => accountId)])
      .orderBy('day', 'desc')
      .limit(1)
      .executeTakeFirst();
    const uses = sampleVisits(staff, today, last?.day).map(
      ({ person: { accountId, places }, ...use }) => ({
        ...use,
        accountId,
        places,
        at: `${use.day}T12:00:00.000Z`,
      }),
    );
    await addUses(scope, uses);
  });
}

import { sampleCommunications } from '../../../../fixtures/sample/communications';
import { daysBefore } from '../../../../fixtures/sample/month';
import { inTransaction, type Scope } from '../../platform/database';
import type { SampleEmployee } from '../employees';
import { listCommunications } from './list';
import { actOnRequests, answer } from './respond';
import { addCommunication } from './store';

export function addSampleCommunications(
  outer: Scope,
  staff: SampleEmployee[],
  today: string,
): Promise<void> {
  return inTransaction(outer, async (scope) => {
    if ((await listCommunications(scope, {}, { kind: 'feedback' })).total > 0) return;
    for (const [at, { daysAgo, action, response, ...sent }] of sampleCommunications().entries()) {
      const accountId = staff[(at * 37) % staff.length]?.accountId;
      if (!accountId) return;
      const created_at = daysBefore(today, daysAgo);
      const ids = [await addCommunication({ ...scope, accountId }, { ...sent, created_at })];
      if (action) await actOnRequests(scope, '', { action, ids, response });
      else if (response) await answer(scope, '', { ids, response });
    }
  });
}

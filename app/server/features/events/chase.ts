import { eventMessages as messages } from '../../../contract/events';
import { audit } from '../../platform/audit';
import { inTransaction } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import { raiseFactVersion } from '../../platform/facts';
import { saveColumns, tellOfChange, type Manager } from './change';
import { tell } from './mail';
import { loadAsked, type Asked } from './requests';
import { loadEvent, type StoredEvent } from './store';

interface Collection {
  event: StoredEvent;
  deadline: string;
  requests: Asked[];
  /** The request of the supplier that was named, if one was. */
  only?: Asked;
}

async function lockCollection(
  scope: Manager,
  id: number,
  supplierId?: number,
): Promise<Collection> {
  await raiseFactVersion(scope, 'suppliers');
  const event = await loadEvent(scope, id);
  if (!event.deadline) throw new Refusal(messages.collectsNothing, 409);
  const requests = await loadAsked(scope, id);
  const only = requests.find(({ supplier_id }) => supplier_id === supplierId);
  if (supplierId && !only) throw new Refusal(messages.requestNotFound, 404);
  if (only && (only.standing !== 'approved' || ['submitted', 'accepted'].includes(only.state)))
    throw new Refusal(messages.notAwaited(only.name), 409);
  return { event, deadline: event.deadline, requests, only };
}

export function remind(manager: Manager, id: number, supplierId?: number): Promise<number> {
  return inTransaction(manager, async (scope) => {
    const { event, requests, only } = await lockCollection(scope, id, supplierId);
    const due = (only ? [only] : requests).filter(({ reminded_on }) => reminded_on !== scope.today);
    const mailed = await tell(scope, 'reminded', event, due);
    const detail = { suppliers: mailed };
    if (mailed > 0)
      await audit(scope, { action: 'remind', subject: 'event', subjectId: id, detail });
    return mailed;
  });
}

export function extend(
  manager: Manager,
  id: number,
  { deadline, supplierId }: { deadline: string; supplierId?: number },
): Promise<number> {
  return inTransaction(manager, async (scope) => {
    const { event, requests, only, ...general } = await lockCollection(scope, id, supplierId);
    const present = only?.due ?? general.deadline;
    if (deadline <= present) throw new Refusal(messages.notLater(present));
    if (deadline < scope.today) throw new Refusal(messages.inThePast);
    if (only) {
      // The revision stays, so that a supplier who is typing is not told of a clash.
      await scope.db
        .updateTable('data_requests')
        .set({ extended_to: deadline })
        .where('id', '=', only.id)
        .execute();
    } else await saveColumns(scope, event, { deadline });
    const detail = { deadline, supplier: only?.name };
    await audit(scope, { action: 'extend', subject: 'event', subjectId: id, detail });
    return tellOfChange(scope, event, requests);
  });
}

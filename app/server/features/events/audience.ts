import { eventMessages as messages } from '../../../contract/events';
import { inBatches, timestamp } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import { selectSuppliers } from '../suppliers';
import { tell, type Sender } from './mail';
import { hasAnswered, loadAsked, type Asked } from './requests';
import type { StoredEvent } from './store';

/** Asks those of the chosen, or of all approved suppliers, who have not been asked yet. */
export async function ask(
  sender: Sender,
  event: StoredEvent,
  chosen: number[] | null,
): Promise<{ asked: number; mailed: number }> {
  const before = new Set((await loadAsked(sender, event.id)).map((one) => one.supplier_id));
  const rows = await selectSuppliers(sender).where('state', '=', 'approved').execute();
  const approved = new Set(rows.map(({ supplier_id }) => supplier_id));
  const added = [...new Set(chosen ?? approved)].filter((id) => !before.has(id));
  const unknown = added.find((id) => !approved.has(id));
  if (unknown) throw new Refusal(messages.notApproved(unknown));

  const shared = {
    organisation_id: sender.organisationId,
    event_id: event.id,
    asked_at: timestamp(),
  };
  for (const ids of inBatches(added)) {
    const requests = ids.map((supplier_id) => ({ ...shared, supplier_id }));
    await sender.db.insertInto('data_requests').values(requests).execute();
  }
  const fresh = (await loadAsked(sender, event.id)).filter((one) => !before.has(one.supplier_id));
  return { asked: added.length, mailed: await tell(sender, 'asked', event, fresh) };
}

export async function withdraw(
  sender: Sender,
  event: StoredEvent,
  requests: Asked[],
): Promise<void> {
  const answered = requests.find(hasAnswered);
  if (answered) throw new Refusal(messages.hasSubmitted(answered.name), 409);
  await tell(sender, 'withdrawn', event, requests);
  for (const ids of inBatches(requests.map(({ id }) => id))) {
    await sender.db.deleteFrom('data_requests').where('id', 'in', ids).execute();
  }
}

import { setImmediate as breathe } from 'node:timers/promises';
import { todayIn } from 'tessera-esg/registry';
import type { Organisation } from '../../../contract/accounts';
import { inBatches, type Scope } from '../../platform/database';
import { enqueue, type Job } from '../../platform/jobs/queue';
import { queueMail } from '../../platform/mail';
import type { Services } from '../../platform/services';
import { selectSuppliers } from '../suppliers';
import { letterFor, type Letter, type Occasion } from './messages';
import type { Asked } from './requests';
import type { StoredEvent } from './store';

const MAILS_AT_ONCE = 100;

/** A scope that can write to suppliers. */
export interface Sender extends Scope {
  organisation: Pick<Organisation, 'name' | 'timeZone'>;
  today: string;
  /** Left out, no mail is sent. */
  origin?: () => string;
}

export function asSender<S extends Scope & Pick<Sender, 'organisation'>>(
  { now, origin }: Services,
  scope: S,
): S & Sender {
  return { ...scope, origin, today: todayIn(scope.organisation.timeZone, now()) };
}

interface Batch extends Letter {
  supplierIds: number[];
}

async function queueBatch(scope: Scope, { supplierIds, ...letter }: Batch): Promise<void> {
  const suppliers = await selectSuppliers(scope)
    .where('supplier_id', 'in', supplierIds)
    .where('state', '=', 'approved')
    .orderBy('supplier_id')
    .execute();
  for (const { email } of suppliers) await queueMail(scope, { to: email, ...letter });
}

/** Thousands of mails in one transaction would hold up every other call. */
export const mailSuppliers: Job<Batch> = {
  kind: 'mailSuppliers',
  oneAtATime: true,
  async run(batch, { commit }) {
    await breathe();
    await commit((scope) => queueBatch(scope, batch));
  },
};

/** Mails those who can still answer, and gives their number. Call it in the causing transaction. */
export async function tell(
  sender: Sender,
  occasion: Occasion,
  event: StoredEvent,
  requests: Asked[],
): Promise<number> {
  const { db, organisation, today, origin } = sender;
  if (!origin) return 0;
  const told = requests.filter(
    ({ standing, status }) => standing === 'approved' && ['open', 'returned'].includes(status),
  );
  const batches = [...new Set(told.map(({ due }) => due))].flatMap((deadline) => {
    const letter = letterFor(occasion, {
      organisation,
      event,
      deadline,
      link: `${origin()}/supplier`,
    });
    const ids = told.filter(({ due }) => due === deadline).map(({ supplier_id }) => supplier_id);
    return inBatches(ids, MAILS_AT_ONCE).map((supplierIds) => ({ ...letter, supplierIds }));
  });
  for (const batch of batches) {
    if (told.length <= MAILS_AT_ONCE) await queueBatch(sender, batch);
    else await enqueue(sender, mailSuppliers, batch);
    await db
      .updateTable('data_requests')
      .set({ told_on: today, ...(occasion === 'reminded' && { reminded_on: today }) })
      .where('event_id', '=', event.id)
      .where('supplier_id', 'in', batch.supplierIds)
      .execute();
  }
  return told.length;
}

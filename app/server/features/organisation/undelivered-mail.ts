import type { Job } from '../../platform/jobs/queue';
import { deliverMail } from '../../platform/mail';
import { holdersOf } from '../accounts';
import { notify } from '../notifications';
import { messages } from './messages';

/** Delivers mail, and tells those who manage the settings of any that is given up on. */
export const deliverMailOrTell: Job<{ id: number }> = {
  ...deliverMail,
  async onFailure(payload, scope, reason, services) {
    // Not its subject, which may hold a code, or a figure that they may not see.
    const mail = await scope.db
      .selectFrom('outbox')
      .select('recipient')
      .where('id', '=', payload.id)
      .executeTakeFirst();
    await deliverMail.onFailure?.(payload, scope, reason, services);
    if (!mail) return;
    const notice = { title: messages.undelivered(mail.recipient), body: reason };
    await notify(scope, await holdersOf(scope, 'manage_settings'), notice);
  },
};

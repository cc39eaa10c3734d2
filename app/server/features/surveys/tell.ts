import { setImmediate as breathe } from 'node:timers/promises';
import { inTransaction, type Scope } from '../../platform/database';
import { queueMail, type Mail } from '../../platform/mail';
import type { Services } from '../../platform/services';
import { selectEmployees } from '../employees';
import { notify } from '../notifications';
import { linkFor } from './links';
import { messages } from './messages';
import type { Round } from './store';

/** Thousands of mails in one transaction would hold up every other call. */
const AT_A_TIME = 100;

async function mailFor(
  services: Services,
  scope: Scope,
  round: Round,
  accountIds: number[],
): Promise<Map<number, Mail>> {
  const { name, time_zone: timeZone } = await scope.db
    .selectFrom('organisations')
    .select(['name', 'time_zone'])
    .where('id', '=', scope.organisationId)
    .executeTakeFirstOrThrow();
  const style = { timeZone, dateStyle: 'full', timeStyle: 'short' } as const;
  const closes = new Date(round.closes_at).toLocaleString('en-GB', style);
  const people = await selectEmployees(scope).where('account_id', 'in', accountIds).execute();
  const mails = new Map<number, Mail>();
  for (const { account_id, email } of people) {
    const link = await linkFor(services, round, account_id);
    const text = messages.letter(round.body, link, closes, round.minimum, name);
    mails.set(account_id, { to: email, subject: round.title, text, isSecret: true });
  }
  return mails;
}

/** Each person is marked as told in the transaction that queues their mail, so it goes once. */
export async function tellInvitees(
  services: Services,
  outer: Scope,
  round: Round,
  signal?: AbortSignal,
): Promise<void> {
  const untold = { round_id: round.id, is_told: 0 };
  const notice = { title: round.title, body: round.body, link: `/hub/surveys/${round.id}` };
  while (!signal?.aborted) {
    const slice = await outer.db
      .selectFrom('survey_invitations')
      .select('account_id')
      .where((where) => where.and(untold))
      .limit(AT_A_TIME)
      .execute();
    if (slice.length === 0) return;
    const ids = slice.map(({ account_id }) => account_id);
    const mails = round.mails ? await mailFor(services, outer, round, ids) : undefined;
    await inTransaction(outer, async (scope) => {
      const claimed = await scope.db
        .updateTable('survey_invitations')
        .set({ is_told: 1 })
        .where((where) => where.and(untold))
        .where('account_id', 'in', ids)
        .returning('account_id')
        .execute();
      const told = claimed.map(({ account_id }) => account_id);
      await notify(scope, told, notice);
      for (const mail of told.flatMap((id) => mails?.get(id) ?? [])) await queueMail(scope, mail);
    });
    await breathe();
  }
}

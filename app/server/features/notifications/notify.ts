import type { Generated } from 'kysely';
import { inBatches, timestamp, type Scope } from '../../platform/database';
import { queueMail } from '../../platform/mail';

declare module '../../platform/database' {
  interface Tables {
    notifications: {
      id: Generated<number>;
      organisation_id: number;
      account_id: number;
      title: string;
      body: string;
      link: string | null;
      created_at: string;
      read_at: string | null;
    };
  }
}

/** Plain text. */
export interface Notice {
  title: string;
  body?: string;
  /** A path inside the app. */
  link?: string;
}

/** Puts a notice in these people's inboxes. Call it in the transaction that causes it. */
export async function notify(
  { db, organisationId }: Scope,
  accountIds: number[],
  { title, body = '', link }: Notice,
): Promise<void> {
  const row = { organisation_id: organisationId, title, body, link, created_at: timestamp() };
  for (const batch of inBatches([...new Set(accountIds)])) {
    await db
      .insertInto('notifications')
      .values(batch.map((account_id) => ({ ...row, account_id })))
      .execute();
  }
}

/** The same, and by mail to those who are active. `origin` is `services.origin()`. */
export async function notifyAndMail(
  scope: Scope,
  origin: string,
  accountIds: number[],
  notice: Notice,
): Promise<void> {
  await notify(scope, accountIds, notice);
  const { title, body, link } = notice;
  const text = [title, body, link && origin + link].filter(Boolean).join('\n\n');
  for (const batch of inBatches([...new Set(accountIds)])) {
    const people = await scope.db
      .selectFrom('members')
      .innerJoin('accounts', 'accounts.id', 'account_id')
      .select('email')
      .where('organisation_id', '=', scope.organisationId)
      .where('status', '=', 'active')
      .where('account_id', 'in', batch)
      .execute();
    for (const { email } of people) await queueMail(scope, { to: email, subject: title, text });
  }
}

import { randomUUID } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Generated } from 'kysely';
import { createTransport, type SendMailOptions } from 'nodemailer';
import { timestamp, type Scope } from './database';
import { messageOf, Refusal } from './errors';
import { enqueue, forgetJobs, type Job } from './jobs/queue';

declare module './database' {
  interface Tables {
    outbox: {
      id: Generated<number>;
      organisation_id: number;
      message_id: string;
      recipient: string;
      subject: string;
      body: string;
      html: string | null;
      is_secret: Generated<number>;
      queued_at: string;
      sent_at: string | null;
    };
  }
}

export interface Mail {
  to: string;
  subject: string;
  text: string;
  html?: string;
  /** It holds a code or a link that signs in, so its text is not kept once it is sent. */
  isSecret?: boolean;
}

const MINUTE_MS = 60_000;
const RETRY_MINUTES = [1, 5, 15, 60, 120, 240, 480, 960];
const KEPT_MS = 30 * 24 * 60 * MINUTE_MS;
const TIMEOUTS = { connectionTimeout: 15_000, greetingTimeout: 30_000, socketTimeout: 120_000 };
const SIGN_IN_REQUIRED = 530;
const OVER_DAILY_QUOTA = /\b5\.4\.5\b/;

/** Call it in the transaction that causes the mail, so that it is queued once or not at all. */
export async function queueMail(scope: Scope, mail: Mail): Promise<void> {
  // Sample and erased accounts have such addresses.
  if (mail.to.endsWith('.invalid')) return;
  const { id } = await scope.db
    .insertInto('outbox')
    .values({
      organisation_id: scope.organisationId,
      message_id: `<${randomUUID()}@tessera>`,
      recipient: mail.to,
      subject: mail.subject,
      body: mail.text,
      html: mail.html,
      is_secret: mail.isSecret ? 1 : 0,
      queued_at: timestamp(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await enqueue(scope, deliverMail, { id });
}

/** The server will never take this message. A refused sign-in or sender, or a quota, can pass. */
function isPermanent(error: unknown): boolean {
  if (!(error instanceof Error && 'code' in error && 'responseCode' in error)) return false;
  if ('command' in error && error.command === 'MAIL FROM') return false;
  if (OVER_DAILY_QUOTA.test(error.message)) return false;
  const status = Number(error.responseCode);
  const aboutMessage = error.code === 'EENVELOPE' || error.code === 'EMESSAGE';
  return aboutMessage && status >= 500 && status !== SIGN_IN_REQUIRED;
}

async function sendBySmtp(url: string, mail: SendMailOptions): Promise<string> {
  try {
    await createTransport({ url, ...TIMEOUTS }).sendMail(mail);
    return 'sent';
  } catch (error) {
    throw isPermanent(error) ? new Refusal(messageOf(error)) : error;
  }
}

/** A second attempt replaces the file. */
async function writeToFile(file: string, mail: SendMailOptions): Promise<string> {
  const { message } = await createTransport({ streamTransport: true, buffer: true }).sendMail(mail);
  await mkdir(path.dirname(file), { recursive: true, mode: 0o700 });
  await writeFile(file, message, { mode: 0o600 });
  return `written to ${file}`;
}

/** Each mail that ends clears away the old ones, so nothing piles up and nothing has to poll. */
async function forgetOldMail(scope: Scope): Promise<void> {
  const before = timestamp(-KEPT_MS);
  await forgetJobs(scope, deliverMail, before);
  await scope.db
    .deleteFrom('outbox')
    .where('organisation_id', '=', scope.organisationId)
    .where('queued_at', '<', before)
    .where('sent_at', 'is not', null)
    .execute();
}

export const deliverMail: Job<{ id: number }> = {
  kind: 'mail',
  retryAfter: RETRY_MINUTES.map((minutes) => minutes * MINUTE_MS),
  oneAtATime: true,
  async run({ id }, { services, scope, commit }) {
    const { smtpUrl, mailFrom, dataDir } = services.config;
    const row = await scope.db
      .selectFrom('outbox')
      .selectAll()
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    const mail = {
      from: mailFrom,
      to: { name: '', address: row.recipient },
      subject: row.subject,
      text: row.body,
      html: row.html ?? undefined,
      messageId: row.message_id,
      date: new Date(row.queued_at),
      headers: { 'Auto-Submitted': 'auto-generated' },
    };
    const outcome = smtpUrl
      ? await sendBySmtp(smtpUrl, mail)
      : await writeToFile(path.join(dataDir, 'outbox', `${id}.eml`), mail);
    await commit(async (inner) => {
      await inner.db
        .updateTable('outbox')
        .set({ sent_at: timestamp(), ...(row.is_secret && { body: '', html: null }) })
        .where('id', '=', id)
        .execute();
      await forgetOldMail(inner);
    });
    services.log.info(`Mail to ${row.recipient} ${outcome}`);
  },
  async onFailure({ id }, scope, reason, { log }) {
    const row = await scope.db
      .deleteFrom('outbox')
      .where('id', '=', id)
      .returning(['recipient', 'subject'])
      .executeTakeFirst();
    await forgetOldMail(scope);
    log.error(row ?? {}, `Mail was not delivered, and will not be tried again: ${reason}`);
  },
};

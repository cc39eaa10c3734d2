import { randomUUID } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Generated } from 'kysely';
import { createTransport } from 'nodemailer';
import { timestamp, type Scope } from './database';
import { enqueue, type Job } from './jobs/queue';

declare module './database' {
  interface Tables {
    outbox: {
      id: Generated<number>;
      organisation_id: number;
      message_id: string;
      recipient: string;
      subject: string;
      body: string;
      queued_at: string;
      sent_at: string | null;
    };
  }
}

const SENDER = 'Tessera <tessera@localhost>';

/** Call it in the transaction that causes the mail, so that it is queued once or not at all. */
export async function queueMail(
  scope: Scope,
  mail: { to: string; subject: string; text: string },
): Promise<void> {
  const { id } = await scope.db
    .insertInto('outbox')
    .values({
      organisation_id: scope.organisationId,
      message_id: `<${randomUUID()}@tessera>`,
      recipient: mail.to,
      subject: mail.subject,
      body: mail.text,
      queued_at: timestamp(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await enqueue(scope, deliverMail, { id });
}

export const deliverMail: Job<{ id: number }> = {
  kind: 'mail',
  async run({ id }, { services, scope, commit }) {
    const mail = await scope.db
      .selectFrom('outbox')
      .selectAll()
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    const { message } = await createTransport({ streamTransport: true, buffer: true }).sendMail({
      from: SENDER,
      to: { name: '', address: mail.recipient },
      subject: mail.subject,
      text: mail.body,
      messageId: mail.message_id,
      date: new Date(mail.queued_at),
    });
    const file = path.join(services.config.dataDir, 'outbox', `${id}.eml`);
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(file, message);
    await commit(async ({ db }) => {
      await db.updateTable('outbox').set({ sent_at: timestamp() }).where('id', '=', id).execute();
    });
    services.log.info(`Mail to ${mail.recipient} written to ${file}`);
  },
};

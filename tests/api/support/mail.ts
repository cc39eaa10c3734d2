import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { simpleParser } from 'mailparser';
import { expect, vi } from 'vitest';

/** Every mail that an organisation has queued, parsed from its file once that is written. */
export async function mailOf({ services, dataDir }, { organisationId }) {
  const outbox = services.db
    .selectFrom('outbox')
    .select('id')
    .where('organisation_id', '=', organisationId)
    .orderBy('id');
  const unsent = () => outbox.where('sent_at', 'is', null).execute();
  await vi.waitFor(async () => expect(await unsent()).toEqual([]), { timeout: 60_000 });
  const files = (await outbox.execute()).map(({ id }) => path.join(dataDir, 'outbox', `${id}.eml`));
  return Promise.all(files.map(async (file) => simpleParser(await readFile(file))));
}

/** The latest mail that any organisation has queued for an address, if any. */
export async function lastMailTo({ services, dataDir }, email) {
  const latest = services.db
    .selectFrom('outbox')
    .select(['id', 'sent_at'])
    .where('recipient', '=', email)
    .orderBy('id', 'desc')
    .limit(1);
  const isSent = async () => expect((await latest.executeTakeFirst())?.sent_at).not.toBeNull();
  await vi.waitFor(isSent, { timeout: 60_000, interval: 20 });
  const row = await latest.executeTakeFirst();
  return row && simpleParser(await readFile(path.join(dataDir, 'outbox', `${row.id}.eml`)));
}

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

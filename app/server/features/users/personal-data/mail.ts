import { rm } from 'node:fs/promises';
import path from 'node:path';
import { inBatches } from '../../../platform/database';
import { deliverMail } from '../../../platform/mail';
import type { PersonalData } from '../../../platform/personal-data';

/** The export has no bodies, since they hold figures and links that sign in. */
export const mail: PersonalData = {
  name: 'mail',
  export: ({ db, organisationId, person }) =>
    db
      .selectFrom('outbox')
      .select(['subject', 'queued_at', 'sent_at'])
      .where((where) => where.and({ organisation_id: organisationId, recipient: person.email }))
      .orderBy('id')
      .execute(),
  async erase({ db, organisationId, person, services }, afterwards) {
    const removed = await db
      .deleteFrom('outbox')
      .where((where) => where.and({ organisation_id: organisationId, recipient: person.email }))
      .returning('id')
      .execute();
    const payloads = removed.map(({ id }) => JSON.stringify({ id }));
    for (const batch of inBatches(payloads)) {
      await db
        .updateTable('jobs')
        .set({ state: 'cancelled', error: null })
        .where((where) => where.and({ organisation_id: organisationId, kind: deliverMail.kind }))
        .where('payload', 'in', batch)
        .execute();
    }
    for (const { id } of removed) {
      const file = path.join(services.config.dataDir, 'outbox', `${id}.eml`);
      afterwards(() => rm(file, { force: true }));
    }
  },
};

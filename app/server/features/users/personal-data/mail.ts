import { rm } from 'node:fs/promises';
import path from 'node:path';
import { sql } from 'kysely';
import { inBatches } from '../../../platform/database';
import { deliverMail } from '../../../platform/mail';
import { ownRows, type PersonalData } from '../../../platform/personal-data';

/** What admins are told of a person, such as that they asked to join, names them and links here. */
const pageOfUser = (id: number): string => `/management/users/edit-user/${id}`;

const received = ownRows('notifications', 'notifications', [
  'title',
  'body',
  'link',
  'created_at',
  'read_at',
]);

export const notifications: PersonalData = {
  ...received,
  async erase(subject, afterwards) {
    await received.erase(subject, afterwards);
    await subject.db
      .deleteFrom('notifications')
      .where('organisation_id', '=', subject.organisationId)
      .where(({ eb, or }) =>
        or([
          eb('link', '=', pageOfUser(subject.person.id)),
          // As in the notice that mail to them was not delivered.
          eb('title', '<>', sql<string>`replace(title, ${` ${subject.person.email} `}, '')`),
        ]),
      )
      .execute();
  },
};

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
      .selectFrom('outbox')
      .select('id')
      .where('organisation_id', '=', organisationId)
      .where(({ eb, or }) =>
        or([eb('recipient', '=', person.email), eb('body', 'like', `%${pageOfUser(person.id)}`)]),
      )
      .execute();
    for (const ids of inBatches(removed.map(({ id }) => id))) {
      const payloads = ids.map((id) => JSON.stringify({ id }));
      // The job before its mail, as a delivery locks them: the other order can deadlock.
      await db
        .updateTable('jobs')
        .set({ state: 'cancelled', error: null })
        .where((where) => where.and({ organisation_id: organisationId, kind: deliverMail.kind }))
        .where('payload', 'in', payloads)
        .execute();
      await db.deleteFrom('outbox').where('id', 'in', ids).execute();
    }
    for (const { id } of removed) {
      const file = path.join(services.config.dataDir, 'outbox', `${id}.eml`);
      afterwards(() => rm(file, { force: true }));
    }
  },
};

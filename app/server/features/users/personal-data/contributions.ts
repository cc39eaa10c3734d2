import { sql } from 'kysely';
import type { PersonalData, Subject } from '../../../platform/personal-data';
import { selectPeople } from '../../accounts';
import { ERASED } from './erase';

// What a person did to the organisation's data. It stays, without their name.

export const uploads: PersonalData = {
  name: 'uploads',
  export: ({ db, organisationId, person }) =>
    db
      .selectFrom('data_sets')
      .select(['id', 'file_name', 'status'])
      .where((where) => where.and({ organisation_id: organisationId, uploaded_by: person.id }))
      .orderBy('id')
      .execute(),
  erase: async () => undefined,
};

const signed = (first: string, last: string): string =>
  `"by":${JSON.stringify(`${first} ${last}`)}`;

/** A corrected cell holds a name and no id, so with a namesake nobody can tell whose it is. */
async function signatureOf({ person, ...scope }: Subject): Promise<string | undefined> {
  const namesake = await selectPeople(scope)
    .where((where) => where.and({ first_name: person.firstName, last_name: person.lastName }))
    .where('status', 'in', ['active', 'inactive'])
    .where('account_id', '<>', person.id)
    .executeTakeFirst();
  return namesake ? undefined : signed(person.firstName, person.lastName);
}

const SIGNED_COLUMNS = [
  ['data_sets', 'corrections'],
  ['data_sets', 'reading'],
  ['raw_uploads', 'changes'],
] as const;

export const corrections: PersonalData = {
  name: 'correctedDataSets',
  async export(subject) {
    const own = await signatureOf(subject);
    if (!own) return [];
    return subject.db
      .selectFrom('data_sets')
      .select('id')
      .where('organisation_id', '=', subject.organisationId)
      .where('corrections', '<>', sql<string>`replace(corrections, ${own}, '')`)
      .execute();
  },
  async erase(subject) {
    const own = await signatureOf(subject);
    if (!own) return;
    for (const [table, name] of SIGNED_COLUMNS) {
      const column = sql.ref(name);
      const unsigned = sql`replace(${column}, ${own}, ${signed(ERASED.first_name, ERASED.last_name)})`;
      await sql`update ${sql.table(table)} set ${column} = ${unsigned}
        where organisation_id = ${subject.organisationId} and ${column} <> ${unsigned}`.execute(
        subject.db,
      );
    }
  },
};

import { sql } from 'kysely';
import { startingAt, type Schema } from './schema';

const TEXTS = [
  'created_at',
  'narrowed_at',
  'phone_number',
  'country',
  'address',
  'state',
  'city',
  'zip_code',
  'about',
  'employee_number',
  'job_title',
  'start_date',
];

export async function users({ db, index }: Schema): Promise<void> {
  const members = db.schema.alterTable('members');
  for (const column of TEXTS) await members.addColumn(column, 'text', startingAt('')).execute();
  for (const column of ['company_id', 'department_id', 'location_id']) {
    await members
      .addColumn(column, 'integer', (id) => id.references('places.id').onDelete('set null'))
      .execute();
  }
  await members.addColumn('photo_blob', 'text').execute();
  await members.addColumn('photo_type', 'text').execute();
  await members.addColumn('is_public', 'integer', startingAt(0)).execute();
  await members.addColumn('revision', 'integer', startingAt(1)).execute();
  await sql`update members set created_at =
    (select created_at from accounts where accounts.id = members.account_id)`.execute(db);
  await index('members', ['organisation_id', 'status']);

  const groups = db.schema.alterTable('user_groups');
  await groups.addColumn('revision', 'integer', startingAt(1)).execute();
  await index('group_members', ['group_id']);
}

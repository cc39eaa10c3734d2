import { sql } from 'kysely';
import type { Schema } from './schema';

/** Administrators, who are those that manage users, get the new permission. */
export async function peopleData({ db }: Schema): Promise<void> {
  for (const table of ['members', 'user_groups']) {
    await sql`UPDATE ${sql.table(table)}
      SET roles = replace(roles, '"manage_users"', '"manage_users","manage_people_data"')`.execute(
      db,
    );
  }
}

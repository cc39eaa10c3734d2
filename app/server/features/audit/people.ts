import { sql, type SelectQueryBuilder } from 'kysely';
import type { Scope, Tables } from '../../platform/database';

export interface Person {
  id: number;
  name: string;
  email: string;
}

/**
 * The accounts that an organisation's log mentions, as they are called now. Someone who was only
 * invited goes by their email, since their own name is not yet the organisation's to see.
 */
export function peopleIn({
  db,
  organisationId,
}: Scope): SelectQueryBuilder<Tables & { people: Person }, 'people', Person> {
  const ours = sql`organisation_id = ${organisationId}`;
  const isKnown = sql`(
    exists (select 1 from audit_log where ${ours} and account_id = accounts.id) or
    exists (select 1 from members where ${ours} and account_id = accounts.id and status <> 'invited'))`;
  const fullName = sql`nullif(trim(first_name || ' ' || last_name), '')`;
  const name = sql<string>`coalesce(case when ${isKnown} then ${fullName} end, email)`;
  const people = db.selectFrom('accounts').select(['id', 'email', name.as('name')]);
  return db.selectFrom(people.as('people')).selectAll();
}

import { sql, type RawBuilder } from 'kysely';
import type { Scope, Tables } from './database';
import type { Services } from './services';

/** One person in one organisation. */
export interface Subject extends Scope {
  person: { id: number; email: string; firstName: string; lastName: string };
  services: Services;
}

/** One kind of thing that is held about a person. `features.ts` lists them all. */
export interface PersonalData {
  /** Its key in the exported file. */
  name: string;
  /** Nothing that opens anything, such as a token, and none of the organisation's figures. */
  export(subject: Subject): Promise<unknown>;
  /** Runs in a transaction. Removing a file cannot be undone, so that goes to `afterwards`. */
  erase(subject: Subject, afterwards: (work: () => Promise<void>) => void): Promise<void>;
}

/** The rows of a table whose `account_id` is the person's. The export has these columns. */
export function ownRows(name: string, table: keyof Tables, columns: string[]): PersonalData {
  const from = ({ organisationId, person }: Subject): RawBuilder<unknown> =>
    sql`from ${sql.table(table)} where organisation_id = ${organisationId} and account_id = ${person.id}`;
  const listed = sql.join(columns.map((column) => sql.ref(column)));
  return {
    name,
    export: async (subject) =>
      (await sql`select ${listed} ${from(subject)} order by id`.execute(subject.db)).rows,
    erase: async (subject) => void (await sql`delete ${from(subject)}`.execute(subject.db)),
  };
}

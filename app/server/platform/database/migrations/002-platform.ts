import { sql } from 'kysely';
import { required, startingAt, type Schema } from './schema';

const APPEND_ONLY = {
  sqlite: ['update', 'delete'].map(
    (change) => `create trigger audit_log_no_${change} before ${change} on audit_log
      begin select raise(abort, 'The audit log is append-only'); end`,
  ),
  postgres: [
    `create function refuse_audit_change() returns trigger language plpgsql as
      $$ begin raise exception 'The audit log is append-only'; end $$`,
    `create trigger audit_log_append_only before update or delete on audit_log
      for each row execute function refuse_audit_change()`,
  ],
};

export async function platform({ db, kind, table, ownedTable, index }: Schema): Promise<void> {
  await table('secrets')
    .addColumn('name', 'text', (column) => column.notNull().unique())
    .addColumn('value', 'text', required)
    .execute();
  await ownedTable('jobs')
    .addColumn('kind', 'text', required)
    .addColumn('payload', 'text', required)
    .addColumn('state', 'text', startingAt('waiting'))
    .addColumn('attempts', 'integer', startingAt(0))
    .addColumn('progress', 'double precision', startingAt(0))
    .addColumn('due_at', 'text', required)
    .addColumn('error', 'text')
    .execute();
  await index('jobs', ['state', 'due_at']);
  await ownedTable('outbox')
    .addColumn('message_id', 'text', required)
    .addColumn('recipient', 'text', required)
    .addColumn('subject', 'text', required)
    .addColumn('body', 'text', required)
    .addColumn('queued_at', 'text', required)
    .addColumn('sent_at', 'text')
    .execute();
  await ownedTable('audit_log')
    .addColumn('at', 'text', required)
    .addColumn('account_id', 'integer')
    .addColumn('action', 'text', required)
    .addColumn('subject', 'text', required)
    .addColumn('subject_id', 'integer', required)
    .addColumn('detail', 'text', required)
    .execute();
  await index('audit_log', ['organisation_id', 'subject', 'subject_id']);
  for (const statement of APPEND_ONLY[kind]) await sql.raw(statement).execute(db);
}

import { sql } from 'kysely';
import type { Schema } from './schema';

const NAMED_IN = [
  ['view', 'views', 'title'],
  ['dataSet', 'data_sets', 'file_name'],
  ['rawUpload', 'raw_uploads', 'name'],
  ['factorSet', 'factor_sets', 'file_name'],
  ['indicator', 'indicators', 'name'],
  ['company', 'places', 'name'],
  ['department', 'places', 'name'],
  ['location', 'places', 'name'],
  ['shareLink', 'share_links', 'name'],
  ['subscription', 'subscriptions', 'title'],
];

const DIALECTS = {
  sqlite: {
    unlock: 'drop trigger audit_log_no_update',
    title: `json_extract(detail, '$.viewTitle')`,
    lock: `create trigger audit_log_no_update before update on audit_log
      begin select raise(abort, 'The audit log is append-only'); end`,
  },
  postgres: {
    unlock: 'alter table audit_log disable trigger audit_log_append_only',
    title: `detail::json ->> 'viewTitle'`,
    lock: 'alter table audit_log enable trigger audit_log_append_only',
  },
};

/** Entries keep their subject's name. Those made so far get the best that is still known. */
export async function auditNames({ db, kind, index }: Schema): Promise<void> {
  await db.schema.alterTable('audit_log').addColumn('subject_name', 'text').execute();
  const { unlock, title, lock } = DIALECTS[kind];
  const naming = NAMED_IN.map(
    ([subject, table, column]) => `update audit_log
      set subject_name = (select nullif(${column}, '') from ${table} where id = subject_id)
      where subject = '${subject}'`,
  );
  const titles = `update audit_log set subject_name = coalesce(${title}, subject_name)
    where subject = 'view'`;
  for (const statement of [unlock, ...naming, titles, lock]) await sql.raw(statement).execute(db);
  await index('audit_log', ['organisation_id', 'at', 'id']);
  await index('audit_log', ['organisation_id', 'subject', 'action']);
  await index('audit_log', ['organisation_id', 'account_id']);
}

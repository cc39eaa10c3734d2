import { sql } from 'kysely';
import type { Scope } from './database';

/** Where each kind of thing keeps its name. People are not here: the log must not keep theirs. */
const NAMED_IN: Record<string, [table: string, column: string]> = {
  view: ['views', 'title'],
  dataSet: ['data_sets', 'file_name'],
  rawUpload: ['raw_uploads', 'name'],
  factorSet: ['factor_sets', 'file_name'],
  indicator: ['indicators', 'name'],
  company: ['places', 'name'],
  department: ['places', 'name'],
  location: ['places', 'name'],
  shareLink: ['share_links', 'name'],
  subscription: ['subscriptions', 'title'],
  event: ['events', 'name'],
  initiative: ['initiatives', 'name'],
  interestGroup: ['interest_groups', 'title'],
  groupEvent: ['group_events', 'name'],
  report: ['reports', 'name'],
  framework: ['frameworks', 'name'],
  group: ['user_groups', 'name'],
  apiToken: ['sessions', 'token_name'],
};

async function presentName(scope: Scope, subject: string, id: number): Promise<string | undefined> {
  const [table, column] = NAMED_IN[subject] ?? [];
  if (!table || !column) return undefined;
  const { rows } = await sql<{ name: string }>`
    select ${sql.ref(column)} as name from ${sql.table(table)}
    where organisation_id = ${scope.organisationId} and id = ${id}`.execute(scope.db);
  return rows[0]?.name;
}

/** What a thing is called, or once it is deleted, what the log last called it. */
export async function nameOfSubject(
  scope: Scope,
  subject: string,
  id: number,
): Promise<string | null> {
  const present = await presentName(scope, subject, id);
  if (present !== undefined) return present || null;
  const last = await scope.db
    .selectFrom('audit_log')
    .select('subject_name')
    .where((where) => where.and({ organisation_id: scope.organisationId, subject, subject_id: id }))
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  return last?.subject_name ?? null;
}

import type { Scope } from '../../platform/database';
import type { Positions } from './quality/positions';
import { droppedFrom, loadReplacements } from './quality/replacements';

export interface ConfirmedDataSet {
  id: number;
  fileName: string;
  uploadedBy: string;
  /** The key of its activity file in the blob store. */
  activityBlob: string;
  /** Its records that later data sets have replaced. */
  dropped: Positions[];
}

/** The data sets whose records count. */
export async function confirmedDataSets(scope: Scope): Promise<ConfirmedDataSet[]> {
  const { db, organisationId } = scope;
  const rules = await loadReplacements(scope);
  const rows = await db
    .selectFrom('data_sets')
    .innerJoin('accounts', 'accounts.id', 'uploaded_by')
    .select(['data_sets.id', 'file_name', 'activity_blob', 'first_name', 'last_name'])
    .where('organisation_id', '=', organisationId)
    .where('status', '=', 'completed')
    .orderBy('data_sets.id')
    .execute();
  return rows.flatMap(({ id, file_name, activity_blob, first_name, last_name }) =>
    activity_blob
      ? [
          {
            id,
            fileName: file_name,
            uploadedBy: `${first_name} ${last_name}`,
            activityBlob: activity_blob,
            dropped: droppedFrom(id, rules),
          },
        ]
      : [],
  );
}

/** Those that counted once. A replaced one has the `successor` that counts in its place. */
export async function setAsideDataSets(
  scope: Scope,
): Promise<{ id: number; fileName: string; successor?: number }[]> {
  const rows = await scope.db
    .selectFrom('data_sets')
    .select(['id', 'file_name', 'status'])
    .where('organisation_id', '=', scope.organisationId)
    .where('status', 'in', ['replaced', 'withdrawn'])
    .execute();
  const rules = await loadReplacements(scope);
  const replaced = new Set(rows.filter(({ status }) => status === 'replaced').map(({ id }) => id));
  const successorOf = (id: number, passed: number[]): number | undefined => {
    const [main] = rules
      .filter(({ older_id, newer_id }) => older_id === id && !passed.includes(newer_id))
      .sort((a, b) => b.records - a.records);
    const next = main?.newer_id;
    return next && replaced.has(next) ? successorOf(next, [...passed, id]) : next;
  };
  return rows.map(({ id, file_name }) => ({
    id,
    fileName: file_name,
    successor: replaced.has(id) ? successorOf(id, []) : undefined,
  }));
}

/** The data sets that are being read, or that wait for someone to confirm them. */
export function unfinishedDataSets({
  db,
  organisationId,
}: Scope): Promise<{ id: number; fileName: string }[]> {
  return db
    .selectFrom('data_sets')
    .select(['id', 'file_name as fileName'])
    .where('organisation_id', '=', organisationId)
    .where('status', 'in', ['processing', 'mapping', 'pending_confirmation'])
    .execute();
}

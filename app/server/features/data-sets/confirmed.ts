import type { Scope } from '../../platform/database';

export interface ConfirmedDataSet {
  id: number;
  fileName: string;
  uploadedBy: string;
  /** The key of its activity file in the blob store. */
  activityBlob: string;
}

/** The data sets whose records count. */
export async function confirmedDataSets({
  db,
  organisationId,
}: Scope): Promise<ConfirmedDataSet[]> {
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
          },
        ]
      : [],
  );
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

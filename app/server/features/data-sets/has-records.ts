import type { PlaceKind } from '../../../contract/catalogue';
import type { Scope } from '../../platform/database';
import type { Services } from '../../platform/services';
import { loadAliases } from '../catalogue';
import { sqlText } from './convert/staged-file';
import { lookUp } from './quality/activity-sql';

/** Whether any confirmed data set names this place, even one since withdrawn or replaced. */
export async function hasRecordsFor(
  { blobs, engine }: Services,
  scope: Scope,
  { id, kind }: { id: number; kind: PlaceKind },
): Promise<boolean> {
  const names = new Map([...(await loadAliases(scope, kind))].filter(([, owner]) => owner === id));
  const rows = await scope.db
    .selectFrom('data_sets')
    .select('activity_blob')
    .where('organisation_id', '=', scope.organisationId)
    .where('status', 'in', ['completed', 'replaced', 'withdrawn'])
    .execute();
  const paths = await Promise.all(
    rows.flatMap(({ activity_blob }) =>
      activity_blob ? blobs.localPath(scope, activity_blob) : [],
    ),
  );
  if (paths.length === 0) return false;
  const found = await engine.withConnection((connection) =>
    connection.runAndReadAll(
      `SELECT 1 FROM read_parquet([${paths.map(sqlText).join(', ')}], union_by_name = true)
       JOIN ${lookUp('place', 'place_id', names)} ON place_alias = ${kind} LIMIT 1`,
    ),
  );
  return found.currentRowCount > 0;
}

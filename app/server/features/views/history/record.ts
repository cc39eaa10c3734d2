import type { Generated } from 'kysely';
import { VERSIONS_KEPT } from '../../../../contract/view-versions';
import type { Scope } from '../../../platform/database';

declare module '../../../platform/database' {
  interface Tables {
    view_versions: {
      id: Generated<number>;
      organisation_id: number;
      view_id: number;
      revision: number;
      title: string;
      document: string;
      saved_by: number | null;
      saved_at: string;
    };
  }
}

/** Keeps a view as it stands now. Call it in the transaction that wrote the view. */
export async function recordVersion(
  { db, organisationId }: Scope,
  viewId: number,
  savedBy: number | null,
): Promise<void> {
  const { updated_at, ...saved } = await db
    .selectFrom('views')
    .select(['organisation_id', 'revision', 'title', 'document', 'updated_at'])
    .where((where) => where.and({ organisation_id: organisationId, id: viewId }))
    .executeTakeFirstOrThrow();
  await db
    .insertInto('view_versions')
    .values({ ...saved, view_id: viewId, saved_by: savedBy, saved_at: updated_at })
    .execute();
  await db
    .deleteFrom('view_versions')
    .where('view_id', '=', viewId)
    .where('revision', '<=', saved.revision - VERSIONS_KEPT)
    .execute();
}

import { sql } from 'kysely';
import { partOf, required, type Schema } from './schema';

export async function viewVersions({ db, ownedTable }: Schema): Promise<void> {
  await ownedTable('view_versions')
    .addColumn('view_id', 'integer', partOf('views'))
    .addColumn('revision', 'integer', required)
    .addColumn('title', 'text', required)
    .addColumn('document', 'text', required)
    .addColumn('saved_by', 'integer', (column) =>
      column.references('accounts.id').onDelete('set null'),
    )
    .addColumn('saved_at', 'text', required)
    .addUniqueConstraint('view_versions_once', ['view_id', 'revision'])
    .execute();
  await sql`
    insert into view_versions (organisation_id, view_id, revision, title, document, saved_at)
    select organisation_id, id, revision, title, document, updated_at from views
  `.execute(db);
}

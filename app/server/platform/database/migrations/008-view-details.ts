import { sql } from 'kysely';
import { partOf, startingAt, type Schema } from './schema';

export async function viewDetails({ db, ownedTable }: Schema): Promise<void> {
  const views = db.schema.alterTable('views');
  await views.addColumn('description', 'text').execute();
  for (const flag of ['is_supplier', 'pinned', 'is_default']) {
    await views.addColumn(flag, 'integer', startingAt(0)).execute();
  }
  await sql`update views set is_default = 1 where page is not null and revision = 1`.execute(db);
  await ownedTable('view_bookmarks')
    .addColumn('view_id', 'integer', partOf('views'))
    .addColumn('account_id', 'integer', partOf('accounts'))
    .addUniqueConstraint('view_bookmarks_once', ['account_id', 'view_id'])
    .execute();
}

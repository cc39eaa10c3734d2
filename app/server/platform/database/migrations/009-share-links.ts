import { partOf, required, type Schema } from './schema';

export async function shareLinks({ ownedTable, index }: Schema): Promise<void> {
  await ownedTable('share_links')
    .addColumn('view_id', 'integer', partOf('views'))
    .addColumn('account_id', 'integer', partOf('accounts'))
    .addColumn('token', 'text', (column) => column.notNull().unique())
    .addColumn('name', 'text', required)
    .addColumn('revision', 'integer', required)
    .addColumn('showing', 'text', required)
    .addColumn('created_at', 'text', required)
    .addColumn('expires_at', 'text', required)
    .addColumn('revoked_at', 'text')
    .execute();
  await index('share_links', ['view_id']);
}

import { partOf, required, type Schema } from './schema';

export async function auditorAccess({ ownedTable, index }: Schema): Promise<void> {
  await ownedTable('auditor_links')
    .addColumn('report_id', 'integer', partOf('reports'))
    .addColumn('account_id', 'integer', partOf('accounts'))
    .addColumn('name', 'text', required)
    .addColumn('token_hash', 'text', (column) => column.notNull().unique())
    .addColumn('expires_at', 'text', required)
    .addColumn('revoked_at', 'text')
    .execute();
  await index('auditor_links', ['report_id']);
}

import { required, startingAt, type Schema } from './schema';

export async function dataSets({ ownedTable, index }: Schema): Promise<void> {
  await ownedTable('data_sets')
    .addColumn('file_name', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('uploaded_by', 'integer', (column) => column.notNull().references('accounts.id'))
    .addColumn('uploaded_at', 'text', required)
    .addColumn('description', 'text', startingAt(''))
    .addColumn('revision', 'integer', startingAt(1))
    .addColumn('original_blob', 'text')
    .addColumn('sha256', 'text')
    .addColumn('activity_blob', 'text')
    .addColumn('rejected_blob', 'text')
    .addColumn('job_id', 'integer')
    .addColumn('error', 'text')
    .addColumn('reading', 'text')
    .addColumn('names', 'text')
    .addColumn('meanings', 'text', startingAt('[]'))
    .addColumn('records', 'integer')
    .addColumn('rejected', 'integer')
    .addColumn('date_from', 'text')
    .addColumn('date_to', 'text')
    .execute();
  await index('data_sets', ['organisation_id', 'status']);
}

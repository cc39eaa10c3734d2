import { partOf, required, startingAt, type Schema } from './schema';

export async function rawUploads({ ownedTable, index }: Schema): Promise<void> {
  await ownedTable('raw_uploads')
    .addColumn('name', 'text', required)
    .addColumn('state', 'text', required)
    .addColumn('uploaded_by', 'integer', (column) => column.notNull().references('accounts.id'))
    .addColumn('uploaded_at', 'text', required)
    .addColumn('description', 'text', startingAt(''))
    .addColumn('revision', 'integer', startingAt(1))
    .addColumn('job_id', 'integer')
    .addColumn('error', 'text')
    .addColumn('extracted', 'text')
    .addColumn('marks', 'text', startingAt('[]'))
    .addColumn('draft', 'text')
    .addColumn('changes', 'text', startingAt('[]'))
    .addColumn('data_set_id', 'integer', (column) => column.references('data_sets.id'))
    .execute();
  await index('raw_uploads', ['organisation_id', 'data_set_id']);
  await ownedTable('raw_files')
    .addColumn('raw_upload_id', 'integer', partOf('raw_uploads'))
    .addColumn('file_name', 'text', required)
    .addColumn('state', 'text', required)
    .addColumn('kind', 'text')
    .addColumn('original_blob', 'text')
    .addColumn('words_blob', 'text')
    .addColumn('pages', 'text', startingAt('[]'))
    .addColumn('job_id', 'integer')
    .addColumn('error', 'text')
    .execute();
  await index('raw_files', ['raw_upload_id']);
}

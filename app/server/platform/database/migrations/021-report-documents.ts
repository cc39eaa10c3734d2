import { partOf, required, type Schema } from './schema';

export async function reportDocuments({ ownedTable }: Schema): Promise<void> {
  await ownedTable('report_documents')
    .addColumn('report_id', 'integer', partOf('reports'))
    .addColumn('job_id', 'integer', required)
    .addColumn('asked_for', 'text', required)
    .addColumn('made_from', 'text')
    .addColumn('generated_at', 'text')
    .addColumn('files', 'text')
    .addUniqueConstraint('report_documents_once', ['report_id'])
    .execute();
}

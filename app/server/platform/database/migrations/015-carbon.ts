import { required, type Schema } from './schema';

export async function carbon({ ownedTable, index }: Schema): Promise<void> {
  await ownedTable('factor_sets')
    .addColumn('label', 'text', required)
    .addColumn('factors', 'text', required)
    .addColumn('file_name', 'text', required)
    .addColumn('created_at', 'text', required)
    .execute();
  await index('factor_sets', ['organisation_id']);
  await ownedTable('carbon_books')
    .addColumn('revision', 'integer', required)
    .addColumn('from_version', 'integer', required)
    .addColumn('book', 'text', required)
    .addUniqueConstraint('carbon_books_once', ['organisation_id', 'revision'])
    .execute();
}

import { required, type Schema } from './schema';

export async function derivedFiles({ ownedTable, index }: Schema): Promise<void> {
  await ownedTable('record_streams')
    .addColumn('number', 'integer', required)
    .addColumn('traits', 'text', required)
    .addUniqueConstraint('record_streams_number', ['organisation_id', 'number'])
    .execute();
  await ownedTable('derived_files')
    .addColumn('recipe', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('source', 'text')
    .addColumn('suppliers', 'text')
    .addColumn('used_at', 'text', required)
    .addColumn('retired_at', 'text')
    .addUniqueConstraint('derived_files_recipe', ['organisation_id', 'recipe'])
    .execute();
  await index('derived_files', ['organisation_id', 'source']);
}

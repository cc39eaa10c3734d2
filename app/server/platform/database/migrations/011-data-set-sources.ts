import { required, startingAt, type Schema } from './schema';

export async function dataSetSources({ db, ownedTable }: Schema): Promise<void> {
  const dataSets = db.schema.alterTable('data_sets');
  await dataSets.addColumn('source_type', 'text').execute();
  await dataSets.addColumn('document_type', 'text').execute();
  await dataSets.addColumn('corrections', 'text', startingAt('[]')).execute();
  await ownedTable('remembered_mappings')
    .addColumn('layout', 'text', required)
    .addColumn('mapping', 'text', required)
    .addColumn('data_set_id', 'integer', (column) => column.notNull().references('data_sets.id'))
    .addUniqueConstraint('remembered_mappings_once', ['organisation_id', 'layout'])
    .execute();
}

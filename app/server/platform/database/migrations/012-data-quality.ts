import { partOf, required, startingAt, type Schema } from './schema';

export async function dataQuality({ db, ownedTable, index }: Schema): Promise<void> {
  await db.schema.alterTable('data_sets').addColumn('replaces_id', 'integer').execute();
  await ownedTable('replacements')
    .addColumn('older_id', 'integer', partOf('data_sets'))
    .addColumn('newer_id', 'integer', partOf('data_sets'))
    .addColumn('positions', 'text', required)
    .addColumn('records', 'integer', required)
    .addColumn('from_version', 'integer', required)
    .addColumn('until_version', 'integer')
    .execute();
  await index('replacements', ['organisation_id']);
  await ownedTable('data_set_checks')
    .addColumn('data_set_id', 'integer', partOf('data_sets'))
    .addColumn('basis', 'text', required)
    .addColumn('findings', 'text', required)
    .addUniqueConstraint('data_set_checks_once', ['data_set_id'])
    .execute();
  await ownedTable('merges')
    .addColumn('kind', 'text', required)
    .addColumn('from_id', 'integer', required)
    .addColumn('into_id', 'integer', required)
    .addColumn('kept_id', 'integer', required)
    .addColumn('lent_code', 'text')
    .addUniqueConstraint('merges_once', ['organisation_id', 'kind', 'from_id'])
    .execute();
  await ownedTable('targets')
    .addColumn('indicator_id', 'integer', partOf('indicators'))
    .addColumn('location_id', 'integer', (column) => column.references('places.id'))
    .addColumn('year', 'integer', required)
    .addColumn('first_month', 'integer', required)
    .addColumn('value', 'text', required)
    .addColumn('unit', 'text')
    .addColumn('revision', 'integer', startingAt(1))
    .execute();
  await index('targets', ['organisation_id']);
}

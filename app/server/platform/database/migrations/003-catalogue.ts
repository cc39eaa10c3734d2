import { required, startingAt, type Schema } from './schema';

export async function catalogue({ ownedTable, index }: Schema): Promise<void> {
  await ownedTable('indicators')
    .addColumn('name', 'text', required)
    .addColumn('unit', 'text')
    .addColumn('aggregation', 'text', required)
    .addColumn('percent_scale', 'text', required)
    .addColumn('good_direction', 'text', required)
    .addColumn('code', 'text')
    .addColumn('numerator_id', 'integer', (column) => column.references('indicators.id'))
    .addColumn('denominator_id', 'integer', (column) => column.references('indicators.id'))
    .addColumn('revision', 'integer', startingAt(1))
    .execute();
  await index('indicators', ['organisation_id']);
  await ownedTable('places')
    .addColumn('kind', 'text', required)
    .addColumn('name', 'text', required)
    .execute();
  await index('places', ['organisation_id']);
  await ownedTable('aliases')
    .addColumn('kind', 'text', required)
    .addColumn('alias', 'text', required)
    .addColumn('target_id', 'integer', required)
    .addUniqueConstraint('aliases_once', ['organisation_id', 'kind', 'alias'])
    .execute();
  await ownedTable('attributes')
    .addColumn('key', 'text', required)
    .addColumn('name', 'text', required)
    .addUniqueConstraint('attributes_key', ['organisation_id', 'key'])
    .execute();
}

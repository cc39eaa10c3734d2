import { partOf, required, startingAt, type Schema } from './schema';

export async function hub({ ownedTable, index }: Schema): Promise<void> {
  await ownedTable('audience_places')
    .addColumn('subject', 'text', required)
    .addColumn('subject_id', 'integer', required)
    .addColumn('place_id', 'integer', partOf('places'))
    .execute();
  await index('audience_places', ['subject', 'subject_id']);

  await ownedTable('media')
    .addColumn('kind', 'text', required)
    .addColumn('meant_for', 'text')
    .addColumn('blob', 'text')
    .addColumn('content_type', 'text', startingAt(''))
    .addColumn('size', 'double precision', startingAt(0))
    .addColumn('discard_at', 'text')
    .execute();
  await index('media', ['discard_at']);

  await ownedTable('hub_usage')
    .addColumn('account_id', 'integer', partOf('accounts'))
    .addColumn('day', 'text', required)
    .addColumn('area', 'text', required)
    .addColumn('visits', 'integer', required)
    .addColumn('views', 'integer', required)
    .addColumn('last_at', 'text', required)
    .addColumn('company_id', 'integer')
    .addColumn('department_id', 'integer')
    .addColumn('location_id', 'integer')
    .addUniqueConstraint('hub_usage_once', ['organisation_id', 'account_id', 'day', 'area'])
    .execute();
}

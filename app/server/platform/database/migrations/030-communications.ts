import { partOf, required, startingAt, type Schema } from './schema';

export async function communications({ ownedTable, index }: Schema): Promise<void> {
  await ownedTable('communications')
    .addColumn('account_id', 'integer', partOf('accounts'))
    .addColumn('created_at', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('subject', 'text', required)
    .addColumn('text', 'text', required)
    .addColumn('rating', 'integer')
    .addColumn('status', 'text', startingAt('open'))
    .addColumn('response', 'text', startingAt(''))
    .addColumn('responded_at', 'text')
    .execute();
  await index('communications', ['organisation_id', 'kind', 'id']);
  await index('communications', ['account_id']);

  await ownedTable('onboarding_screens')
    .addColumn('position', 'integer', required)
    .addColumn('name', 'text', required)
    .addColumn('description', 'text', required)
    .addColumn('image_id', 'integer')
    .execute();
  await ownedTable('onboarded')
    .addColumn('account_id', 'integer', partOf('accounts'))
    .addColumn('finished_at', 'text', required)
    .addUniqueConstraint('onboarded_once', ['organisation_id', 'account_id'])
    .execute();
}

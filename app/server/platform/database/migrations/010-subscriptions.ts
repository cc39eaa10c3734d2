import { partOf, required, startingAt, type Schema } from './schema';

export async function subscriptions({ db, ownedTable, index }: Schema): Promise<void> {
  await db.schema.alterTable('outbox').addColumn('html', 'text').execute();
  await ownedTable('subscriptions')
    .addColumn('view_id', 'integer', (column) => column.references('views.id').onDelete('set null'))
    .addColumn('account_id', 'integer', partOf('accounts'))
    .addColumn('title', 'text', required)
    .addColumn('settings', 'text', required)
    .addColumn('basis', 'text')
    .addColumn('crossed', 'text', startingAt('[]'))
    .addColumn('paused', 'integer', startingAt(0))
    .addColumn('problem', 'text')
    .addColumn('next_day', 'text', required)
    .addColumn('next_at', 'text', required)
    .addColumn('last_sent_at', 'text')
    .addColumn('seen_organisation', 'integer', required)
    .addColumn('seen_data', 'integer')
    .addColumn('seen_view', 'integer')
    .addColumn('turn', 'integer', startingAt(0))
    .execute();
  await index('subscriptions', ['view_id']);
  await ownedTable('subscription_recipients')
    .addColumn('subscription_id', 'integer', partOf('subscriptions'))
    .addColumn('account_id', 'integer', partOf('accounts'))
    .addColumn('listed', 'integer', startingAt(1))
    .addColumn('stopped', 'integer', startingAt(0))
    .addUniqueConstraint('subscription_recipients_once', ['subscription_id', 'account_id'])
    .execute();
}

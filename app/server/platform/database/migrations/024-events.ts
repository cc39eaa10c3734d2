import { partOf, required, startingAt, type Schema } from './schema';

export async function events({ ownedTable, index }: Schema): Promise<void> {
  await ownedTable('events')
    .addColumn('name', 'text', required)
    .addColumn('description', 'text', startingAt(''))
    .addColumn('segment', 'text', startingAt('Default'))
    .addColumn('first_day', 'text', required)
    .addColumn('last_day', 'text', required)
    .addColumn('first_time', 'text')
    .addColumn('last_time', 'text')
    .addColumn('asks_everyone', 'integer', startingAt(0))
    .addColumn('deadline', 'text')
    .addColumn('indicators', 'text', startingAt('[]'))
    .addColumn('created_at', 'text', required)
    .addColumn('modified_at', 'text', required)
    .addColumn('revision', 'integer', startingAt(1))
    .execute();
  await index('events', ['organisation_id', 'first_day']);
  await ownedTable('data_requests')
    .addColumn('event_id', 'integer', partOf('events'))
    .addColumn('supplier_id', 'integer', partOf('suppliers'))
    .addColumn('state', 'text', startingAt('open'))
    .addColumn('extended_to', 'text')
    .addColumn('asked_at', 'text', required)
    .addColumn('submitted_at', 'text')
    .addColumn('told_on', 'text', startingAt(''))
    .addColumn('reminded_on', 'text')
    .addColumn('revision', 'integer', startingAt(1))
    .addUniqueConstraint('data_requests_once', ['event_id', 'supplier_id'])
    .execute();
  await index('data_requests', ['organisation_id', 'supplier_id']);
}

import { partOf, required, startingAt, type Schema } from './schema';

export async function content({ ownedTable, index }: Schema): Promise<void> {
  await ownedTable('content_items')
    .addColumn('kind', 'text', required)
    .addColumn('type', 'text', required)
    .addColumn('title', 'text', required)
    .addColumn('short_description', 'text', required)
    .addColumn('description', 'text')
    .addColumn('plain_text', 'text', required)
    .addColumn('tag_text', 'text', required)
    .addColumn('date', 'text', required)
    .addColumn('visibility', 'integer', required)
    .addColumn('grouping', 'text', required)
    .addColumn('image_id', 'integer')
    .addColumn('media_id', 'integer')
    .addColumn('is_sample', 'integer', startingAt(0))
    .addColumn('created_at', 'text', required)
    .addColumn('revision', 'integer', startingAt(1))
    .execute();
  await index('content_items', ['organisation_id', 'kind', 'date']);

  await ownedTable('content_links')
    .addColumn('item_id', 'integer', partOf('content_items'))
    .addColumn('container_id', 'integer', (id) =>
      id.references('content_items.id').onDelete('cascade'),
    )
    .addColumn('group_id', 'integer', (id) =>
      id.references('interest_groups.id').onDelete('cascade'),
    )
    .execute();
  await index('content_links', ['item_id']);
  await index('content_links', ['container_id']);

  await ownedTable('content_labels')
    .addColumn('item_id', 'integer', partOf('content_items'))
    .addColumn('facet', 'text', required)
    .addColumn('label', 'text', required)
    .addColumn('folded', 'text', required)
    .execute();
  await index('content_labels', ['item_id']);

  await ownedTable('content_views')
    .addColumn('item_id', 'integer', partOf('content_items'))
    .addColumn('account_id', 'integer', partOf('accounts'))
    .addColumn('day', 'text', required)
    .addUniqueConstraint('content_views_once', ['item_id', 'day', 'account_id'])
    .execute();
}

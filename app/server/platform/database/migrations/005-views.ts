import { partOf, required, startingAt, type Schema } from './schema';

export async function views({ ownedTable }: Schema): Promise<void> {
  await ownedTable('views')
    .addColumn('title', 'text', required)
    .addColumn('title_key', 'text')
    .addColumn('page', 'text')
    .addColumn('document', 'text', required)
    .addColumn('revision', 'integer', startingAt(1))
    .addColumn('updated_at', 'text', required)
    .addUniqueConstraint('views_title', ['organisation_id', 'title_key'])
    .addUniqueConstraint('views_page', ['organisation_id', 'page'])
    .execute();
  await ownedTable('view_groups')
    .addColumn('view_id', 'integer', partOf('views'))
    .addColumn('group_id', 'integer', (column) => column.notNull().references('user_groups.id'))
    .addUniqueConstraint('view_groups_once', ['view_id', 'group_id'])
    .execute();
}

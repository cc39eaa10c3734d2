import { partOf, required, startingAt, type Schema } from './schema';

export async function hub(schema: Schema): Promise<void> {
  await sharedParts(schema);
  await interestGroups(schema);
}

async function sharedParts({ ownedTable, index }: Schema): Promise<void> {
  await ownedTable('settings')
    .addColumn('name', 'text', required)
    .addColumn('value', 'text', required)
    .addColumn('revision', 'integer', required)
    .addUniqueConstraint('settings_once', ['organisation_id', 'name'])
    .execute();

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

async function interestGroups({ ownedTable, index }: Schema): Promise<void> {
  const byPerson: Schema['table'] = (name) =>
    ownedTable(name)
      .addColumn('account_id', 'integer', partOf('accounts'))
      .addColumn('created_at', 'text', required);
  const onPost: Schema['table'] = (name) =>
    byPerson(name).addColumn('post_id', 'integer', partOf('posts'));
  const oncePerPost: Schema['table'] = (name) =>
    onPost(name).addUniqueConstraint(`${name}_once`, ['post_id', 'account_id']);

  await ownedTable('interest_groups')
    .addColumn('title', 'text', required)
    .addColumn('description', 'text', required)
    .addColumn('pillar_id', 'integer', required)
    .addColumn('image_id', 'integer')
    .addColumn('revision', 'integer', startingAt(1))
    .execute();
  await byPerson('group_follows')
    .addColumn('group_id', 'integer', partOf('interest_groups'))
    .addUniqueConstraint('group_follows_once', ['group_id', 'account_id'])
    .execute();
  await index('group_follows', ['account_id']);
  await ownedTable('group_events')
    .addColumn('group_id', 'integer', partOf('interest_groups'))
    .addColumn('name', 'text', required)
    .addColumn('description', 'text', required)
    .addColumn('colour', 'text', required)
    .addColumn('starts', 'text', required)
    .addColumn('ends', 'text', required)
    .addColumn('revision', 'integer', startingAt(1))
    .execute();
  await index('group_events', ['group_id', 'starts']);

  await byPerson('posts')
    .addColumn('group_id', 'integer', partOf('interest_groups'))
    .addColumn('title', 'text', required)
    .addColumn('description', 'text', required)
    .addColumn('image_id', 'integer')
    .addColumn('is_idea', 'integer', required)
    .execute();
  await index('posts', ['group_id', 'id']);
  await oncePerPost('post_likes').execute();
  await index('post_likes', ['organisation_id', 'created_at']);
  await oncePerPost('post_views').execute();
  await onPost('post_comments').addColumn('text', 'text', required).execute();
  await index('post_comments', ['post_id']);
  await index('post_comments', ['organisation_id', 'created_at']);
  await oncePerPost('post_reports')
    .addColumn('reason', 'text', required)
    .addColumn('remarks', 'text', required)
    .addColumn('is_dismissed', 'integer', startingAt(0))
    .execute();
  await index('post_reports', ['organisation_id', 'is_dismissed']);
}

import { HUB_AREAS } from '../../../contract/usage';
import type { Scope } from '../../platform/database';
import { localDays, type Fact } from '../../platform/facts';
import { placesOfAll } from '../employees';
import type { UsageSource } from '../usage';
import { groupTitles } from './groups';

async function load(scope: Scope, timeZone: string): Promise<Fact[]> {
  const posts = scope.db
    .selectFrom('posts')
    .where('posts.organisation_id', '=', scope.organisationId);
  const reactions = (table: 'post_likes' | 'post_comments'): typeof written =>
    posts
      .innerJoin(scope.db.selectFrom(table).selectAll().as('reaction'), 'post_id', 'posts.id')
      .select(['group_id', 'reaction.account_id', 'reaction.created_at'])
      .execute();
  const written = posts.select(['group_id', 'account_id', 'created_at']).execute();
  const done = {
    posts: await written,
    likes: await reactions('post_likes'),
    comments: await reactions('post_comments'),
  };
  const [titles, places] = [await groupTitles(scope), await placesOfAll(scope)];
  const dayOf = localDays(timeZone);
  return Object.entries(done).flatMap(([measure, rows]) =>
    rows.map(({ group_id, account_id, created_at }) => ({
      date: dayOf(created_at),
      values: { [measure]: 1 },
      labels: { area: HUB_AREAS.groups, group: titles.get(group_id) },
      places: places.get(account_id),
    })),
  );
}

export const groupActivity: UsageSource = {
  measures: {
    posts: { title: 'Posts', aggregation: 'sum', goodDirection: 'up' },
    comments: { title: 'Comments', aggregation: 'sum', goodDirection: 'up' },
    likes: { title: 'Likes', aggregation: 'sum', goodDirection: 'up' },
  },
  dimensions: { group: 'Interest group' },
  load,
};

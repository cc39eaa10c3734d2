import { sql, type RawBuilder } from 'kysely';
import { urlOf } from '../../../contract/client';
import {
  groupMessages,
  groupsApi,
  TRENDING,
  type GroupQuery,
  type InterestGroup,
} from '../../../contract/interest-groups';
import { timestamp } from '../../platform/database';
import { pageOf } from '../../platform/database/paging';
import { Refusal } from '../../platform/errors';
import { loadPillars } from '../pillars';
import { moderates, visibleGroups, type Member } from './store';

const OF_GROUP = sql`group_id = interest_groups.id`;
const POSTS = sql`select posts.id from posts where ${OF_GROUP}`;

const counted = (rows: RawBuilder<unknown>): RawBuilder<number> =>
  sql`(select count(*) from ${rows})`;

function trending(since: string): RawBuilder<number> {
  const recent = (table: string): RawBuilder<unknown> =>
    sql`select post_id from ${sql.table(table)}
      where organisation_id = interest_groups.organisation_id and created_at >= ${since}`;
  return counted(sql`posts where ${OF_GROUP} and posts.id in (
    select post_id from (${recent('post_likes')} union all ${recent('post_comments')}) as reactions
    group by post_id having count(*) >= ${TRENDING.reactions})`);
}

export async function listGroups(
  member: Member,
  query: GroupQuery & { id?: number },
): Promise<{ data: InterestGroup[]; total: number }> {
  const { groups } = await visibleGroups(member, query.followed);
  const reported = sql`posts where ${OF_GROUP} and posts.id in (
    select post_id from post_reports
    where organisation_id = ${member.organisationId} and is_dismissed = 0)`;
  const selection = groups
    .$if(query.id !== undefined, (all) => all.where('id', '=', query.id ?? 0))
    .selectAll()
    .select([
      sql`lower(title)`.as('title_key'),
      counted(sql`group_follows where ${OF_GROUP}`).as('followers'),
      counted(sql`group_follows where ${OF_GROUP} and account_id = ${member.accountId}`).as('own'),
      counted(sql`posts where ${OF_GROUP}`).as('posts'),
      counted(sql`posts where ${OF_GROUP} and is_idea = 1`).as('ideas'),
      counted(sql`post_likes where post_id in (${POSTS})`).as('likes'),
      trending(timestamp(-TRENDING.days * 24 * 3600_000)).as('trending'),
      (moderates(member) ? counted(reported) : sql<number>`0`).as('reported'),
    ]);
  const { rows, total } = await pageOf(
    selection,
    { ...query, sort: query.sort ?? 'title' },
    {
      search: ['title', 'description'],
      sorts: {
        title: 'title_key',
        followers: 'followers',
        posts: 'posts',
        reportedPosts: 'reported',
      },
      fallback: ['id', 'asc'],
    },
  );
  const pillars = (await loadPillars(member)).data;
  const data = rows.map(({ id, title, description, revision, ...row }) => {
    const pillar = pillars[row.pillar_id - 1];
    const cover = `${urlOf(groupsApi.cover, { params: { id } })}?v=${row.image_id}`;
    return {
      ...{ id, title, description, revision },
      coverImage: row.image_id ? cover : null,
      clientPillarId: row.pillar_id,
      pillar: pillar?.name ?? '',
      isHidden: !pillar?.isEnabledForTenant,
      followers: Number(row.followers),
      posts: Number(row.posts),
      likes: Number(row.likes),
      trendingPosts: Number(row.trending),
      ideasGenerated: Number(row.ideas),
      reportedPosts: Number(row.reported),
      isFollowed: Number(row.own) > 0,
    };
  });
  return { data, total };
}

export async function describeGroup(member: Member, id: number): Promise<InterestGroup> {
  const [group] = (await listGroups(member, { id })).data;
  if (!group) throw new Refusal(groupMessages.notFound, 404);
  return group;
}

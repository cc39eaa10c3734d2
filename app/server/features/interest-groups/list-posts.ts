import { sql, type Expression, type RawBuilder, type SqlBool } from 'kysely';
import { urlOf } from '../../../contract/client';
import type { ListQuery } from '../../../contract/lists';
import { postMessages, postsApi, type Post, type PostComment } from '../../../contract/posts';
import { pageOf } from '../../platform/database/paging';
import { Refusal } from '../../platform/errors';
import { authorsOf } from '../employees';
import { groupTitles } from './groups';
import { loadGroup, loadPost, visibleGroups, type Member } from './store';

type Listed<Item> = Promise<{ data: Item[]; total: number }>;

function reactions(table: string, accountId?: number): RawBuilder<number> {
  const own = accountId ? sql`and account_id = ${accountId}` : sql``;
  return sql`(select count(*) from ${sql.table(table)} where post_id = posts.id ${own})`;
}

async function findPosts(
  member: Member,
  query: ListQuery,
  only: Expression<SqlBool>,
): Listed<Post> {
  const { db, accountId } = member;
  const selection = db
    .selectFrom('posts')
    .where(only)
    .selectAll()
    .select([
      reactions('post_likes').as('likes'),
      reactions('post_comments').as('comments'),
      reactions('post_views').as('views'),
      reactions('post_likes', accountId).as('own_likes'),
      reactions('post_reports', accountId).as('own_reports'),
    ]);
  const { rows, total } = await pageOf(selection, query, {
    search: ['title', 'description'],
    sorts: {
      datePublished: 'id',
      title: 'title',
      likes: 'likes',
      comments: 'comments',
      views: 'views',
    },
    fallback: ['id', 'desc'],
  });
  const [authorOf, titles] = [await authorsOf(member, rows), await groupTitles(member)];
  const data = rows.map(({ id, title, description, image_id, ...row }) => ({
    id,
    groupId: row.group_id,
    group: titles.get(row.group_id) ?? '',
    owner: authorOf(row),
    datePublished: row.created_at,
    content: {
      title,
      description,
      coverImage: image_id ? urlOf(postsApi.cover, { params: { id } }) : null,
    },
    isIdea: row.is_idea === 1,
    likes: Number(row.likes),
    comments: Number(row.comments),
    views: Number(row.views),
    isLiked: Number(row.own_likes) > 0,
    isOwn: row.account_id === accountId,
    isReported: Number(row.own_reports) > 0,
  }));
  return { data, total };
}

export async function postsOfGroup(
  member: Member,
  groupId: number,
  query: ListQuery,
  only: Expression<SqlBool> = sql`1 = 1`,
): Listed<Post> {
  await loadGroup(member, groupId);
  return findPosts(member, query, sql`group_id = ${groupId} and ${only}`);
}

export async function followedPosts(member: Member, query: ListQuery): Listed<Post> {
  const { groups } = await visibleGroups(member, true);
  return findPosts(member, query, sql`group_id in ${groups.select('interest_groups.id')}`);
}

export async function describePost(member: Member, id: number): Promise<Post> {
  await loadPost(member, id);
  const [post] = (await findPosts(member, {}, sql`posts.id = ${id}`)).data;
  if (!post) throw new Refusal(postMessages.notFound, 404);
  return post;
}

export async function listComments(
  member: Member,
  postId: number,
  query: ListQuery,
): Listed<PostComment> {
  await loadPost(member, postId);
  const { rows, total } = await pageOf(
    member.db.selectFrom('post_comments').selectAll().where('post_id', '=', postId),
    query,
    { search: ['text'], sorts: {}, fallback: ['id', 'desc'] },
  );
  const authorOf = await authorsOf(member, rows);
  const data = rows.map((row) => ({
    id: row.id,
    owner: authorOf(row),
    date: row.created_at,
    text: row.text,
    isOwn: row.account_id === member.accountId,
  }));
  return { data, total };
}

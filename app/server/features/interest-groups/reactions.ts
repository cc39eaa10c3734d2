import { postMessages as messages } from '../../../contract/posts';
import { audit } from '../../platform/audit';
import { inTransaction } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import { raiseFactVersion } from '../../platform/facts';
import { notify } from '../notifications';
import { byPerson, loadPost, moderates, type Member } from './store';

async function markOnce(
  member: Member,
  table: 'post_likes' | 'post_views',
  id: number,
): Promise<void> {
  await member.db
    .insertInto(table)
    .values({ ...byPerson(member), post_id: id })
    .onConflict((same) => same.doNothing())
    .execute();
}

export async function viewPost(member: Member, id: number): Promise<void> {
  await loadPost(member, id);
  await markOnce(member, 'post_views', id);
}

export function likePost(outer: Member, id: number, liked: boolean): Promise<void> {
  return inTransaction(outer, async (member) => {
    await raiseFactVersion(member, 'usage');
    // Whoever likes a post has seen it.
    await viewPost(member, id);
    if (liked) return markOnce(member, 'post_likes', id);
    await member.db
      .deleteFrom('post_likes')
      .where((where) => where.and({ post_id: id, account_id: member.accountId }))
      .execute();
  });
}

export function addComment(outer: Member, postId: number, text: string): Promise<number> {
  return inTransaction(outer, async (member) => {
    await raiseFactVersion(member, 'usage');
    const { account_id, title } = await loadPost(member, postId);
    const { id } = await member.db
      .insertInto('post_comments')
      .values({ ...byPerson(member), post_id: postId, text })
      .returning('id')
      .executeTakeFirstOrThrow();
    if (account_id !== member.accountId) {
      const link = `/hub/groups/posts/${postId}`;
      await notify(member, [account_id], { title: messages.commented(title), link });
    }
    return id;
  });
}

export function deleteComment(outer: Member, id: number): Promise<void> {
  return inTransaction(outer, async (member) => {
    await raiseFactVersion(member, 'usage');
    const comment = await member.db
      .deleteFrom('post_comments')
      .where((where) => where.and({ organisation_id: member.organisationId, id }))
      .returning(['account_id', 'post_id'])
      .executeTakeFirst();
    if (!comment) throw new Refusal(messages.noComment, 404);
    if (comment.account_id === member.accountId) return;
    if (!moderates(member)) throw new Refusal(messages.notYours, 403);
    const { group_id } = await loadPost(member, comment.post_id);
    await audit(member, { action: 'removeComment', subject: 'interestGroup', subjectId: group_id });
  });
}

import { postMessages as messages, type PostFields } from '../../../contract/posts';
import { audit } from '../../platform/audit';
import { inTransaction, type Scope } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import { raiseFactVersion } from '../../platform/facts';
import { swapMedia } from '../media';
import { notify } from '../notifications';
import { byPerson, loadGroup, loadPost, moderates, type Member, type StoredPost } from './store';

export function createPost(
  outer: Member,
  groupId: number,
  {
    title,
    description,
    isIdea,
    imageId,
  }: Omit<PostFields, 'coverImage'> & { imageId?: number | null },
): Promise<number> {
  return inTransaction(outer, async (member) => {
    await raiseFactVersion(member, 'usage');
    await loadGroup(member, groupId);
    const { id } = await member.db
      .insertInto('posts')
      .values({
        ...byPerson(member),
        group_id: groupId,
        title,
        description,
        is_idea: Number(isIdea),
        image_id: await swapMedia(member, null, imageId),
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    return id;
  });
}

/** Deletes the posts that match, with their images, likes, comments and reports. */
export async function deletePosts(
  scope: Scope,
  match: Partial<Pick<StoredPost, 'id' | 'group_id' | 'account_id'>>,
): Promise<void> {
  await raiseFactVersion(scope, 'usage');
  const deleted = await scope.db
    .deleteFrom('posts')
    .where((where) => where.and({ ...match, organisation_id: scope.organisationId }))
    .returning('image_id')
    .execute();
  for (const { image_id } of deleted) await swapMedia(scope, image_id, null);
}

export function deletePost(outer: Member, id: number): Promise<void> {
  return inTransaction(outer, async (member) => {
    const { account_id, group_id, title } = await loadPost(member, id);
    if (account_id !== member.accountId) {
      if (!moderates(member)) throw new Refusal(messages.notYours, 403);
      await notify(member, [account_id], { title: messages.removed(title) });
      await audit(member, { action: 'removePost', subject: 'interestGroup', subjectId: group_id });
    }
    await deletePosts(member, { id });
  });
}

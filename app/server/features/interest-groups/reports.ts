import { sql, type SelectQueryBuilder } from 'kysely';
import { MANAGES_GROUPS } from '../../../contract/interest-groups';
import type { ListQuery } from '../../../contract/lists';
import {
  postMessages as messages,
  type Remark,
  type ReportedPost,
  type ReportFields,
} from '../../../contract/posts';
import { audit } from '../../platform/audit';
import { inTransaction, type Tables } from '../../platform/database';
import { pageOf } from '../../platform/database/paging';
import { Refusal } from '../../platform/errors';
import { loadSetting, type Setting } from '../../platform/settings';
import { holdersOf } from '../accounts';
import { authorsOf } from '../employees';
import { notify } from '../notifications';
import { postsOfGroup } from './list-posts';
import { byPerson, loadGroup, loadPost, type Member } from './store';

export const REASONS: Setting<string[]> = {
  name: 'reportingReasons',
  title: 'Reporting reasons',
  standard: [
    'Bullying or harassment',
    'Confidential information',
    'Spam or advertising',
    'Off topic',
    'Something else',
  ],
};

function waiting({
  db,
  organisationId,
}: Member): SelectQueryBuilder<Tables, 'post_reports', object> {
  return db
    .selectFrom('post_reports')
    .where((where) => where.and({ organisation_id: organisationId, is_dismissed: 0 }));
}

export function reportPost(
  outer: Member,
  id: number,
  { reason, remarks }: ReportFields,
): Promise<void> {
  return inTransaction(outer, async (member) => {
    const group = await loadGroup(member, (await loadPost(member, id)).group_id);
    const reasons = (await loadSetting(member, REASONS)).value;
    if (!reasons.includes(reason)) throw new Refusal(messages.chooseReason);
    const earlier = await waiting(member).select('id').where('post_id', '=', id).executeTakeFirst();
    const added = await member.db
      .insertInto('post_reports')
      .values({ ...byPerson(member), post_id: id, reason, remarks })
      .onConflict((same) => same.doNothing())
      .returning('id')
      .executeTakeFirst();
    if (!added) throw new Refusal(messages.alreadyReported, 409);
    if (earlier) return;
    await notify(member, await holdersOf(member, MANAGES_GROUPS), {
      title: messages.reported(group.title),
      body: reason,
      link: `/management/interest-groups/${group.id}?tab=reported`,
    });
  });
}

export async function reportedPosts(
  member: Member,
  groupId: number,
  query: ListQuery,
): Promise<{ data: ReportedPost[]; total: number }> {
  const isReported = sql<boolean>`posts.id in ${waiting(member).select('post_id')}`;
  const { data, total } = await postsOfGroup(member, groupId, query, isReported);
  const reports = await waiting(member)
    .select(['post_id', 'reason'])
    .where('post_id', 'in', [0, ...data.map(({ id }) => id)])
    .orderBy('id', 'desc')
    .execute();
  const withReason = data.map((post) => {
    const own = reports.filter(({ post_id }) => post_id === post.id);
    return { ...post, reason: own[0]?.reason ?? '', reports: own.length };
  });
  return { data: withReason, total };
}

export async function listRemarks(
  member: Member,
  postId: number,
  query: ListQuery,
): Promise<{ data: Remark[]; total: number }> {
  await loadPost(member, postId);
  const { rows, total } = await pageOf(
    waiting(member).selectAll().where('post_id', '=', postId),
    query,
    { search: ['reason', 'remarks'], sorts: {}, fallback: ['id', 'desc'] },
  );
  const authorOf = await authorsOf(member, rows);
  const data = rows.map((row) => {
    const { id, reason, remarks, created_at: date } = row;
    return { id, raisedBy: authorOf(row).name, date, reason, remarks };
  });
  return { data, total };
}

export function dismissReports(outer: Member, postId: number): Promise<void> {
  return inTransaction(outer, async (member) => {
    const { group_id } = await loadPost(member, postId);
    const { numUpdatedRows } = await member.db
      .updateTable('post_reports')
      .set({ is_dismissed: 1 })
      .where((where) => where.and({ post_id: postId, is_dismissed: 0 }))
      .executeTakeFirst();
    if (numUpdatedRows === 0n) throw new Refusal(messages.notReported, 409);
    await audit(member, {
      action: 'dismissReports',
      subject: 'interestGroup',
      subjectId: group_id,
    });
  });
}

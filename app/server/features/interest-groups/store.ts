import type { Generated, Selectable, SelectQueryBuilder } from 'kysely';
import { groupMessages, MANAGES_GROUPS } from '../../../contract/interest-groups';
import { can } from '../../../contract/permissions';
import { postMessages } from '../../../contract/posts';
import type { Actor } from '../../platform/actor';
import type { Tables } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import { loadPillars } from '../pillars';

interface Owned {
  id: Generated<number>;
  organisation_id: number;
}

interface ByPerson extends Owned {
  account_id: number;
  created_at: string;
}

interface OnPost extends ByPerson {
  post_id: number;
}

declare module '../../platform/database' {
  interface Tables {
    interest_groups: Owned & {
      title: string;
      description: string;
      pillar_id: number;
      image_id: number | null;
      revision: Generated<number>;
    };
    group_follows: ByPerson & { group_id: number };
    group_events: Owned & {
      group_id: number;
      name: string;
      description: string;
      colour: string;
      starts: string;
      ends: string;
      revision: Generated<number>;
    };
    posts: ByPerson & {
      group_id: number;
      title: string;
      description: string;
      image_id: number | null;
      is_idea: number;
    };
    post_likes: OnPost;
    post_views: OnPost;
    post_comments: OnPost & { text: string };
    post_reports: OnPost & { reason: string; remarks: string; is_dismissed: Generated<number> };
  }
}

/** Someone who does a thing now, or for the sample, at the given time. */
export type Member = Pick<Actor, 'db' | 'organisationId' | 'accountId' | 'roles'> & { at?: string };

export type StoredGroup = Selectable<Tables['interest_groups']>;
export type StoredPost = Selectable<Tables['posts']>;
type Groups = SelectQueryBuilder<Tables, 'interest_groups', object>;

export const moderates = ({ roles }: Member): boolean => can(roles, MANAGES_GROUPS);

export function byPerson({ organisationId, accountId, at }: Member): Omit<ByPerson, 'id'> {
  const created_at = at ?? new Date().toISOString();
  return { organisation_id: organisationId, account_id: accountId, created_at };
}

/** The groups that someone may see. It is wrapped, since awaiting a query would throw. */
export async function visibleGroups(member: Member, followed = false): Promise<{ groups: Groups }> {
  const { db, organisationId, accountId } = member;
  const pillars = (await loadPillars(member)).data.filter(
    ({ isEnabledForTenant }) => isEnabledForTenant || moderates(member),
  );
  const follows = db
    .selectFrom('group_follows')
    .select('group_id')
    .where('account_id', '=', accountId);
  const groups = db
    .selectFrom('interest_groups')
    .where('interest_groups.organisation_id', '=', organisationId)
    .where('pillar_id', 'in', [0, ...pillars.map(({ id }) => id)]);
  return { groups: followed ? groups.where('interest_groups.id', 'in', follows) : groups };
}

export async function loadGroup(member: Member, id: number): Promise<StoredGroup> {
  const { groups } = await visibleGroups(member);
  const group = await groups.selectAll().where('id', '=', id).executeTakeFirst();
  if (!group) throw new Refusal(groupMessages.notFound, 404);
  return group;
}

export async function loadPost(member: Member, id: number): Promise<StoredPost> {
  const { groups } = await visibleGroups(member);
  const post = await member.db
    .selectFrom('posts')
    .selectAll()
    .where('id', '=', id)
    .where('group_id', 'in', groups.select('interest_groups.id'))
    .executeTakeFirst();
  if (!post) throw new Refusal(postMessages.notFound, 404);
  return post;
}

import { sql } from 'kysely';
import { PLACE_KINDS } from '../../../contract/catalogue';
import { can } from '../../../contract/permissions';
import {
  subscriptionMessages as messages,
  type Person,
  type Subscription,
} from '../../../contract/subscriptions';
import type { View } from '../../../contract/views';
import type { Actor } from '../../platform/actor';
import type { Scope } from '../../platform/database';
import { pageOf } from '../../platform/database/paging';
import { Refusal } from '../../platform/errors';
import { loadActor } from '../accounts';
import { getOpenView, insist } from '../views';

// A mail is worked out once, with its owner's rights. It goes only to people who could see every
// row of it for themselves, which is checked when they are added and again at every send.

const OFFERED = 8;
const MOST_TRIED = 300;

export type Recipient = Subscription['recipients'][number];

function toPerson(
  row: Record<'email' | 'first_name' | 'last_name', string> & { id: number },
): Person {
  const { id, email } = row;
  return { id, email, name: `${row.first_name} ${row.last_name}`.trim() || email };
}

export async function personOf({ db }: Scope, id: number): Promise<Person> {
  const account = db.selectFrom('accounts').selectAll().where('id', '=', id);
  return toPerson(await account.executeTakeFirstOrThrow());
}

/** The view, if this member is active and may open it. */
export async function viewFor(actor: Actor | undefined, id: number): Promise<View | undefined> {
  try {
    return actor && (await getOpenView(actor, id));
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

export function seesAllOf({ restrictions }: Actor, owner: Actor): boolean {
  return PLACE_KINDS.every((kind) => {
    const allowed = restrictions[kind];
    return !allowed || owner.restrictions[kind]?.every((id) => allowed.includes(id));
  });
}

async function mayReceive(owner: Actor, viewId: number, accountId: number): Promise<boolean> {
  const reader = await loadActor(owner, accountId);
  return Boolean(reader && seesAllOf(reader, owner) && (await viewFor(reader, viewId)));
}

/** Everyone on a subscription's list, and whether they have stopped it. */
export async function listedFor(scope: Scope, id: number): Promise<Recipient[]> {
  const rows = await scope.db
    .selectFrom('subscription_recipients')
    .innerJoin('accounts', 'accounts.id', 'account_id')
    .select(['accounts.id', 'email', 'first_name', 'last_name', 'stopped'])
    .where((where) => where.and({ subscription_id: id, listed: 1 }))
    .orderBy('subscription_recipients.id')
    .execute();
  return rows.map((row) => ({ ...toPerson(row), state: row.stopped ? 'stopped' : 'receiving' }));
}

/** The same, with their rights as they stand now. */
export async function recipientsOf(owner: Actor, viewId: number, id: number): Promise<Recipient[]> {
  const listed = await listedFor(owner, id);
  for (const person of listed) {
    if (person.state === 'stopped' || (await mayReceive(owner, viewId, person.id))) continue;
    person.state = 'refused';
  }
  return listed;
}

/** A partner may open some views, but is no colleague and is not told who works here. */
function mayAddColleagues({ roles }: Actor, { page }: View): boolean {
  return page !== null || can(roles, 'insights_reports_read');
}

/** Those who are listed already may stay, since nothing is sent to them while they are refused. */
export async function setRecipients(
  owner: Actor,
  view: View,
  id: number,
  accountIds: number[],
): Promise<void> {
  const { db, organisationId } = owner;
  const listed = (await listedFor(owner, id)).map((person) => person.id);
  for (const accountId of accountIds) {
    if (accountId === owner.accountId || listed.includes(accountId)) continue;
    if (!mayAddColleagues(owner, view)) insist(owner, 'insights_reports_read');
    if (!(await loadActor(owner, accountId))) throw new Refusal(messages.noColleague);
    if (await mayReceive(owner, view.viewId, accountId)) continue;
    throw new Refusal(messages.refused((await personOf(owner, accountId)).name));
  }
  const ofThis = db.updateTable('subscription_recipients').where('subscription_id', '=', id);
  await ofThis.set({ listed: 0 }).execute();
  const rows = [...new Set(accountIds)].map((account_id) => ({
    organisation_id: organisationId,
    subscription_id: id,
    account_id,
  }));
  await db
    .insertInto('subscription_recipients')
    .values(rows)
    .onConflict((row) => row.columns(['subscription_id', 'account_id']).doUpdateSet({ listed: 1 }))
    .execute();
}

export async function findColleagues(
  actor: Actor,
  viewId: number,
  search: string | undefined,
): Promise<Person[]> {
  if (!mayAddColleagues(actor, await getOpenView(actor, viewId))) return [];
  const members = actor.db
    .selectFrom('members')
    .innerJoin('accounts', 'accounts.id', 'account_id')
    .select(['accounts.id', 'email', 'first_name', 'last_name'])
    .select(sql<string>`first_name || ' ' || last_name`.as('name'))
    .where((where) => where.and({ organisation_id: actor.organisationId, status: 'active' }));
  const { rows } = await pageOf(
    actor.db.selectFrom(members.as('people')).selectAll(),
    { search, sort: 'name', pageSize: MOST_TRIED },
    { search: ['name', 'email'], sorts: { name: 'name' }, fallback: ['id', 'asc'] },
  );
  const found: Person[] = [];
  for (const row of rows) {
    if (found.length === OFFERED) break;
    if (await mayReceive(actor, viewId, row.id)) found.push(toPerson(row));
  }
  return found;
}

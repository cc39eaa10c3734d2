import type { ListQuery } from '../../../contract/lists';
import { can } from '../../../contract/permissions';
import { reportLink, reportMessages as messages, type Person } from '../../../contract/reports';
import { reviewNotices } from '../../../contract/report-review';
import { isRestricted, type Actor } from '../../platform/actor';
import { inBatches, type Scope } from '../../platform/database';
import { pageIn } from '../../platform/database/paging';
import { Refusal } from '../../platform/errors';
import { holdersOf, loadAccount, loadActor, nameOf } from '../accounts';
import type { Notice } from '../notifications';
import type { Report } from './store';

export async function personOf({ db }: Scope, id: number): Promise<Person> {
  const account = await loadAccount(db, id);
  return { id, name: nameOf(account), username: account.email };
}

export async function canReview(scope: Scope, accountId: number): Promise<boolean> {
  const reviewer = await loadActor(scope, accountId);
  return Boolean(
    reviewer && can(reviewer.roles, 'integrated_reports_review') && !isRestricted(reviewer),
  );
}

export async function checkReviewers(scope: Scope, creator: number, ids: number[]): Promise<void> {
  if (ids.includes(creator)) throw new Refusal(messages.ownReviewer);
  for (const id of ids) {
    if (await canReview(scope, id)) continue;
    // An id from outside the organisation must not give its account's name away.
    const isColleague = await loadActor(scope, id);
    const name = isColleague ? (await personOf(scope, id)).name : messages.chosenApprover;
    throw new Refusal(messages.cannotReview(name));
  }
}

export async function listReviewers(
  scope: Scope,
  query: ListQuery,
): Promise<{ data: Person[]; total: number }> {
  const restricted = scope.db
    .selectFrom('restrictions')
    .select('account_id')
    .where('organisation_id', '=', scope.organisationId);
  const people: Person[] = [];
  for (const ids of inBatches(await holdersOf(scope, 'integrated_reports_review'))) {
    const rows = await scope.db
      .selectFrom('accounts')
      .select(['id', 'first_name', 'last_name', 'email'])
      .where('id', 'in', ids)
      .where('id', 'not in', restricted)
      .execute();
    people.push(...rows.map((row) => ({ id: row.id, name: nameOf(row), username: row.email })));
  }
  people.sort((a, b) => a.name.localeCompare(b.name));
  const textOf = ({ name, username }: Person): string => `${name} ${username}`;
  const { items, total } = pageIn(people, { pageSize: 500, ...query }, textOf);
  return { data: items, total };
}

/** Its link opens whichever of the report's screens its reader may use. */
export async function noticeOf(
  actor: Actor,
  report: Report,
  kind: keyof typeof reviewNotices,
  { body, about = actor.accountId }: { body?: string; about?: number } = {},
): Promise<Notice> {
  const mode = report.status === 'pending_approval' ? 'review' : 'edit';
  return {
    title: reviewNotices[kind]((await personOf(actor, about)).name, report.name),
    body,
    link: reportLink(mode, { id: report.id, frameworkId: report.framework_id }),
  };
}

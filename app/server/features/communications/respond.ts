import {
  communicationMessages as messages,
  REQUEST_STEPS,
  type CommunicationKind,
  type RequestAction,
} from '../../../contract/communications';
import { httpMessages } from '../../../contract/endpoint';
import { audit } from '../../platform/audit';
import { inTransaction, timestamp, type Scope } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import { notifyAndMail } from '../notifications';
import type { Stored } from './store';

const LINK = '/hub/ask';

async function loadAll(scope: Scope, ids: number[], kinds: CommunicationKind[]): Promise<Stored[]> {
  const rows = await scope.db
    .selectFrom('communications')
    .selectAll()
    .where('organisation_id', '=', scope.organisationId)
    .where('kind', 'in', kinds)
    .where('id', 'in', ids)
    .orderBy('id')
    .execute();
  if (rows.length !== new Set(ids).size) throw new Refusal(messages.notFound, 404);
  return rows;
}

async function change(
  scope: Scope,
  { id, kind, status, response }: Stored,
  action: string,
  next: Pick<Stored, 'status' | 'response'>,
): Promise<void> {
  const { numUpdatedRows } = await scope.db
    .updateTable('communications')
    .set({ ...next, responded_at: timestamp() })
    .where((where) => where.and({ id, status, response }))
    .executeTakeFirst();
  if (numUpdatedRows === 0n) throw new Refusal(httpMessages.stale, 409);
  await audit(scope, { action, subject: kind, subjectId: id });
}

export function actOnRequests(
  outer: Scope,
  origin: string,
  { action, ids, response = '' }: { action: RequestAction; ids: number[]; response?: string },
): Promise<void> {
  const { from, to } = REQUEST_STEPS[action];
  return inTransaction(outer, async (scope) => {
    for (const request of await loadAll(scope, ids, ['request'])) {
      const { id, status, account_id, text } = request;
      if (!from.includes(status)) throw new Refusal(messages.cannot(action, id, status), 409);
      await change(scope, request, action, { status: to, response });
      const body = [`"${text}"`, response].filter(Boolean).join('\n\n');
      await notifyAndMail(scope, origin, [account_id], {
        title: messages.requestIs(to),
        body,
        link: LINK,
      });
    }
  });
}

export function answer(
  outer: Scope,
  origin: string,
  { ids, response, replaces }: { ids: number[]; response: string; replaces?: string },
): Promise<void> {
  return inTransaction(outer, async (scope) => {
    for (const asked of await loadAll(scope, ids, ['question', 'feedback'])) {
      if (asked.response === response) continue;
      if (asked.response !== (replaces ?? asked.response)) {
        throw new Refusal(messages.answeredMeanwhile(asked.subject), 409);
      }
      await change(scope, asked, 'answer', { status: 'answered', response });
      const notice = { title: messages.answered(asked.subject), body: response, link: LINK };
      await notifyAndMail(scope, origin, [asked.account_id], notice);
    }
  });
}

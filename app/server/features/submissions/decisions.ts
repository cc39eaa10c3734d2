import { httpMessages } from '../../../contract/endpoint';
import { DAYS_TO_CORRECT, submissionMessages as messages } from '../../../contract/submissions';
import type { Actor } from '../../platform/actor';
import { inTransaction } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import { raiseFactVersion } from '../../platform/facts';
import type { Services } from '../../platform/services';
import { dayOf, isoOf } from '../accounting';
import { calendarOf } from '../accounts';
import { importAtOnce, retractDataSet } from '../data-sets';
import { deadlineOf } from '../events';
import { tellSupplier } from './notices';
import { fileOf } from './records';
import { loadAsked, lockRequest, moveRequest, type Asked } from './requests';
import { loadRounds, toRound, type StoredRound } from './rounds';

/** A request as the manager read it. */
interface Seen {
  id: number;
  revision: number;
  /** Tells the supplier nothing, for sample data. */
  isQuiet?: boolean;
}

async function loadSeen(
  actor: Actor,
  { id, revision }: Seen,
  state: 'submitted' | 'accepted',
): Promise<[Asked, StoredRound]> {
  if (actor.db.isTransaction) await lockRequest(actor, id);
  const asked = await loadAsked(actor, id);
  const [round] = await loadRounds(actor, id);
  if (!round || asked.state !== state)
    throw new Refusal(state === 'submitted' ? messages.notSubmitted : messages.notAccepted, 409);
  if (asked.revision !== revision) throw new Refusal(httpMessages.stale, 409);
  return [asked, round];
}

async function decide(
  services: Services,
  actor: Actor,
  { isQuiet }: Seen,
  round: StoredRound,
  decision: Pick<StoredRound, 'outcome' | 'comment'> & { data_set_id?: number },
): Promise<void> {
  await actor.db
    .updateTable('submission_rounds')
    .set({ ...decision, decided_at: services.now().toISOString(), decided_by: actor.accountId })
    .where('id', '=', round.id)
    .execute();
  if (isQuiet) return;
  await tellSupplier(actor, services.origin(), await loadAsked(actor, round.request_id), decision);
}

export async function acceptSubmission(
  services: Services,
  actor: Actor,
  seen: Seen,
): Promise<void> {
  const [before, read] = await loadSeen(actor, seen, 'submitted');
  await importAtOnce(services, actor, fileOf(before, toRound(read)), async (scope, confirm) => {
    await raiseFactVersion(scope, 'suppliers');
    // Of two who accept at once, the second is refused here.
    const [asked, round] = await loadSeen(scope, seen, 'submitted');
    const data_set_id = await confirm();
    const entry = { action: 'accept', detail: { round: round.number } };
    await moveRequest(scope, asked, { state: 'accepted' }, entry);
    await decide(services, scope, seen, round, { outcome: 'accepted', comment: '', data_set_id });
  });
}

/** Returns a submission, or reopens an accepted one, and leaves the supplier time to answer. */
export function sendBack(
  services: Services,
  actor: Actor,
  { comment, ...seen }: Seen & { comment: string },
  outcome: 'returned' | 'reopened',
): Promise<void> {
  const isReopened = outcome === 'reopened';
  return inTransaction(actor, async (scope) => {
    await raiseFactVersion(scope, 'suppliers');
    const [asked, round] = await loadSeen(scope, seen, isReopened ? 'accepted' : 'submitted');
    if (round.data_set_id !== null) await retractDataSet(scope, round.data_set_id);
    const earliest = isoOf(dayOf(calendarOf(services, actor).today) + DAYS_TO_CORRECT);
    const extended_to = earliest > deadlineOf(asked) ? earliest : asked.extended_to;
    const entry = {
      action: isReopened ? 'reopen' : 'return',
      detail: { round: round.number, comment },
    };
    await moveRequest(scope, asked, { state: 'returned', extended_to }, entry);
    await decide(services, scope, seen, round, { outcome, comment });
  });
}

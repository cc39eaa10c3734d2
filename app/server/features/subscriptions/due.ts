import type { Schedule } from '../../../contract/subscriptions';
import { audit } from '../../platform/audit';
import { inTransaction, type Scope } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import { queueMail } from '../../platform/mail';
import type { Services } from '../../platform/services';
import { loadActor } from '../accounts';
import { notify } from '../notifications';
import { crossings, readWatched } from './alerts';
import type { Sight } from './charts';
import { alertLetter, pausedLetter, summaryLetter } from './letters/compose';
import { toMail, toNotice, type Letter } from './letters/letter';
import { messages } from './messages';
import { listedFor, personOf, recipientsOf, viewFor } from './recipients';
import { EACH_MIDNIGHT, instantOf, nextTime } from './schedule';
import { findSubscription, write, type Changes, type Stored } from './store';

// A turn is worked out with nothing locked, then written with its mail in one transaction, and only
// if the row is still as it was read. So a kill leaves it due, and of two servers one writes.

const REST_MS = 5 * 60_000;

interface Outcome {
  changes: Changes;
  letter?: Letter;
  to?: string[];
  /** The accounts that also get it in their inbox. */
  notified?: number[];
}

/** Those whose time has come or whose view is gone, and the alerts whose figure may have moved. */
function findDue({ db, now }: Services): Promise<{ id: number; organisation_id: number }[]> {
  return db
    .selectFrom('subscriptions')
    .innerJoin('organisations', 'organisations.id', 'subscriptions.organisation_id')
    .leftJoin('views', 'views.id', 'view_id')
    .select(['subscriptions.id', 'subscriptions.organisation_id'])
    .where(({ eb, or, ref }) =>
      eb('view_id', 'is', null).or(
        eb('paused', '=', 0).and(
          or([
            eb('next_at', '<=', now().toISOString()),
            eb('seen_organisation', '!=', ref('organisations.revision')),
            eb('seen_data', '!=', ref('data_version')),
            eb('seen_view', '!=', ref('views.revision')),
          ]),
        ),
      ),
    )
    .orderBy('next_at')
    .execute();
}

async function summaryTurn(sight: Sight, stored: Stored, schedule: Schedule): Promise<Outcome> {
  const { timeZone } = sight.actor.organisation;
  const now = sight.services.now();
  // The organisation may have changed its time zone, which moves the hour but never the day.
  const due = instantOf(stored.next_day, schedule.time, timeZone);
  if (due > now.toISOString()) return { changes: { next_at: due } };
  return { changes: nextTime(schedule, timeZone, now), letter: await summaryLetter(sight, stored) };
}

async function alertTurn(sight: Sight, stored: Stored): Promise<Outcome> {
  const { services, actor, view } = sight;
  const { settings, basis } = stored;
  if (!settings.watch || !basis) throw new Error(`Alert ${stored.id} watches nothing.`);
  const tomorrow = nextTime(EACH_MIDNIGHT, actor.organisation.timeZone, services.now());
  const reading = await readWatched(sight, settings.watch, basis);
  const { fresh, crossed } = crossings(reading, settings.watch, stored.crossed);
  const seen = { seen_data: actor.dataVersion, seen_view: view.revision };
  const changes = { ...tomorrow, ...seen, crossed: JSON.stringify(crossed) };
  if (fresh.length === 0) return { changes };
  return { changes, letter: await alertLetter(sight, stored, { ...reading, readings: fresh }) };
}

/** It tells its owner and recipients why, with no figures, unless they have left. */
async function halted(
  services: Services,
  scope: Scope,
  stored: Stored,
  problem: string,
): Promise<Outcome> {
  const owner = await personOf(scope, stored.account_id);
  const listed = (await listedFor(scope, stored.id)).filter(({ state }) => state === 'receiving');
  const to = new Set<string>();
  for (const { id, email } of stored.paused ? [] : [owner, ...listed]) {
    if (await loadActor(scope, id)) to.add(email);
  }
  const letter = await pausedLetter(services, scope, stored, problem);
  return { changes: { paused: 1, problem }, letter, to: [...to] };
}

async function workOut(
  services: Services,
  scope: Scope,
  stored: Stored,
  signal?: AbortSignal,
): Promise<Outcome> {
  const { view_id: viewId, settings } = stored;
  const { problems } = messages;
  if (viewId === null) return halted(services, scope, stored, problems.viewDeleted);
  const actor = await loadActor(scope, stored.account_id);
  const view = await viewFor(actor, viewId);
  if (!actor || !view) return halted(services, scope, stored, problems.noAccess);

  const sight = { services, actor, view, showing: settings, signal };
  try {
    const { changes, letter } = settings.schedule
      ? await summaryTurn(sight, stored, settings.schedule)
      : await alertTurn(sight, stored);
    const recipients = letter ? await recipientsOf(actor, viewId, stored.id) : [];
    const receiving = recipients.filter(({ state }) => state === 'receiving');
    const to = receiving.map(({ email }) => email);
    const notified = settings.watch && receiving.map(({ id }) => id);
    const seen = { title: view.viewTitle, seen_organisation: actor.organisation.revision };
    const sent = to.length > 0 && { last_sent_at: services.now().toISOString() };
    return { changes: { ...changes, ...seen, ...sent }, letter, to, notified };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return halted(services, scope, stored, error.message);
  }
}

async function takeTurn(
  services: Services,
  outer: Scope,
  id: number,
  signal?: AbortSignal,
): Promise<void> {
  const stored = await findSubscription(outer, id);
  if (!stored || (stored.paused && stored.view_id !== null)) return;
  const { changes, letter, to = [], notified } = await workOut(services, outer, stored, signal);
  const mail = letter && toMail(letter);
  await inTransaction(outer, async (scope) => {
    if (!(await write(scope, { id, turn: stored.turn }, changes))) return;
    for (const address of to) if (mail) await queueMail(scope, { ...mail, to: address });
    if (letter && notified) await notify(scope, notified, toNotice(letter));
    const { problem } = changes;
    if (!problem) return;
    const ended = stored.view_id === null;
    if (ended) await scope.db.deleteFrom('subscriptions').where('id', '=', id).execute();
    const action = ended ? 'delete' : 'pause';
    await audit(scope, { action, subject: 'subscription', subjectId: id, detail: { problem } });
  });
}

/** Queues whatever mail is due. One that crashes stays due, and `resting` holds when to try it again. */
export async function sendDue(
  services: Services,
  signal?: AbortSignal,
  resting = new Map<number, number>(),
): Promise<void> {
  for (const { id, organisation_id: organisationId } of await findDue(services)) {
    if (signal?.aborted) return;
    if ((resting.get(id) ?? 0) > Date.now()) continue;
    try {
      await takeTurn(services, { db: services.db, organisationId }, id, signal);
      resting.delete(id);
    } catch (err) {
      if (signal?.aborted) return;
      resting.set(id, Date.now() + REST_MS);
      services.log.error({ err, subscription: id }, 'A summary or alert could not be worked out');
    }
  }
}

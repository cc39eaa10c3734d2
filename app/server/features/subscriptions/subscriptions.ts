import {
  MOST_SUBSCRIPTIONS,
  subscriptionMessages as messages,
  type NewSubscription,
  type Settings,
  type Subscription,
  type SubscriptionEdit,
} from '../../../contract/subscriptions';
import { sameValue } from '../../../contract/suggestions';
import type { Actor } from '../../platform/actor';
import { audit } from '../../platform/audit';
import { inTransaction } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import { queueMail } from '../../platform/mail';
import type { Services } from '../../platform/services';
import { loadActor } from '../accounts';
import { getOpenView } from '../views';
import { basisFor, readWatched } from './alerts';
import { ask, type Sight } from './charts';
import { testLetter } from './letters/compose';
import { toMail } from './letters/letter';
import { toSubscription } from './list';
import { messages as words } from './messages';
import { listedFor, personOf, seesAllOf, setRecipients, viewFor } from './recipients';
import { EACH_MIDNIGHT, nextTime } from './schedule';
import { findSubscription, write, type Changes, type Stored } from './store';

const subject = 'subscription';
/** No data version or revision is ever this, so the alert is checked at once. */
const UNCHECKED = { seen_data: -1, seen_view: -1 };

/** One that the user set up or is listed on. */
async function getKnown(actor: Actor, id: number): Promise<Stored & { view_id: number }> {
  const stored = await findSubscription(actor, id);
  const listed = stored ? await listedFor(actor, id) : [];
  const people = [stored?.account_id, ...listed.map((person) => person.id)];
  if (!stored?.view_id || !people.includes(actor.accountId)) {
    throw new Refusal(messages.notFound, 404);
  }
  return { ...stored, view_id: stored.view_id };
}

async function getOwn(actor: Actor, id: number): ReturnType<typeof getKnown> {
  const stored = await getKnown(actor, id);
  if (stored.account_id !== actor.accountId) throw new Refusal(messages.notOwner, 403);
  return stored;
}

/** A filter that the engine refuses is better refused now than in every mail. */
async function checkFilters(sight: Sight): Promise<void> {
  const filters = sight.showing.filters.map(({ filter }) => filter);
  if (filters.length > 0) await ask(sight, { measures: ['esg.count'], filters });
}

export async function createSubscription(
  services: Services,
  actor: Actor,
  viewId: number,
  { recipients = [actor.accountId], dateRange, filters, schedule, watch }: NewSubscription,
): Promise<Subscription> {
  const view = await getOpenView(actor, viewId);
  if (!schedule === !watch) throw new Refusal(messages.oneKind);
  const settings: Settings = { dateRange, filters, schedule, watch };
  const sight = { services, actor, view, showing: settings };
  await checkFilters(sight);
  const alert = watch && { basis: JSON.stringify(await basisFor(sight, watch)), ...UNCHECKED };
  const { timeZone, revision } = actor.organisation;
  const own = {
    organisation_id: actor.organisationId,
    view_id: viewId,
    account_id: actor.accountId,
  };

  return inTransaction(actor, async (scope) => {
    const others = scope.db.selectFrom('subscriptions').where((where) => where.and(own));
    if ((await others.select('id').execute()).length >= MOST_SUBSCRIPTIONS) {
      throw new Refusal(messages.tooMany);
    }
    const { id } = await scope.db
      .insertInto('subscriptions')
      .values({
        ...own,
        ...alert,
        ...nextTime(schedule ?? EACH_MIDNIGHT, timeZone, services.now()),
        title: view.viewTitle,
        settings: JSON.stringify(settings),
        seen_organisation: revision,
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    await setRecipients(scope, view, id, recipients);
    const detail = { viewId, recipients, ...settings };
    await audit(scope, { action: 'create', subject, subjectId: id, detail });
    return toSubscription(scope, await getKnown(scope, id));
  });
}

/** Saving its figure sets an alert against that as it is now. It starts afresh only if it differs. */
async function alertChanges(
  sight: Sight,
  stored: Stored,
  settings: Settings,
  edit: SubscriptionEdit,
): Promise<Changes> {
  const { watch } = settings;
  if (!watch || !stored.basis) return {};
  const basis = edit.watch ? await basisFor(sight, watch, stored) : stored.basis;
  if (edit.paused === false) {
    await readWatched(sight, watch, basis).catch((error: unknown) => {
      throw error instanceof Refusal ? new Refusal(messages.editFirst(error.message)) : error;
    });
  }
  const same = sameValue(
    [settings, basis.unit, basis.meaning],
    [stored.settings, stored.basis.unit, stored.basis.meaning],
  );
  return { ...UNCHECKED, basis: JSON.stringify(basis), ...(!same && { crossed: '[]' }) };
}

export async function updateSubscription(
  services: Services,
  actor: Actor,
  id: number,
  edit: SubscriptionEdit,
): Promise<Subscription> {
  const stored = await getOwn(actor, id);
  const view = await getOpenView(actor, stored.view_id);
  const was = stored.settings;
  const { dateRange = was.dateRange, filters = was.filters } = edit;
  const { schedule = was.schedule, watch = was.watch, paused, recipients } = edit;
  if (schedule && watch) throw new Refusal(messages.keepsKind);
  const settings: Settings = { dateRange, filters, schedule, watch };
  const sight = { services, actor, view, showing: settings };
  if (edit.filters) await checkFilters(sight);
  const restarts = (stored.paused && paused === false) || !sameValue(schedule, was.schedule);
  const changes: Changes = {
    ...(await alertChanges(sight, stored, settings, edit)),
    ...(schedule && restarts && nextTime(schedule, actor.organisation.timeZone, services.now())),
    ...(paused !== undefined && { paused: Number(paused), problem: null }),
    settings: JSON.stringify(settings),
  };

  return inTransaction(actor, async (scope) => {
    if (!(await write(scope, { id }, changes))) throw new Refusal(messages.notFound, 404);
    if (recipients) await setRecipients(scope, view, id, recipients);
    await audit(scope, { action: 'update', subject, subjectId: id, detail: edit });
    return toSubscription(scope, await getKnown(scope, id));
  });
}

export function setReceiving(actor: Actor, id: number, receiving: boolean): Promise<void> {
  return inTransaction(actor, async (scope) => {
    await getKnown(scope, id);
    // A mail that is being worked out just now starts again, and so leaves them out.
    await write(scope, { id }, {});
    await scope.db
      .updateTable('subscription_recipients')
      .set({ stopped: Number(!receiving) })
      .where((where) => where.and({ subscription_id: id, account_id: actor.accountId }))
      .execute();
    await audit(scope, { action: receiving ? 'receive' : 'stop', subject, subjectId: id });
  });
}

export async function sendTest(services: Services, actor: Actor, id: number): Promise<void> {
  const stored = await getKnown(actor, id);
  await getOpenView(actor, stored.view_id);
  const owner = await loadActor(actor, stored.account_id);
  const view = await viewFor(owner, stored.view_id);
  if (!owner || !view) throw new Refusal(words.problems.noAccess);
  if (!seesAllOf(actor, owner)) throw new Refusal(messages.notFound, 404);
  const sight = { services, actor: owner, view, showing: stored.settings };
  const mail = toMail(await testLetter(sight, stored));
  const { email } = await personOf(actor, actor.accountId);
  await inTransaction(actor, async (scope) => {
    await queueMail(scope, { ...mail, to: email });
    await audit(scope, { action: 'test', subject, subjectId: stored.id });
  });
}

export function deleteSubscription(actor: Actor, id: number): Promise<void> {
  return inTransaction(actor, async (scope) => {
    const { view_id: viewId } = await getOwn(scope, id);
    await scope.db.deleteFrom('subscriptions').where('id', '=', id).execute();
    await audit(scope, { action: 'delete', subject, subjectId: id, detail: { viewId } });
  });
}

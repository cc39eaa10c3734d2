import { shiftDays, todayIn } from 'tessera-esg/registry';
import {
  DAYS_OPEN,
  surveyMessages,
  type NewPoll,
  type PollFields,
} from '../../../contract/surveys';
import type { Actor } from '../../platform/actor';
import { inTransaction, type Scope } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import { loadAliases, loadPlaces } from '../catalogue';
import { instantOf } from '../subscriptions';
import type { Place } from './cells';
import { messages } from './messages';
import { auditRound, openRound, type NewRound } from './rounds';
import { selectRounds, type Round } from './store';

const MOST_DAYS = 366;

export function roundOfPoll(fields: PollFields, day: string, timeZone: string): NewRound {
  const { poll, options, departmentId, locationId, mail } = fields;
  const { lastDay = shiftDays(day, DAYS_OPEN.Weekly) } = fields;
  if (!new Date(lastDay).toJSON()?.startsWith(lastDay)) throw new Refusal(surveyMessages.badDay);
  if (lastDay < day || lastDay > shiftDays(day, MOST_DAYS))
    throw new Refusal(surveyMessages.pastDay);
  return {
    kind: 'poll',
    name: poll,
    questions: '[]',
    choices: JSON.stringify(options),
    department_id: departmentId,
    location_id: locationId,
    title: messages.newPoll(poll),
    body: messages.pollBody,
    mails: Number(mail),
    opened_on: day,
    closes_at: instantOf(lastDay, '23:59', timeZone),
  };
}

async function placeIdOf(scope: Scope, poll: NewPoll, place: Place): Promise<number | null> {
  const [given, name] = [poll[`${place}Id`], poll[place]];
  if (!given && !name) return null;
  const id = given ?? (await loadAliases(scope, place)).get(name ?? '');
  const found = (await loadPlaces(scope)).find((one) => one.id === id && one.kind === place);
  if (!found) throw new Refusal(surveyMessages.noSuchPlace(place));
  return found.id;
}

export function addPoll(actor: Actor, poll: NewPoll, now: Date): Promise<number> {
  const { timeZone } = actor.organisation;
  return inTransaction(actor, async (scope) => {
    const fields = {
      ...poll,
      departmentId: await placeIdOf(scope, poll, 'department'),
      locationId: await placeIdOf(scope, poll, 'location'),
    };
    return (await openRound(scope, roundOfPoll(fields, todayIn(timeZone, now), timeZone))).id;
  });
}

export function loadPoll(scope: Scope, id: number): Promise<Round> {
  return selectRounds(scope)
    .where((where) => where.and({ id, kind: 'poll' }))
    .executeTakeFirstOrThrow(() => new Refusal(surveyMessages.noPoll, 404));
}

export function deletePoll(actor: Actor, id: number): Promise<void> {
  return inTransaction(actor, async (scope) => {
    await auditRound(scope, 'delete', await loadPoll(scope, id));
    await scope.db.deleteFrom('survey_rounds').where('id', '=', id).execute();
  });
}

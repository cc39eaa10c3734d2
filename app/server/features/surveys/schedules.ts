import { todayIn } from 'tessera-esg/registry';
import { httpMessages } from '../../../contract/endpoint';
import {
  DAYS_OPEN,
  SURVEY_NAMES,
  surveyMessages,
  USUAL_FREQUENCY,
  type ScheduleFields,
  type SurveySchedule,
} from '../../../contract/surveys';
import type { Actor } from '../../platform/actor';
import { audit } from '../../platform/audit';
import { inTransaction, type Scope } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import { raiseFactVersion } from '../../platform/facts';
import { instantOf } from '../subscriptions';
import { closeRound, openRound, roundOfSurvey } from './rounds';
import { STANDARD } from './standard';
import { findOpenRound, loadSurvey, type StoredSchedule } from './store';
import { nextDay, timeOf } from './timing';

type Columns = Pick<StoredSchedule, 'type' | 'value' | 'title' | 'body' | 'next_day'>;

function toColumns({ organisation }: Actor, fields: ScheduleFields, now: Date): Columns {
  const { type, value, enabled, notificationTitle: title, notificationBody: body } = fields;
  const next_day = enabled ? nextDay(fields, organisation.timeZone, now) : null;
  return { type, value, title, body, next_day };
}

export function describeSchedule(stored: StoredSchedule, timeZone: string): SurveySchedule {
  const { id, type, value, title, body, next_day, revision } = stored;
  return {
    ...{ id, type, value, revision },
    enabled: next_day !== null,
    notificationTitle: title,
    notificationBody: body,
    nextAt: next_day && instantOf(next_day, timeOf(stored), timeZone),
  };
}

function loadSchedule({ db, organisationId }: Scope, id: number): Promise<StoredSchedule> {
  return db
    .selectFrom('survey_schedules')
    .selectAll()
    .where((where) => where.and({ organisation_id: organisationId, id }))
    .executeTakeFirstOrThrow(() => new Refusal(surveyMessages.noSchedule, 404));
}

async function auditSchedule(scope: Scope, action: string, stored: StoredSchedule): Promise<void> {
  const { id, survey_id, type, value, next_day } = stored;
  const name = SURVEY_NAMES[(await loadSurvey(scope, survey_id)).kind];
  const detail = { frequency: `${type} ${value}`.trim(), enabled: next_day !== null };
  await audit(scope, { action, subject: 'surveySchedule', subjectId: id, name, detail });
}

export function addSchedule(
  actor: Actor,
  { questionnaireId, ...fields }: ScheduleFields & { questionnaireId: number },
  now: Date,
): Promise<number> {
  return inTransaction(actor, async (scope) => {
    const { id: survey_id, organisation_id } = await loadSurvey(scope, questionnaireId);
    const added = await scope.db
      .insertInto('survey_schedules')
      .values({ organisation_id, survey_id, ...toColumns(scope, fields, now) })
      .returningAll()
      .executeTakeFirstOrThrow();
    await auditSchedule(scope, 'create', added);
    return added.id;
  });
}

export function changeSchedule(
  actor: Actor,
  id: number,
  { revision, ...fields }: ScheduleFields & { revision: number },
  now: Date,
): Promise<void> {
  return inTransaction(actor, async (scope) => {
    await loadSchedule(scope, id);
    const changed = await scope.db
      .updateTable('survey_schedules')
      .set({ ...toColumns(scope, fields, now), revision: revision + 1 })
      .where((where) => where.and({ id, revision }))
      .returningAll()
      .executeTakeFirstOrThrow(() => new Refusal(httpMessages.stale, 409));
    await auditSchedule(scope, 'update', changed);
  });
}

export function deleteSchedule(actor: Actor, id: number): Promise<void> {
  return inTransaction(actor, async (scope) => {
    await auditSchedule(scope, 'delete', await loadSchedule(scope, id));
    await scope.db.deleteFrom('survey_schedules').where('id', '=', id).execute();
  });
}

/** It goes out with the words of the survey's first schedule. */
export function sendNow(actor: Actor, id: number, now: Date): Promise<number> {
  return inTransaction(actor, async (scope) => {
    await raiseFactVersion(scope, 'questionnaires');
    const survey = await loadSurvey(scope, id);
    const open = await findOpenRound(scope, survey.kind);
    if (open && open.closes_at > now.toISOString())
      throw new Refusal(surveyMessages.stillOpen, 409);
    if (open) await closeRound(scope, open.id, now);
    const first = await scope.db
      .selectFrom('survey_schedules')
      .select(['title', 'body'])
      .where('survey_id', '=', id)
      .orderBy('id')
      .executeTakeFirst();
    const { title, body } = first ?? STANDARD[survey.kind];
    const { timeZone } = actor.organisation;
    const round = roundOfSurvey(survey, {
      ...{ title, body, timeZone },
      day: todayIn(timeZone, now),
      time: now.toLocaleTimeString('en-GB', { timeZone, timeStyle: 'short' }),
      daysOpen: DAYS_OPEN[USUAL_FREQUENCY[survey.kind]],
    });
    return (await openRound(scope, round)).id;
  });
}

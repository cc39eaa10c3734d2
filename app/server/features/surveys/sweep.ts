import { shiftDays, todayIn } from 'tessera-esg/registry';
import { DAYS_OPEN } from '../../../contract/surveys';
import { inTransaction, type Scope } from '../../platform/database';
import { raiseFactVersion } from '../../platform/facts';
import type { Services } from '../../platform/services';
import { instantOf } from '../subscriptions';
import { closeRound, openRound, roundOfSurvey } from './rounds';
import { findOpenRound, loadSurvey, type StoredSchedule } from './store';
import { tellInvitees } from './tell';
import { nextDay, timeOf } from './timing';

type Due = StoredSchedule & { time_zone: string };

async function findDue({ db }: Services, now: Date): Promise<Due[]> {
  const near = await db
    .selectFrom('survey_schedules')
    .innerJoin('organisations', 'organisations.id', 'organisation_id')
    .selectAll('survey_schedules')
    .select('time_zone')
    // No clock on Earth is a whole day ahead of UTC.
    .where('next_day', '<=', shiftDays(todayIn('UTC', now), 1))
    .orderBy('survey_schedules.id')
    .execute();
  return near.filter(
    (one) =>
      one.next_day && instantOf(one.next_day, timeOf(one), one.time_zone) <= now.toISOString(),
  );
}

/** Its day moves on in the transaction that opens the round, so of two servers only one opens it. */
async function takeTurn(scope: Scope, due: Due, now: Date): Promise<void> {
  const { id, revision, next_day, title, body, time_zone: timeZone } = due;
  await raiseFactVersion(scope, 'questionnaires');
  const claimed = await scope.db
    .updateTable('survey_schedules')
    .set({ next_day: nextDay(due, timeZone, now) })
    .where((where) => where.and({ id, revision, next_day }))
    .returning('id')
    .executeTakeFirst();
  if (!claimed) return;
  const survey = await loadSurvey(scope, due.survey_id);
  const [open, day] = [await findOpenRound(scope, survey.kind), todayIn(timeZone, now)];
  // Two schedules that fall on one day make one round.
  if (open && open.opened_on >= day) return;
  if (open) await closeRound(scope, open.id, now);
  const sending = { title, body, timeZone, day, time: timeOf(due), daysOpen: DAYS_OPEN[due.type] };
  await openRound(scope, roundOfSurvey(survey, sending));
}

/** Closes the rounds whose time is up, opens those that are due, and tells whoever is not yet told. */
export async function sweepSurveys(services: Services, signal?: AbortSignal): Promise<void> {
  const { db, log } = services;
  const now = services.now();
  async function each<Row extends { id: number; organisation_id: number }>(
    rows: Row[],
    work: (scope: Scope, row: Row) => Promise<unknown>,
  ): Promise<void> {
    for (const row of rows) {
      if (signal?.aborted) return;
      await work({ db, organisationId: row.organisation_id }, row).catch((err: unknown) =>
        log.error({ err, id: row.id }, 'A survey could not be sent or closed'),
      );
    }
  }
  const open = db.selectFrom('survey_rounds').selectAll().where('is_open', '=', 1);
  const untold = db.selectFrom('survey_invitations').select('round_id').where('is_told', '=', 0);

  await each(await open.where('closes_at', '<=', now.toISOString()).execute(), (scope, { id }) =>
    closeRound(scope, id, now),
  );
  await each(await findDue(services, now), (outer, due) =>
    inTransaction(outer, (scope) => takeTurn(scope, due, now)),
  );
  await each(await open.where('id', 'in', untold).execute(), (scope, round) =>
    tellInvitees(services, scope, round, signal),
  );
}

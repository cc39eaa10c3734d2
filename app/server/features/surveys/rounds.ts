import { shiftDays } from 'tessera-esg/registry';
import { SURVEY_NAMES, surveyMessages, WORKPLACES } from '../../../contract/surveys';
import { audit } from '../../platform/audit';
import { inBatches, inTransaction, type Scope } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import { raiseFactVersion } from '../../platform/facts';
import { selectEmployees } from '../employees';
import { instantOf } from '../subscriptions';
import { audienceOf, inviteesIn, isWithin, type Invitee } from './audience';
import { emptyCell, joinBy, keyOf, totalOf, type Cell } from './cells';
import { mergeCells } from './merge';
import { loadAnonymity, loadRound, type Round, type StoredSurvey } from './store';

type Outcome = Pick<Round, 'is_open' | 'asked' | 'answered' | 'cells'>;
export type NewRound = Omit<Round, 'id' | 'organisation_id' | 'minimum' | keyof Outcome>;

export interface Sending {
  title: string;
  body: string;
  day: string;
  time: string;
  daysOpen: number;
  timeZone: string;
}

export function roundOfSurvey({ kind, questions }: StoredSurvey, sending: Sending): NewRound {
  const { title, body, day, time, daysOpen, timeZone } = sending;
  return {
    ...{ kind, questions, title, body },
    name: SURVEY_NAMES[kind],
    choices: JSON.stringify(kind === 'pulse' ? WORKPLACES : []),
    department_id: null,
    location_id: null,
    mails: 1,
    opened_on: day,
    closes_at: instantOf(shiftDays(day, daysOpen), time, timeZone),
  };
}

export function cellsOf(people: Invitee[]): Map<string, Cell> {
  return joinBy(
    people.map((person) => emptyCell(person, 1)),
    keyOf,
  );
}

export function auditRound(
  scope: Scope,
  action: string,
  { id, kind, name }: Pick<Round, 'id' | 'kind' | 'name'>,
): Promise<void> {
  return audit(scope, {
    action,
    subject: kind === 'poll' ? 'poll' : 'surveyRound',
    subjectId: id,
    name,
  });
}

/** Call it in a transaction. It fixes each person's cell, and the sweep then tells them. */
export async function openRound(scope: Scope, round: NewRound, tells = true): Promise<Round> {
  const { db, organisationId: organisation_id } = scope;
  const everyone = await inviteesIn(selectEmployees(scope));
  const people = everyone.filter((person) => isWithin(person, audienceOf(round)));
  const { minimum } = await loadAnonymity(scope);
  const opened = await db
    .insertInto('survey_rounds')
    .values({ ...round, organisation_id, minimum, is_open: 1, asked: people.length, answered: 0 })
    .returningAll()
    .executeTakeFirstOrThrow();
  const owner = { organisation_id, round_id: opened.id };
  for (const batch of inBatches(people)) {
    const rows = batch.map((person) => ({ account_id: person.accountId, cell: keyOf(person) }));
    await db
      .insertInto('survey_invitations')
      .values(rows.map((row) => ({ ...owner, ...row, is_told: Number(!tells) })))
      .execute();
  }
  for (const batch of inBatches([...cellsOf(people)])) {
    await db
      .insertInto('survey_tallies')
      .values(batch.map(([cell, tally]) => ({ ...owner, cell, tally: JSON.stringify(tally) })))
      .execute();
  }
  await auditRound(scope, 'open', opened);
  return opened;
}

/** All that a closed round keeps. */
export function publish(tallies: Cell[], minimum: number): Outcome {
  const { asked, answered } = totalOf(tallies);
  return { is_open: 0, asked, answered, cells: JSON.stringify(mergeCells(tallies, minimum)) };
}

/** Publishes it, and forgets the small cells and who answered. False if it was closed already. */
export function closeRound(outer: Scope, id: number, now: Date): Promise<boolean> {
  return inTransaction(outer, async (scope) => {
    const { db, organisationId } = scope;
    await raiseFactVersion(scope, 'questionnaires');
    const round = await db
      .updateTable('survey_rounds')
      .set({ is_open: 0 })
      .where((where) => where.and({ organisation_id: organisationId, id, is_open: 1 }))
      .returningAll()
      .executeTakeFirst();
    if (!round) return false;
    await db.deleteFrom('survey_invitations').where('round_id', '=', id).execute();
    const rows = await db
      .deleteFrom('survey_tallies')
      .where('round_id', '=', id)
      .returning('tally')
      .execute();
    const tallies = rows.map(({ tally }): Cell => JSON.parse(tally));
    const [closes_at] = [round.closes_at, now.toISOString()].sort();
    await db
      .updateTable('survey_rounds')
      .set({ ...publish(tallies, round.minimum), closes_at })
      .where('id', '=', id)
      .execute();
    await auditRound(scope, 'close', round);
    return true;
  });
}

export async function closeNow(scope: Scope, id: number, now: Date): Promise<void> {
  await loadRound(scope, id);
  if (!(await closeRound(scope, id, now))) throw new Refusal(surveyMessages.closed, 409);
}

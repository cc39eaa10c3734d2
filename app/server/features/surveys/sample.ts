import { shiftDays } from 'tessera-esg/registry';
import { seeded } from '../../../../fixtures/sample/month';
import {
  SAMPLE_POLLS,
  sampleFeeling,
  sampleTurnout,
  sampleWorkplaces,
} from '../../../../fixtures/sample/surveys';
import {
  DAYS_OPEN,
  TOP_RATING,
  USUAL_FREQUENCY,
  USUAL_TIME,
  type Answer,
  type SurveyKind,
} from '../../../contract/surveys';
import type { Actor } from '../../platform/actor';
import { inTransaction } from '../../platform/database';
import { raiseFactVersion } from '../../platform/facts';
import type { SampleEmployee } from '../employees';
import { countAnswer } from './answers';
import { audienceOf, isWithin, type Invitee } from './audience';
import { keyOf, withAnswer } from './cells';
import { roundOfPoll } from './polls';
import { cellsOf, closeRound, openRound, publish, roundOfSurvey, type NewRound } from './rounds';
import { STANDARD } from './standard';
import { formOf, loadAnonymity, selectRounds, type StoredSurvey } from './store';
import { standardSurveys } from './surveys';

type Answerer = (person: SampleEmployee, random: () => number) => Answer;

/** How far back each survey goes, and on which days it was sent. */
const HISTORY: Record<SurveyKind, { days: number; sentOn(date: Date): boolean }> = {
  wellbeing: { days: 371, sentOn: (date) => date.getUTCDay() === 1 },
  limitations: { days: 380, sentOn: (date) => date.getUTCDate() === 1 },
  pulse: { days: 90, sentOn: (date) => date.getUTCDay() % 6 !== 0 },
};
/** Of those who will answer an open round, this share has. */
const SO_FAR = 0.5;

const toInvitee = ({ accountId, places }: SampleEmployee): Invitee => ({ accountId, ...places });

function pick(odds: number[], random: () => number): number {
  let left = random() * odds.reduce((a, b) => a + b);
  return odds.findIndex((chance) => (left -= chance) < 0) + 1;
}

function answererOf(kind: SurveyKind, round: NewRound): Answerer {
  const [{ questions }, date] = [formOf(round), new Date(round.opened_on)];
  const usual = new Map<string, number[]>();
  return (person, random) => {
    const key = keyOf(person.places);
    const feelings =
      usual.get(key) ??
      questions.map(({ subSection }) =>
        sampleFeeling(kind, subSection, person, date.getUTCMonth() + 1),
      );
    usual.set(key, feelings);
    const ratings = feelings.map((feeling, at) => {
      const rating = Math.min(
        TOP_RATING,
        Math.max(1, Math.round(feeling + 2.4 * (random() - 0.5))),
      );
      return questions[at]?.reversed ? TOP_RATING + 1 - rating : rating;
    });
    if (kind !== 'pulse') return { ratings };
    return { ratings, choice: pick(sampleWorkplaces(person, date.getUTCDay()), random) };
  };
}

/** A past round is tallied in memory, and an open one takes its answers one by one. */
async function addRound(
  scope: Actor,
  staff: SampleEmployee[],
  round: NewRound,
  answerOf: Answerer,
  isOpen: boolean,
): Promise<void> {
  const random = seeded(Date.parse(round.opened_on) / 86_400_000 + 1000 * round.name.length);
  const asked = staff.filter(({ places }) => isWithin(places, audienceOf(round)));
  const answers = asked
    .filter((person) => random() < sampleTurnout(person) * (isOpen ? SO_FAR : 1))
    .map((person) => ({ person: toInvitee(person), answer: answerOf(person, random) }));
  if (isOpen) {
    const { id } = await openRound(scope, round, false);
    for (const { person, answer } of answers) await countAnswer(scope, id, person, answer);
    return;
  }
  const [cells, form] = [cellsOf(asked.map(toInvitee)), formOf(round)];
  for (const { person, answer } of answers) {
    const cell = cells.get(keyOf(person));
    if (cell) cells.set(keyOf(person), withAnswer(cell, form, answer));
  }
  const { minimum } = await loadAnonymity(scope);
  const outcome = publish([...cells.values()], minimum);
  await scope.db
    .insertInto('survey_rounds')
    .values({ ...round, ...outcome, minimum, organisation_id: scope.organisationId })
    .execute();
}

async function addRounds(
  scope: Actor,
  staff: SampleEmployee[],
  survey: StoredSurvey,
  { today, now }: { today: string; now: Date },
): Promise<void> {
  const { kind } = survey;
  const last = await selectRounds(scope)
    .where('kind', '=', kind)
    .orderBy('id', 'desc')
    .executeTakeFirst();
  if (last && (last.opened_on >= today || last.closes_at > now.toISOString())) return;
  if (last) await closeRound(scope, last.id, now);
  const [{ days, sentOn }, daysOpen] = [HISTORY[kind], DAYS_OPEN[USUAL_FREQUENCY[kind]]];
  const past = Array.from({ length: days - daysOpen + 1 }, (_, at) => shiftDays(today, at - days));
  const missing = past.filter((day) => day > (last?.opened_on ?? '') && sentOn(new Date(day)));
  const { timeZone } = scope.organisation;
  const sending = { ...STANDARD[kind], timeZone, time: USUAL_TIME, daysOpen };
  for (const day of [...missing, today]) {
    const round = roundOfSurvey(survey, { ...sending, day });
    await addRound(scope, staff, round, answererOf(kind, round), day === today);
  }
}

async function addPolls(scope: Actor, staff: SampleEmployee[], today: string): Promise<void> {
  for (const { poll, odds, daysAgo, department, location } of SAMPLE_POLLS) {
    const fields = {
      poll,
      options: Object.keys(odds),
      departmentId: staff.find((one) => one.department === department)?.places.department ?? null,
      locationId: staff.find((one) => one.location === location)?.places.location ?? null,
      mail: false,
    };
    const round = roundOfPoll(fields, shiftDays(today, -daysAgo), scope.organisation.timeZone);
    const vote: Answerer = (_, random) => ({
      ratings: [],
      choice: pick(Object.values(odds), random),
    });
    await addRound(scope, staff, round, vote, round.closes_at > today);
  }
}

/** Adds the rounds that are missing up to today, and leaves one of each open. It mails nobody. */
export function addSampleSurveys(
  actor: Actor,
  staff: SampleEmployee[],
  when: { today: string; now: Date },
): Promise<void> {
  return inTransaction(actor, async (scope) => {
    await raiseFactVersion(scope, 'questionnaires');
    const isFirst = !(await selectRounds(scope).limit(1).executeTakeFirst());
    if (isFirst) await addPolls(scope, staff, when.today);
    for (const survey of await standardSurveys(scope)) await addRounds(scope, staff, survey, when);
  });
}

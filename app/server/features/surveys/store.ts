import type { Generated, Selectable, SelectQueryBuilder } from 'kysely';
import {
  MINIMUM,
  surveyMessages,
  type Anonymity,
  type Frequency,
  type SurveyKind,
} from '../../../contract/surveys';
import type { Scope, Tables } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import type { Form } from './cells';

interface Owned {
  id: Generated<number>;
  organisation_id: number;
}

/** A poll, or one sending of a survey with the questions as they then were. */
interface RoundsTable extends Owned {
  kind: SurveyKind | 'poll';
  name: string;
  questions: string;
  choices: string;
  department_id: number | null;
  location_id: number | null;
  title: string;
  body: string;
  mails: number;
  opened_on: string;
  closes_at: string;
  is_open: number;
  /** What its people were promised. It never falls. */
  minimum: number;
  asked: number;
  answered: number;
  /** Those that were published when it closed. */
  cells: Generated<string>;
}

declare module '../../platform/database' {
  interface Tables {
    survey_settings: Owned & { minimum: number; revision: Generated<number> };
    surveys: Owned & { kind: SurveyKind; questions: string; revision: Generated<number> };
    survey_schedules: Owned & {
      survey_id: number;
      type: Frequency;
      value: string;
      title: string;
      body: string;
      /** Null while it is disabled. */
      next_day: string | null;
      revision: Generated<number>;
    };
    survey_rounds: RoundsTable;
    // These two last only while their round is open. Neither has a time, and no answer has a row.
    survey_invitations: Owned & {
      round_id: number;
      account_id: number;
      cell: string;
      is_told: number;
      has_answered: Generated<number>;
    };
    survey_tallies: Owned & { round_id: number; cell: string; tally: string };
  }
}

export type Round = Selectable<RoundsTable>;
export type StoredSurvey = Selectable<Tables['surveys']>;
export type StoredSchedule = Selectable<Tables['survey_schedules']>;
export type Rounds = SelectQueryBuilder<Tables, 'survey_rounds', Round>;

export function selectRounds({ db, organisationId }: Scope): Rounds {
  return db.selectFrom('survey_rounds').selectAll().where('organisation_id', '=', organisationId);
}

export function loadRound(scope: Scope, id: number): Promise<Round> {
  return selectRounds(scope)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => new Refusal(surveyMessages.notFound, 404));
}

export function findOpenRound(scope: Scope, kind: SurveyKind): Promise<Round | undefined> {
  return selectRounds(scope).where('kind', '=', kind).where('is_open', '=', 1).executeTakeFirst();
}

export function formOf({ questions, choices }: Pick<Round, 'questions' | 'choices'>): Form {
  return { questions: JSON.parse(questions), choices: JSON.parse(choices) };
}

export function loadSurvey({ db, organisationId }: Scope, id: number): Promise<StoredSurvey> {
  return db
    .selectFrom('surveys')
    .selectAll()
    .where((where) => where.and({ organisation_id: organisationId, id }))
    .executeTakeFirstOrThrow(() => new Refusal(surveyMessages.notFound, 404));
}

export async function loadAnonymity({ db, organisationId }: Scope): Promise<Anonymity> {
  const row = await db
    .selectFrom('survey_settings')
    .select(['minimum', 'revision'])
    .where('organisation_id', '=', organisationId)
    .executeTakeFirst();
  return row ?? { minimum: MINIMUM.usual, revision: 1 };
}

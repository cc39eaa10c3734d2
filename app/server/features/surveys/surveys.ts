import { httpMessages } from '../../../contract/endpoint';
import {
  MINIMUM,
  PILLAR_NAMES,
  SURVEY_KINDS,
  SURVEY_NAMES,
  surveyMessages,
  USUAL_FREQUENCY,
  type Anonymity,
  type QuestionList,
} from '../../../contract/surveys';
import type { Actor } from '../../platform/actor';
import { audit } from '../../platform/audit';
import { inTransaction, type Scope } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import { raiseFactVersion } from '../../platform/facts';
import { STANDARD } from './standard';
import { loadSurvey, type StoredSurvey } from './store';

/** Their schedules start disabled, so that nobody is mailed unasked. */
async function addStandardSurveys({ db, organisationId: organisation_id }: Scope): Promise<void> {
  const isFirst = await db
    .insertInto('survey_settings')
    .values({ organisation_id, minimum: MINIMUM.usual })
    .onConflict((same) => same.column('organisation_id').doNothing())
    .returning('id')
    .executeTakeFirst();
  for (const kind of isFirst ? SURVEY_KINDS : []) {
    const { questions, ...schedule } = STANDARD[kind];
    const { id } = await db
      .insertInto('surveys')
      .values({ organisation_id, kind, questions: JSON.stringify(questions) })
      .returning('id')
      .executeTakeFirstOrThrow();
    await db
      .insertInto('survey_schedules')
      .values({ organisation_id, survey_id: id, type: USUAL_FREQUENCY[kind], ...schedule })
      .execute();
  }
}

/** They are made on first use. */
export async function standardSurveys(scope: Scope): Promise<StoredSurvey[]> {
  const stored = scope.db
    .selectFrom('surveys')
    .selectAll()
    .where('organisation_id', '=', scope.organisationId)
    .orderBy('id');
  const found = await stored.execute();
  if (found.length > 0) return found;
  await inTransaction(scope, addStandardSurveys);
  return stored.execute();
}

export function setQuestions(
  actor: Actor,
  id: number,
  { questions, revision }: QuestionList,
): Promise<void> {
  return inTransaction(actor, async (scope) => {
    const { kind } = await loadSurvey(scope, id);
    for (const [at, { subSection }] of questions.entries()) {
      if (kind === 'wellbeing' && !PILLAR_NAMES.some((pillar) => pillar === subSection))
        throw new Refusal(surveyMessages.notAPillar(at + 1, subSection));
    }
    await scope.db
      .updateTable('surveys')
      .set({ questions: JSON.stringify(questions), revision: revision + 1 })
      .where((where) => where.and({ id, revision }))
      .returning('id')
      .executeTakeFirstOrThrow(() => new Refusal(httpMessages.stale, 409));
    const entry = { subject: 'survey', subjectId: id, name: SURVEY_NAMES[kind] };
    await audit(scope, { ...entry, action: 'update', detail: { questions: questions.length } });
  });
}

export function setAnonymity(actor: Actor, { minimum, revision }: Anonymity): Promise<void> {
  return inTransaction(actor, async (scope) => {
    const { db, organisationId } = scope;
    await raiseFactVersion(scope, 'questionnaires');
    await standardSurveys(scope);
    await db
      .updateTable('survey_settings')
      .set({ minimum, revision: revision + 1 })
      .where((where) => where.and({ organisation_id: organisationId, revision }))
      .returning('id')
      .executeTakeFirstOrThrow(() => new Refusal(httpMessages.stale, 409));
    await db
      .updateTable('survey_rounds')
      .set({ minimum })
      .where((where) => where.and({ organisation_id: organisationId, is_open: 1 }))
      .where('minimum', '<', minimum)
      .execute();
    const entry = { subject: 'organisation', subjectId: organisationId };
    await audit(scope, { ...entry, action: 'setSurveyMinimum', detail: { minimum } });
  });
}

import type { ListQuery } from '../../../contract/lists';
import { SURVEY_NAMES, type StandardSurveys, type SurveyRound } from '../../../contract/surveys';
import type { Actor } from '../../platform/actor';
import { pageOf, type ListColumns } from '../../platform/database/paging';
import { selectEmployees } from '../employees';
import { describeRound, loadResults } from './results';
import { describeSchedule } from './schedules';
import { loadAnonymity, selectRounds } from './store';
import { standardSurveys } from './surveys';

export const ROUND_COLUMNS: ListColumns = {
  search: ['name'],
  sorts: { date: 'opened_on', name: 'name', poll: 'name', responses: 'answered' },
  fallback: ['id', 'desc'],
};

export async function describeSurveys(actor: Actor): Promise<StandardSurveys> {
  const [surveys, results] = [await standardSurveys(actor), await loadResults(actor)];
  const open = await selectRounds(actor).where('is_open', '=', 1).execute();
  const schedules = await actor.db
    .selectFrom('survey_schedules')
    .selectAll()
    .where('organisation_id', '=', actor.organisationId)
    .orderBy('id')
    .execute();
  const { employees } = await selectEmployees(actor)
    .clearSelect()
    .select(({ fn }) => fn.countAll().as('employees'))
    .executeTakeFirstOrThrow();
  return {
    data: surveys.map(({ id, kind, questions, revision }) => {
      const round = open.find((one) => one.kind === kind);
      return {
        ...{ id, kind, revision },
        name: SURVEY_NAMES[kind],
        questions: JSON.parse(questions),
        schedules: schedules
          .filter(({ survey_id }) => survey_id === id)
          .map((one) => describeSchedule(one, actor.organisation.timeZone)),
        open: round ? describeRound(round, results) : null,
      };
    }),
    anonymity: await loadAnonymity(actor),
    employees: Number(employees),
  };
}

export async function listRounds(
  actor: Actor,
  query: ListQuery,
): Promise<{ data: SurveyRound[]; total: number }> {
  const ofSurveys = selectRounds(actor).where('kind', '<>', 'poll');
  const { rows, total } = await pageOf(ofSurveys, query, ROUND_COLUMNS);
  const results = await loadResults(actor);
  return { data: rows.map((round) => describeRound(round, results)), total };
}

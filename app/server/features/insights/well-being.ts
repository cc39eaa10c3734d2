import { withDates, type Filter, type QueryResult } from 'tessera-esg/registry';
import { goalMessages } from '../../../../widgets/kit/goals/messages';
import { scoreBand } from '../../../../widgets/kit/goals/score-bands';
import { insightMessages, type WellBeing, type WellBeingQuery } from '../../../contract/insights';
import { SURVEY_NAMES } from '../../../contract/surveys';
import type { Actor } from '../../platform/actor';
import { Refusal } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { runQuery } from '../query';

const member = (name: string): string => `questionnaires.${name}`;
const only = (name: string, value?: string): Filter[] =>
  value ? [{ member: member(name), operator: 'equals', values: [value] }] : [];

function scored([score = null, participation = null]: (number | null)[]): Pick<
  WellBeing,
  'score' | 'band' | 'participation'
> {
  const band = score === null ? undefined : goalMessages.scores[scoreBand(score)];
  return { score, band: band ?? null, participation };
}

/** The figures of the Organisational health dashboard, through the queries that it makes. */
export async function workplaceWellBeing(
  services: Services,
  actor: Actor,
  { from = '', to = '', department, location }: WellBeingQuery,
): Promise<WellBeing> {
  if (from > to || (to && !from)) throw new Refusal(insightMessages.badDates);
  const filters = [
    ...only('questionnaire', SURVEY_NAMES.wellbeing),
    ...only('department', department),
    ...only('location', location),
  ];
  function ask(measures: string[], by: string[]): Promise<QueryResult> {
    const query = { measures: measures.map(member), dimensions: by.map(member), filters };
    return runQuery(services, actor, withDates(query, from ? [from, to] : undefined));
  }
  async function partsBy(dimension: string): Promise<WellBeing['pillars']> {
    const { rows, groupings } = await ask(['score', 'participation'], [dimension]);
    return rows.flatMap(({ at: [position = 0], values }) => {
      const category = groupings[0]?.categories[position];
      return category ? { name: category.label, ...scored(values) } : [];
    });
  }
  const { measures } = await ask(['score', 'participation', 'responses'], []);
  const totals = measures.map(({ total }) => total);
  return {
    ...scored(totals),
    responses: totals[2] ?? null,
    pillars: await partsBy('subSection'),
    departments: await partsBy('department'),
    locations: await partsBy('location'),
  };
}

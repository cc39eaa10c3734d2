import { surveysApi } from '../../../../app/contract/survey-api';
import { sweepSurveys } from '../../../../app/server/features/surveys';

export async function furnishSurveys({ server, owner, name }) {
  const { data } = await owner(surveysApi.standard);
  const { id } = await owner(surveysApi.addPoll, { body: { poll: name, options: [name, 'No'] } });
  await sweepSurveys(server.services);
  return {
    survey: [data[0].id],
    surveySchedule: [data[0].schedules[0].id],
    surveyRound: [id],
    poll: [id],
  };
}

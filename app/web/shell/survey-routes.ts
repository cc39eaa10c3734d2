import type { RouteObject } from 'react-router-dom';
import { MAILED_SURVEY_PAGE } from '../../contract/surveys';
import type * as Surveys from '../features/surveys';
import { paths } from '../ui/paths';
import { needing } from './AdminArea';
import { screen } from './screen';

const load = (): Promise<typeof Surveys> => import('../features/surveys');

export const surveyRoutes: Record<'admin' | 'hub' | 'mailed', RouteObject> = {
  admin: needing('manage_surveys', screen(paths.surveys, load, 'SurveysPage')),
  hub: {
    children: [
      screen(paths.hubSurveys, load, 'HubSurveysPage'),
      screen(`${paths.hubSurveys}/:roundId`, load, 'AnswerPage'),
    ],
  },
  mailed: screen(MAILED_SURVEY_PAGE, load, 'MailedSurveyPage'),
};

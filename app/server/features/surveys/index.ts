export { surveyInvitations } from './answers';
export { questionnairesCube } from './cube';
export { limitedGroups, surveyStandings, type LimitedGroup } from './published';
export { surveyRoutes } from './routes';
export { addSampleSurveys } from './sample';
export { sweepSurveys } from './sweep';

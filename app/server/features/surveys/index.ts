export { surveyInvitations } from './answers';
export { questionnairesCube } from './cube';
export { surveyRoutes } from './routes';
export { addSampleSurveys } from './sample';
export { sweepSurveys } from './sweep';

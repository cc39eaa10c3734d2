import './surveys.css';

export { AnswerPage } from './answer/AnswerPage';
export { HubSurveysPage } from './answer/HubSurveysPage';
export { MailedSurveyPage } from './answer/MailedSurveyPage';
export { SurveyPrompts } from './answer/SurveyPrompts';
export { SurveysPage } from './manage/SurveysPage';

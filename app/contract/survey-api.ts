import { array, number, object, string } from 'yup';
import { endpoint, idOf, nothing } from './endpoint';
import { listQuery, total } from './lists';
import {
  anonymity,
  answer,
  newPoll,
  poll,
  pollQuery,
  pollStats,
  prompt,
  questionList,
  scheduleFields,
  standard,
  surveyRound,
} from './surveys';

const count = number().integer().required();
const text = string().required();
const access = 'manage_surveys';
const ofSurvey = object({ id: idOf('survey') });
const ofSchedule = object({ id: idOf('surveySchedule') });
const ofRound = object({ id: idOf('surveyRound') });
const ofPoll = object({ id: idOf('poll') });
const created = object({ id: count });
const token = string().max(1000).required();
const weekly = { type: 'Weekly', value: 'Monday', notificationTitle: 'How is work going?' };

export const surveysApi = {
  standard: endpoint({
    method: 'GET',
    path: '/api/survey/standard',
    summary: 'The three standard surveys, with their questions, schedules and open rounds.',
    access,
    request: nothing,
    response: standard,
  }),
  schedule: endpoint({
    method: 'POST',
    path: '/api/survey/standard',
    summary: 'Add a schedule to a standard survey.',
    access,
    request: object({ body: scheduleFields.shape({ questionnaireId: idOf('survey') }) }),
    response: created,
    example: { body: weekly },
  }),
  setQuestions: endpoint({
    method: 'PUT',
    path: '/api/survey/standard/:id',
    summary: 'Replace the questions of a survey. Rounds that have opened keep their own.',
    access,
    request: object({ params: ofSurvey, body: questionList }),
    response: nothing,
    example: {
      body: { questions: [{ text: 'My tools work.', subSection: 'Technology' }], revision: 1 },
    },
  }),
  sendNow: endpoint({
    method: 'POST',
    path: '/api/survey/standard/:id/send',
    summary: 'Open a round of a survey now, and tell every employee.',
    access,
    request: object({ params: ofSurvey }),
    response: created,
  }),
  reschedule: endpoint({
    method: 'PUT',
    path: '/api/survey/schedule/:id',
    summary: 'Change, enable or disable a schedule.',
    access,
    request: object({ params: ofSchedule, body: scheduleFields.shape({ revision: count }) }),
    response: nothing,
    example: { body: { ...weekly, revision: 1 } },
  }),
  unschedule: endpoint({
    method: 'DELETE',
    path: '/api/survey/schedule/:id',
    summary: 'Delete a schedule. The results of its rounds stay.',
    access,
    request: object({ params: ofSchedule }),
    response: nothing,
  }),
  setAnonymity: endpoint({
    method: 'PUT',
    path: '/api/survey/anonymity',
    summary: 'Set the smallest group whose answers are shown.',
    access,
    request: object({ body: anonymity }),
    response: nothing,
    example: { body: { minimum: 12, revision: 1 } },
  }),
  rounds: endpoint({
    method: 'GET',
    path: '/api/survey/rounds',
    summary: 'Each time that a standard survey was sent.',
    access,
    request: object({ query: listQuery(['date', 'name', 'responses']) }),
    response: object({ data: array(surveyRound).required(), total }),
  }),
  closeNow: endpoint({
    method: 'POST',
    path: '/api/survey/rounds/:id/close',
    summary: 'Close a round of a survey, or a poll, and publish its results.',
    access,
    request: object({ params: ofRound }),
    response: nothing,
  }),
  polls: endpoint({
    method: 'GET',
    path: '/api/survey/polls',
    summary: 'The polls.',
    access,
    request: object({ query: pollQuery }),
    response: object({ data: array(poll).required(), total }),
  }),
  addPoll: endpoint({
    method: 'POST',
    path: '/api/survey/polls',
    summary: 'Open a poll for everyone, or for a department, a location or both.',
    access,
    request: object({ body: newPoll }),
    response: created,
    example: { body: { poll: 'Which day suits a team lunch?', options: ['Tuesday', 'Friday'] } },
  }),
  pollStats: endpoint({
    method: 'GET',
    path: '/api/survey/polls/:id/stats',
    summary: 'The results of a poll by department and location. An open one has only its count.',
    access,
    request: object({ params: ofPoll }),
    response: pollStats,
  }),
  removePoll: endpoint({
    method: 'DELETE',
    path: '/api/survey/polls/:id',
    summary: 'Delete a poll and its results.',
    access,
    request: object({ params: ofPoll }),
    response: nothing,
  }),
};

export const answersApi = {
  open: endpoint({
    method: 'GET',
    path: '/api/hub/surveys',
    summary: 'The surveys and polls that are open to the caller.',
    access: 'employee',
    request: nothing,
    response: object({ data: array(prompt).required() }),
  }),
  results: endpoint({
    method: 'GET',
    path: '/api/hub/polls',
    summary: 'The closed polls of the caller’s department and location, with their totals.',
    access: 'employee',
    request: object({ query: listQuery(['date']) }),
    response: object({ data: array(poll).required(), total }),
  }),
  answer: endpoint({
    method: 'POST',
    path: '/api/hub/surveys/:id/answer',
    summary: 'Answer a survey, or vote in a poll, once.',
    access: 'employee',
    request: object({ params: ofRound, body: answer }),
    response: nothing,
    example: { body: { ratings: [], choice: 1 } },
  }),
  readLink: endpoint({
    method: 'POST',
    path: '/api/survey/link',
    summary: 'The survey or poll of a mailed link.',
    access: 'public',
    request: object({ body: object({ token }) }),
    response: prompt.shape({ organisation: text, timeZone: text }),
    example: { body: { token: 'from the mail' } },
    anyOrigin: true,
  }),
  answerLink: endpoint({
    method: 'POST',
    path: '/api/survey/link/answer',
    summary: 'Answer from a mailed link, without signing in.',
    access: 'public',
    request: object({ body: answer.shape({ token }) }),
    response: nothing,
    example: { body: { token: 'from the mail', ratings: [4], choice: 1 } },
    anyOrigin: true,
  }),
};

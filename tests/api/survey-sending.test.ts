import { afterAll, beforeAll, expect, test } from 'vitest';
import { notificationsApi } from '../../app/contract/notifications';
import { ADMIN_PERMISSIONS } from '../../app/contract/permissions';
import { answersApi, surveysApi } from '../../app/contract/survey-api';
import { sweepSurveys } from '../../app/server/features/surveys';
import { addEmployee } from './support/employees';
import { lastMailTo } from './support/mail';
import { startServer } from './support/server';
import { addSupplier } from './support/suppliers';
import { addTeam, close, send, surveyOf, tokenFor } from './support/surveys';

let server;

beforeAll(async () => {
  server = await startServer({ now: '2026-03-27T12:00Z' });
});
afterAll(() => server.stop());

/** As another server would, or this one after a restart, with its clock at that time. */
const sweepAt = (time, signal = undefined) =>
  sweepSurveys({ ...server.services, now: () => new Date(time) }, signal);

const rowsOf = ({ scope }, table) =>
  scope.db
    .selectFrom(table)
    .selectAll()
    .where('organisation_id', '=', scope.organisationId)
    .orderBy('id')
    .execute();
const daysSent = async (org) => (await rowsOf(org, 'survey_rounds')).map((one) => one.opened_on);

async function schedule({ admin }, kind, type, value = '') {
  const { id: questionnaireId } = await surveyOf(admin, kind);
  const body = { questionnaireId, type, value, notificationTitle: 'Tell us <b>now</b>' };
  const { id } = await admin(surveysApi.schedule, { body });
  return (await surveyOf(admin, kind)).schedules.find((one) => one.id === id);
}

test('a new organisation has the usual schedules, and they send nothing', async () => {
  const org = await server.addOrganisation();
  const [{ data }] = await Promise.all([1, 2].map(() => org.admin(surveysApi.standard)));
  expect(data.map(({ name, schedules }) => [name, ...schedules.map(({ type }) => type)])).toEqual([
    ['Workplace Wellbeing Questionnaire', 'Weekly'],
    ['Work Limitations Questionnaire', 'Monthly'],
    ['Pulse', 'Daily'],
  ]);
  await sweepAt('2026-06-01T12:00Z');
  expect(await daysSent(org)).toEqual([]);
});

test('each frequency finds its next time on the organisation’s clocks', async () => {
  const org = await server.addOrganisation({ timeZone: 'Pacific/Auckland' });
  const next = async (type, value) => (await schedule(org, 'pulse', type, value)).nextAt;
  // It is 01:00 on Saturday 28 March there, thirteen hours ahead.
  expect(await next('Daily', '00:30')).toBe('2026-03-28T11:30:00.000Z');
  expect(await next('Weekly', 'Saturday')).toBe('2026-03-27T20:00:00.000Z');
  expect(await next('Monthly', null)).toBe('2026-03-31T20:00:00.000Z');
  await expect(next('Daily', '25:00')).rejects.toThrow('time of day');
  await expect(next('Weekly', '')).rejects.toThrow('day of the week');

  const other = await server.addOrganisation();
  await schedule(other, 'limitations', 'Quarterly');
  await sweepAt('2026-04-01T08:00Z');
  const [, { nextAt }] = (await surveyOf(other.admin, 'limitations')).schedules;
  expect([await daysSent(other), nextAt]).toEqual([['2026-04-01'], '2026-07-01T08:00:00.000Z']);
  // Four schedules of one survey were due, and made one round.
  expect(await daysSent(org)).toEqual(['2026-04-01']);
});

test('a schedule sends once, through a change of clocks, a stop and two servers', async () => {
  const org = await server.addOrganisation();
  const supplier = await addSupplier(org, 'Mill');
  const daily = await schedule(org, 'pulse', 'Daily', '01:30');
  await sweepAt('2026-03-28T01:29Z');
  expect(await daysSent(org)).toEqual([]);
  await Promise.all([sweepAt('2026-03-28T01:30Z'), sweepAt('2026-03-28T01:30Z')]);
  // The clocks skip 01:30 on the 29th, and then the server's own is set back.
  for (const time of ['29T01:00', '29T01:30', '28T01:30', '29T01:31'])
    await sweepAt(`2026-03-${time}Z`);
  // After months away it sends once. On 25 October the clocks show 01:30 twice.
  for (const time of ['24T12:00', '25T00:30', '25T01:30']) await sweepAt(`2026-10-${time}Z`);
  expect(await daysSent(org)).toEqual(['2026-03-28', '2026-03-29', '2026-10-24', '2026-10-25']);
  expect((await rowsOf(org, 'survey_rounds')).map(({ is_open }) => is_open)).toEqual([0, 0, 0, 1]);
  const mails = await rowsOf(org, 'outbox');
  expect(mails.filter(({ recipient }) => recipient === org.admin.email)).toHaveLength(4);
  expect(mails.filter(({ recipient }) => recipient === supplier.email)).toEqual([]);

  const disable = { params: { id: daily.id }, body: { ...daily, enabled: false } };
  await org.admin(surveysApi.reschedule, disable);
  await expect(org.admin(surveysApi.reschedule, disable)).rejects.toMatchObject({ status: 409 });
  const weekly = await schedule(org, 'wellbeing', 'Weekly', 'Monday');
  await org.admin(surveysApi.unschedule, { params: { id: weekly.id } });
  await sweepAt('2026-11-20T12:00Z');
  expect((await rowsOf(org, 'survey_rounds')).map(({ is_open }) => is_open)).toEqual([0, 0, 0, 0]);
});

test('a large staff is told in slices, each person once', async () => {
  const org = await server.addOrganisation();
  const staff = await addTeam(org, 230, 'Sales', 'London');
  await send(org.admin, 'wellbeing');
  await expect(send(org.admin, 'wellbeing')).rejects.toThrow('open already');
  await Promise.all([sweepAt('2026-03-27T12:00Z'), sweepAt('2026-03-27T12:00Z')]);
  const told = (await rowsOf(org, 'notifications')).map(({ account_id }) => account_id);
  expect(told.sort((a, b) => a - b)).toEqual([org.admin.id, ...staff]);
});

test('the mailed link answers for one person, once, while the round is open', async () => {
  const org = await server.addOrganisation();
  const [ada, leaver] = [await addEmployee(org), await addEmployee(org)];
  const id = await send(org.admin, 'pulse');
  await sweepAt('2026-03-27T12:00Z');
  const { items } = await ada(notificationsApi.list, { query: {} });
  expect(items).toMatchObject([{ title: 'How are you today?', link: `/hub/surveys/${id}` }]);
  const { text } = await lastMailTo(server, ada.email);
  expect(text).toMatch(/until Saturday,? 28 March 2026 at 12:00/);
  const [, token] = /\/survey#(\S+)/.exec(text);
  const read = (token) => server.visitor(answersApi.readLink, { body: { token } });
  const answer = (body) => server.visitor(answersApi.answerLink, { body: { ...body, token } });

  await expect(read(token.replace('.', '.e'))).rejects.toThrow('not valid');
  await expect(answer({ ratings: [], choice: 1 })).rejects.toThrow('Answer each');
  await expect(answer({ ratings: [3] })).rejects.toThrow('Choose one');
  await expect(answer({ ratings: [6], choice: 1 })).rejects.toMatchObject({ status: 400 });
  expect(await read(token)).toMatchObject({ answered: false, responses: 0 });
  await answer({ ratings: [3], choice: 1 });
  expect((await ada(answersApi.open)).data).toMatchObject([{ id, answered: true, responses: 1 }]);
  await expect(answer({ ratings: [3], choice: 1 })).rejects.toThrow('already answered');

  const theirs = await tokenFor(server, org, id, leaver.id);
  expect((await read(theirs)).answered).toBe(false);
  const leaving = org.scope.db.updateTable('members').set({ status: 'inactive' });
  await leaving.where('account_id', '=', leaver.id).execute();
  await expect(read(theirs)).rejects.toThrow('not valid');
  await close(org.admin, id);
  await expect(read(token)).rejects.toThrow('closed');
});

test('an admin who is limited to a department cannot manage surveys', async () => {
  const org = await server.addOrganisation();
  await addTeam(org, 1, 'Sales', 'London');
  const restrictions = { department: ['Sales'] };
  const limited = await org.addUser({ roles: ADMIN_PERMISSIONS, restrictions });
  await expect(limited(surveysApi.polls, { query: {} })).rejects.toThrow('whole organisation');
});

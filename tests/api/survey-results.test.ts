import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { cubeApi } from '../../app/contract/cube';
import { answersApi, surveysApi } from '../../app/contract/survey-api';
import { SURVEY_NAMES } from '../../app/contract/surveys';
import { addEmployee, placeId } from './support/employees';
import { ask, drill, rowsOf, totalOf, where } from './support/query';
import { startServer } from './support/server';
import { addTeam, answerAs, close, send, surveyOf } from './support/surveys';

const of = (name) => `questionnaires.${name}`;
const only = (kind) => where(of('questionnaire'), 'equals', SURVEY_NAMES[kind]);
const query = (kind, measures, dimensions = [], ...filters) => ({
  measures: measures.map(of),
  dimensions: dimensions.map(of),
  filters: [only(kind), ...filters],
});
/** Each row as its labels, then its figures to six places. */
const table = async (client, asked) =>
  (await rowsOf(client, asked))
    .map((row) => Object.values(row).flat())
    .map((row) => row.map((cell) => (typeof cell === 'number' ? +cell.toFixed(6) : cell)))
    .sort();

const QUESTIONS = [
  { text: 'My tools work.', subSection: 'Technology' },
  { text: 'My tools break.', subSection: 'Technology', reversed: true },
  { text: 'I am learning.', subSection: 'Career wellbeing' },
];

let server;
let org;
let admin;
let sales;
let legal;
let plant;

async function setQuestions(questions) {
  const { id, revision } = await surveyOf(admin, 'wellbeing');
  await admin(surveysApi.setQuestions, { params: { id }, body: { questions, revision } });
}

async function setMinimum(minimum) {
  const { revision } = (await admin(surveysApi.standard)).anonymity;
  await admin(surveysApi.setAnonymity, { body: { minimum, revision } });
}

beforeAll(async () => {
  server = await startServer({ now: '2026-06-15T12:00Z' });
  org = await server.addOrganisation();
  admin = org.admin;
  sales = await addTeam(org, 12, 'Sales', 'London');
  legal = await addTeam(org, 4, 'Legal', 'London');
  plant = await addTeam(org, 20, 'Production', 'Leeds');
  await setQuestions(QUESTIONS);
});
afterAll(() => server.stop());

// Sales scores 87.5 and 100, Legal 0 and 0, and the 16 of Production who answer 62.5 and 25.
describe('E9: a group of four answers', () => {
  const byPlace = query('wellbeing', ['score', 'responses'], ['department', 'location']);
  let id;

  beforeAll(async () => {
    id = await send(admin, 'wellbeing');
    await answerAs(server, org, id, sales, { ratings: [5, 2, 5] });
    await answerAs(server, org, id, legal, { ratings: [1, 5, 1] });
    await answerAs(server, org, id, plant.slice(0, 16), { ratings: [4, 3, 2] });
  });

  test('shows nothing while the round is open', async () => {
    expect(await table(admin, byPlace)).toEqual([]);
    expect((await surveyOf(admin, 'wellbeing')).open).toMatchObject({ responses: 32, score: null });
  });

  test('is merged, so that the visible groups add up to the total', async () => {
    await close(admin, id);
    expect(await table(admin, query('wellbeing', ['score', 'responses'], ['location']))).toEqual([
      ['Leeds', 43.75, 16],
      ['London', 70.3125, 16],
      ['Merged or unassigned', null, 0],
    ]);
    expect(await totalOf(admin, query('wellbeing', ['score']))).toBe((43.75 + 70.3125) / 2);
    expect(await totalOf(admin, query('wellbeing', ['participation']))).toBeCloseTo(3200 / 37, 6);
    const london = where(of('location'), 'equals', 'London');
    expect(await table(admin, query('wellbeing', ['score'], ['subSection'], london))).toEqual([
      ['Career wellbeing', 75],
      ['Technology', 65.625],
    ]);
  });

  test('cannot be reached by a filter, a restriction or a difference of them', async () => {
    const responses = (client, ...filters) =>
      totalOf(client, query('wellbeing', ['responses'], [], ...filters));
    const seen = [];
    for (const operator of ['equals', 'notEquals', 'contains', 'notContains']) {
      for (const name of ['Legal', 'Sales', 'Production']) {
        seen.push(await responses(admin, where(of('department'), operator, name)));
      }
    }
    const roles = ['admin-portal-access', 'insights_organizational_health'];
    const limited = (restrictions) => org.addUser({ roles, restrictions }).then(responses);
    expect(await limited({ department: ['Legal'] })).toBeNull();
    expect(await limited({ department: ['Sales'] })).toBeNull();
    expect(await limited({ location: ['London'] })).toBe(16);
    expect([...new Set(seen.map(Number))].sort()).toEqual([0, 16, 32]);
  });

  test('is not in the Cube API, source rows, or the result that exports are made from', async () => {
    const { data } = await admin(cubeApi.post, { body: { query: byPlace } });
    expect(data.map((row) => Number(row[of('responses')])).sort()).toEqual([0, 16, 16]);
    expect(JSON.stringify([data, await ask(admin, byPlace)])).not.toMatch(/Legal|Sales/);
    await expect(drill(admin, byPlace)).rejects.toMatchObject({ status: 403 });
  });

  test('leaves no trace of who answered, or of the small cell', async () => {
    const { db } = server.services;
    const rows = (name) => db.selectFrom(name).selectAll().execute();
    expect([await rows('survey_invitations'), await rows('survey_tallies')]).toEqual([[], []]);
    const [{ cells }] = await rows('survey_rounds');
    expect(JSON.parse(cells).map(({ answered }) => answered)).toEqual([16, 16, 0]);
    const actors = (await rows('audit_log')).map(({ account_id }) => account_id);
    expect(actors.filter((one) => [...sales, ...legal, ...plant].includes(one))).toEqual([]);
  });

  test('stays hidden under a lower minimum, and a higher one hides more', async () => {
    const before = await table(admin, byPlace);
    await setMinimum(5);
    expect(await table(admin, byPlace)).toEqual(before);
    await setMinimum(20);
    expect(await table(admin, byPlace)).toEqual([
      ['Merged or unassigned', 'Merged or unassigned', 57.03125, 32],
    ]);
    await setMinimum(33);
    expect(await table(admin, byPlace)).toEqual([]);
    await expect(setMinimum(4)).rejects.toThrow('from 5');
    await setMinimum(10);
  });

  test('keeps its scores when the questions change', async () => {
    const before = await table(admin, query('wellbeing', ['score'], ['subSection']));
    await setQuestions([{ text: 'I am paid well.', subSection: 'Reward and benefits' }]);
    await setMinimum(10);
    expect(await table(admin, query('wellbeing', ['score'], ['subSection']))).toEqual(before);
    await expect(setQuestions([{ text: 'Hot?', subSection: 'Weather' }])).rejects.toThrow(
      'Question 1: “Weather” is not one of the eight pillars.',
    );
  });
});

test('a round under the minimum that it opened with publishes nothing', async () => {
  const id = await send(admin, 'limitations');
  await answerAs(server, org, id, sales.slice(0, 9), { ratings: Array(8).fill(5) });
  await setMinimum(5);
  await close(admin, id);
  await setMinimum(10);
  expect(await table(admin, query('limitations', ['score', 'responses']))).toEqual([]);
  const { data } = await admin(surveysApi.rounds, { query: {} });
  expect(data[0]).toMatchObject({ id, status: 'withheld', score: null });
  expect(data[1]).toMatchObject({ status: 'published', score: 57.03125 });
});

test('work limitations give the share of time that was limited', async () => {
  const id = await send(admin, 'limitations');
  await answerAs(server, org, id, plant.slice(0, 10), { ratings: [3, 3, 2, 2, 1, 1, 1, 1] });
  await close(admin, id);
  expect(await table(admin, query('limitations', ['timeLimited', 'score']))).toEqual([
    [18.75, 81.25],
  ]);
});

test('pulse counts workplaces, and never splits the mood by them', async () => {
  const id = await send(admin, 'pulse');
  await answerAs(server, org, id, plant.slice(0, 11), { ratings: [4], choice: 2 });
  await answerAs(server, org, id, plant.slice(11, 12), { ratings: [1], choice: 3 });
  await close(admin, id);
  const leeds = where(of('location'), 'equals', 'Leeds');
  expect(await table(admin, query('pulse', ['people'], ['workplace'], leeds))).toEqual([
    ['Home', 0],
    ['Leave', 1],
    ['No Response', 8],
    ['Office', 11],
  ]);
  const onLeave = where(of('workplace'), 'equals', 'Leave');
  expect(await totalOf(admin, query('pulse', ['score'], [], onLeave))).toBe((11 * 75) / 12);
  expect(await table(admin, query('pulse', ['score', 'people'], [], onLeave))).toEqual([[null, 1]]);
  await expect(ask(admin, query('pulse', ['score'], ['workplace']))).rejects.toThrow('Workplace');
});

test('each insight permission reads its own survey alone', async () => {
  const read = async (permission) => {
    const user = await org.addUser({ roles: ['admin-portal-access', permission] });
    const rows = await table(user, { measures: [of('score')], dimensions: [of('questionnaire')] });
    return rows.map(([name]) => name);
  };
  expect(await read('manage_surveys')).toHaveLength(3);
  expect(await read('insights_pulse')).toEqual([SURVEY_NAMES.pulse]);
  expect(await read('insights_productivity')).toEqual([SURVEY_NAMES.limitations]);
  expect(await read('insights_organizational_health')).toEqual([SURVEY_NAMES.wellbeing]);
  await expect(read('corporate_dashboard_read')).rejects.toThrow('Surveys');
});

describe('a poll', () => {
  const votes = ({ options }) => options.map(({ responses }) => responses);
  const addPoll = async (more) =>
    (await admin(surveysApi.addPoll, { body: { poll: 'Tea?', options: ['Yes', 'No'], ...more } }))
      .id;

  test('shows only its count while open, and then results by place', async () => {
    const id = await addPoll();
    await answerAs(server, org, id, [...sales, ...plant.slice(0, 5)], { choice: 1 });
    await answerAs(server, org, id, [...legal, ...plant.slice(5)], { choice: 2 });
    const stats = () => admin(surveysApi.pollStats, { params: { id } });
    expect(await stats()).toMatchObject({ responses: 36, departments: [], locations: [] });
    expect(votes(await stats())).toEqual([null, null]);

    await close(admin, id);
    const { departments, locations, ...all } = await stats();
    const listed = (groups) => groups.map((group) => [group.name, ...votes(group)]);
    expect(votes(all)).toEqual([17, 19]);
    expect(listed(departments)).toEqual([
      ['Production', 5, 15],
      [null, 12, 4],
    ]);
    expect(listed(locations)).toEqual([
      ['Leeds', 5, 15],
      ['London', 12, 4],
    ]);
  });

  test('is for its audience alone, once each, and a small one shows no result', async () => {
    const outsider = await addEmployee(org, { department: 'Sales' });
    const departmentId = await placeId(org, 'department', 'Legal');
    const id = await addPoll({ poll: 'Wigs?', departmentId });
    const joiner = await addEmployee(org, { department: 'Legal' });
    const vote = (who, choice) => who(answersApi.answer, { params: { id }, body: { choice } });
    expect((await outsider(answersApi.open)).data).toEqual([]);
    await expect(vote(outsider, 1)).rejects.toMatchObject({ status: 404 });
    await expect(vote(joiner, 3)).rejects.toThrow('Choose one');
    const tries = await Promise.allSettled([vote(joiner, 1), vote(joiner, 2), vote(joiner, 1)]);
    expect(tries.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);

    await close(admin, id);
    await expect(vote(joiner, 1)).rejects.toThrow('closed');
    const closed = async (who) => (await who(answersApi.results, { query: {} })).data;
    const [own] = await closed(joiner);
    expect(own).toMatchObject({ poll: 'Wigs?', status: 'withheld', asked: 5, responses: 1 });
    expect(votes(own)).toEqual([null, null]);
    expect((await closed(outsider)).map(votes)).toEqual([[17, 19]]);
    expect((await admin(surveysApi.polls, { query: { departmentId } })).total).toBe(1);
  });

  test('can be sent as it is read, with named places and options', async () => {
    const options = [{ name: 'Green' }, { name: 'Black' }];
    const id = await addPoll({ department: 'Legal', location: null, options });
    expect(await admin(surveysApi.pollStats, { params: { id } })).toMatchObject({
      department: 'Legal',
      options,
    });
    await expect(addPoll({ department: 'Nowhere' })).rejects.toThrow('department was not found');
    await expect(addPoll({ options: [{}, 'Yes'] })).rejects.toMatchObject({ status: 400 });
  });

  test('names what is wrong with it', async () => {
    await expect(addPoll({ options: ['Yes', 'yes'] })).rejects.toThrow('are the same');
    await expect(addPoll({ lastDay: '2026-06-14' })).rejects.toThrow('from today');
    await expect(addPoll({ lastDay: '2026-06-31' })).rejects.toThrow('must be a date');
    await expect(addPoll({ locationId: 9999 })).rejects.toThrow('location was not found');
  });
});

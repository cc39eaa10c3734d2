import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { accountsApi } from '../../app/contract/accounts';
import { INSIGHT_NAMES, INSIGHT_PAGES, insightsApi as api } from '../../app/contract/insights';
import { queryApi } from '../../app/contract/query';
import { viewsApi } from '../../app/contract/views';
import { ask, drill, during, rowsOf, totalOf, where } from './support/query';
import { startServer } from './support/server';
import { addTeam, answerAs, close, scoring, send, surveyOf } from './support/surveys';
import { templateCsv, uploadCsv } from './support/upload';

const MERGED = 'Merged or unassigned';
const OWN = { dayCost: 100, leaverCost: 3000, outputLost: 50, workingDays: 240, dayHours: 8 };
const SALES = { Department: 'Sales', Location: 'London' };
const WORKS = { Department: 'Works', Location: 'Leeds' };

const row = (Indicator, Data_Unit) => (Date, team, Data) => ({
  Indicator,
  Data_Unit,
  Date,
  Data,
  ...team,
});
const [days, hours] = [row('Sickness absence', 'days'), row('Hours absent', 'h')];
const [leavers, headcount] = [row('Leavers', ''), row('Headcount', '')];

// No codes, so import has to recognise each. Leeds has not reported February's absence.
const ROWS = [
  headcount('2026-01-01', SALES, 10),
  headcount('2026-01-01', WORKS, 20),
  days('2026-01-31', SALES, 4),
  days('2026-02-28', SALES, 6),
  hours('2026-01-31', WORKS, 240),
  leavers('2026-01-31', SALES, 1),
  leavers('2026-02-28', {}, 2),
  row('Electricity', 'kWh')('2026-01-31', { Department: 'Vault', Location: 'York' }, 500),
];

let server;
let org;
const only = (permission, restrictions = {}) =>
  org.addUser({ roles: ['admin-portal-access', permission], restrictions });

async function assume(admin, values) {
  const { revision } = (await admin(api.assumptions)).data;
  await admin(api.saveAssumptions, { body: { ...values, revision } });
}

/** Each team gives one step to every question. */
async function round(within, kind, answers) {
  const id = await send(within.admin, kind);
  const { questions } = await surveyOf(within.admin, kind);
  for (const [team, step] of answers)
    await answerAs(server, within, id, team, { ratings: scoring(questions, step) });
  await close(within.admin, id);
}

beforeAll(async () => {
  server = await startServer({ now: '2026-03-10T12:00Z' });
  org = await server.addOrganisation();
  await uploadCsv(org.admin, templateCsv(ROWS));
  const answers = [
    [await addTeam(org, 10, 'Sales', 'London'), 4],
    [await addTeam(org, 6, 'Legal', 'Bath'), 3],
    [await addTeam(org, 4, 'Audit', 'Hull'), 2],
  ];
  // The admin joins the small teams, so that every count of people is known.
  answers[2][0].push(org.admin.id);
  await round(org, 'limitations', answers);
  await round(org, 'wellbeing', answers);
  await assume(org.admin, OWN);
});
afterAll(() => server.stop());

const byName = async (client, measures, dimension, more = {}) =>
  Object.fromEntries(
    (await rowsOf(client, { measures, dimensions: [dimension], ...more })).map(
      ([name, ...values]) => [name, values],
    ),
  );
const COSTS = ['costs.absence', 'costs.turnover', 'costs.lostProductivity', 'costs.total'];

// A limited day costs 50, and a month has 20 days. Sales: 10 × 25% × 20 = 50 days.
// The merged teams: (6 × 50% + 5 × 75%) × 20 = 135 days.
describe('costs', () => {
  test('by month, with no zero where there is no data', async () => {
    expect(await byName(org.admin, COSTS, 'esg.date.month')).toEqual({
      'Jan 2026': [(4 + 240 / 8) * 100, 3000, null, 6400],
      'Feb 2026': [600, 6000, null, 6600],
      'Mar 2026': [null, null, 9250, 9250],
    });
  });

  test('by department, where small survey groups stay merged', async () => {
    expect(await byName(org.admin, COSTS, 'esg.department')).toEqual({
      Sales: [1000, 3000, 2500, 6500],
      Works: [3000, null, null, 3000],
      [MERGED]: [null, 6000, 6750, 12750],
    });
    const total = (filter) =>
      totalOf(org.admin, { measures: ['costs.lostProductivity'], filters: [filter] });
    expect(await total(where('esg.department', 'equals', 'Legal'))).toBeNull();
    expect(await total(where('esg.department', 'notEquals', 'Legal'))).toBe(9250);
  });

  test('a restricted reader who asks first sees their own, and spoils nobody else’s', async () => {
    const reader = await only('insights_financial_outcomes', { location: ['London'] });
    await assume(org.admin, OWN);
    expect(await totalOf(reader, { measures: ['costs.total'] })).toBe(6500);
    expect(await totalOf(org.admin, { measures: ['costs.total'] })).toBe(22250);
  });

  test('follow the assumptions, the currency, uploads and surveys at once', async () => {
    const other = await server.addOrganisation();
    const { admin } = other;
    const total = async () => (await ask(admin, { measures: ['costs.total'] })).measures[0];
    expect((await total()).total).toBeNull();
    await uploadCsv(admin, templateCsv([days('2026-01-31', SALES, 3)]));
    expect((await admin(api.assumptions)).data).toMatchObject({ dayCost: null, revision: 0 });
    expect(await total()).toMatchObject({ total: 600, unit: 'GBP' });
    await assume(admin, OWN);
    expect((await total()).total).toBe(300);
    await round(other, 'limitations', [
      [[admin.id, ...(await addTeam(other, 9, 'Sales', 'London'))], 4],
    ]);
    expect((await total()).total).toBe(300 + 2500);

    const { organisation } = await admin.actor();
    await admin(accountsApi.updateOrganisation, { body: { ...organisation, currency: 'EUR' } });
    expect((await admin(api.assumptions)).data).toMatchObject({ dayCost: null, workingDays: 240 });
    expect(await total()).toMatchObject({ total: 2 * 2800, unit: 'EUR' });
  });

  test('bad, stale and unpermitted assumptions are refused', async () => {
    const { revision } = (await org.admin(api.assumptions)).data;
    const save = (client, change) =>
      client(api.saveAssumptions, { body: { ...OWN, revision, ...change } });
    await expect(save(org.admin, { dayHours: 0 })).rejects.toThrow(
      'Hours in a working day must be a number from 1 to 24.',
    );
    await expect(save(org.admin, { revision: 0 })).rejects.toMatchObject({ status: 409 });
    await expect(save(await only('insights_financial_outcomes'))).rejects.toMatchObject({
      status: 403,
    });
  });
});

test('people in a group where nobody answered are costed too', async () => {
  const other = await server.addOrganisation();
  await addTeam(other, 3, 'Legal', 'Bath');
  await round(other, 'limitations', [[await addTeam(other, 10, 'Sales', 'London'), 4]]);
  await assume(other.admin, OWN);
  // Each is limited for a quarter of 20 days, at 50 a day. The admin and Legal did not answer.
  expect(await byName(other.admin, ['costs.lostProductivity'], 'esg.department')).toEqual({
    Sales: [10 * 250],
    [MERGED]: [4 * 250],
  });
});

test('the absence rate leaves out a site that has not reported', async () => {
  const rate = ['productivity.absenceRate'];
  expect(await byName(org.admin, rate, 'esg.date.month')).toEqual({
    'Jan 2026': [expect.closeTo((100 * 34) / (30 * 20), 6)],
    'Feb 2026': [(100 * 6) / (10 * 20)],
  });
  expect(await byName(org.admin, rate, 'esg.department')).toEqual({ Sales: [2.5], Works: [7.5] });
});

test('a month that is not reported yet is left out of a comparison', async () => {
  const { admin } = await server.addOrganisation();
  const months = ['2025-01', '2025-02', '2025-03', '2026-01', '2026-02'];
  await uploadCsv(admin, templateCsv(months.map((month) => days(`${month}-01`, SALES, 5))));
  const query = { measures: ['costs.absence'], timeDimensions: during('ytd') };
  const { measures, previous } = await ask(admin, { ...query, compare: 'previousYear' });
  expect([measures[0].total, previous.totals[0]]).toEqual([2000, 2000]);
});

test.each(INSIGHT_NAMES)('one permission shows all of %s, and no records', async (page) => {
  const reader = await only(INSIGHT_PAGES[page]);
  const { viewCharts } = await reader(viewsApi.page, { params: { page } });
  const body = { queries: viewCharts.map(({ query }) => query).filter(({ measures }) => measures) };
  const { answers } = await reader(queryApi.run, { body });
  expect(answers.filter(({ error }) => error)).toEqual([]);
  expect(answers).toEqual((await org.admin(queryApi.run, { body })).answers);

  await expect(ask(reader, { measures: ['esg.data'] })).rejects.toThrow();
  await expect(drill(reader, { measures: ['costs.total'] })).rejects.toMatchObject({ status: 403 });
  if (page !== 'financial-outcomes')
    await expect(ask(reader, { measures: COSTS })).rejects.toThrow();
  const another = INSIGHT_NAMES.find((name) => INSIGHT_PAGES[name] !== INSIGHT_PAGES[page]);
  expect((await reader.fetch(viewsApi.page, { params: { page: another } })).status).toBe(403);
});

test('a page can be edited and reset', async () => {
  const shipped = await org.admin(viewsApi.page, { params: { page: 'financial-outcomes' } });
  const { viewId: id, viewTitle, revision, viewCharts } = shipped;
  const body = { viewTitle, revision, viewCharts: viewCharts.slice(1) };
  const edited = (await org.admin(viewsApi.update, { params: { id }, body })).data;
  expect(edited.isDefault).toBe(false);
  const reset = { params: { id }, body: { revision: edited.revision } };
  expect((await org.admin(viewsApi.reset, reset)).data).toMatchObject({
    viewCharts,
    dateRange: '1y',
  });
});

describe('insights/filters', () => {
  test('lists only the places that the reader has figures of', async () => {
    const filtersOf = async (...rights) => (await (await only(...rights))(api.filters)).data;
    expect(await filtersOf('insights_productivity')).toEqual({
      departments: ['Sales', 'Works'],
      locations: ['Leeds', 'London'],
      smallestGroup: 10,
      surveys: [{ kind: 'limitations', openUntil: null, withheld: [] }],
    });
    expect((await filtersOf('insights_organizational_health')).departments).toEqual(['Sales']);
    expect(await filtersOf('insights_productivity', { location: ['Leeds'] })).toMatchObject({
      departments: ['Works'],
      locations: ['Leeds'],
    });
  });

  test('tells of a round with too few answers, which has no score and no cost', async () => {
    const small = await server.addOrganisation();
    await round(small, 'limitations', [[await addTeam(small, 9, 'Sales', 'London'), 2]]);
    const { departments, surveys } = (await small.admin(api.filters)).data;
    expect([departments, surveys[1].withheld]).toEqual([[], ['2026-03-10']]);
    expect(await totalOf(small.admin, { measures: ['costs.total'] })).toBeNull();
  });
});

test('insights/workplace-well-being gives scores in their bands', async () => {
  const get = async (query, client = org.admin) => (await client(api.wellBeing, { query })).data;
  const all = await get({});
  // (10 × 75 + 6 × 50 + 5 × 25) / 21
  expect(all).toMatchObject({ score: expect.closeTo(55.952, 3), band: 'Fair', responses: 21 });
  expect(all.pillars).toHaveLength(8);
  expect(all.departments).toEqual([
    { name: 'Sales', score: 75, band: 'Strong', participation: 100 },
    { name: MERGED, score: expect.closeTo(425 / 11, 3), band: 'Weak', participation: 100 },
  ]);
  expect((await get({ location: 'London' })).score).toBe(75);
  expect(await get({ department: 'Legal' })).toMatchObject({
    score: null,
    band: null,
    pillars: [],
  });
  expect((await get({ from: '2026-01-01', to: '2026-03-09' })).score).toBeNull();
  const restricted = await only('insights_organizational_health', { department: ['Sales'] });
  expect((await get({}, restricted)).responses).toBe(10);
  await expect(get({ from: '2026-01-01' })).rejects.toThrow('Give both from and to');
  await expect(get({ from: 'soon', to: 'later' })).rejects.toThrow('must be a date');
});

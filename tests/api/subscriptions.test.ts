import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { accountsApi } from '../../app/contract/accounts';
import { notificationsApi } from '../../app/contract/notifications';
import { subscriptionsApi as api } from '../../app/contract/subscriptions';
import { viewsApi } from '../../app/contract/views';
import { crossings } from '../../app/server/features/subscriptions/alerts';
import { sendDue } from '../../app/server/features/subscriptions';
import { freshDatabaseUrl } from './support/database';
import { mailOf } from './support/mail';
import { organisationWith, uploadRows, where } from './support/query';
import { startServer } from './support/server';

const START = '2025-04-10T06:00:00Z';
const clock = new Date(START);
const setClock = (iso) => clock.setTime(Date.parse(iso));

let server;
let usual;
beforeAll(async () => {
  server = await startServer({ now: clock });
  usual = await organisationWith(server, ROWS);
});
beforeEach(async () => {
  setClock(START);
  for (const table of ['subscriptions', 'views']) await usual.scope.db.deleteFrom(table).execute();
});
afterAll(() => server.stop());

const power = (Date, Location, Data) => ({
  Indicator: 'Power',
  Data_Unit: 'kWh',
  Date,
  Location,
  Data,
});
const ROWS = [
  power('2024-01-01', 'Leeds', 1000),
  power('2025-01-15', 'Leeds', 1200),
  power('2025-01-15', 'York', 300),
  power('2025-03-15', 'York', 0),
];
const READER = ['admin-portal-access', 'insights_reports_read'];
const DAILY = { every: 'day', time: '08:00' };

const chart = (title, chartType, dimensions = [], options = {}) => ({
  key: title.replaceAll(' ', '-'),
  chartType,
  version: 1,
  title,
  query: { measures: ['esg.data'], dimensions },
  options,
  layouts: {},
});
const CHARTS = [
  chart('Used', 'number', [], { unit: 'MWh' }),
  chart('By site', 'bar', ['esg.location']),
  chart('By month', 'line', ['esg.date.month']),
];

/** With `rows`, it is an organisation of its own, which the test may change. */
async function setUp({
  rows = undefined,
  charts = CHARTS,
  title = 'Energy',
  on = server,
  settings = {},
} = {}) {
  const admin = rows ? await organisationWith(on, rows, { settings }) : usual;
  const body = { viewTitle: title, viewCharts: charts };
  const params = { id: (await admin(viewsApi.create, { body })).perspective.viewId };
  let read = (await mailOf(on, admin.scope)).length;
  return {
    admin,
    params,
    add: (more, client = admin) =>
      client(api.create, { params, body: { dateRange: 'This year', ...more } }),
    list: async (client = admin) => (await client(api.list, { params, query: {} })).items,
    async save(changes) {
      const view = await admin(viewsApi.get, { params });
      await admin(viewsApi.update, { params, body: { ...view, ...changes } });
    },
    /** The mail since the last call. */
    async fresh(from = on) {
      await sendDue(from.services);
      const all = await mailOf(from, admin.scope);
      return all.slice(read, (read = all.length));
    },
  };
}

const subjects = (mails) => mails.map(({ subject }) => subject);
const addressees = (mails) => mails.map(({ to }) => to.text);
const over = (threshold, more = {}) => ({
  watch: { chartKey: 'Used', direction: 'above', threshold, ...more },
});

describe('a summary', () => {
  test("goes at its time with the dashboard's figures, and Q4: a gap is not a zero", async () => {
    const { add, fresh, list, params } = await setUp();
    const made = await add({ schedule: DAILY, dateRange: 'Last quarter' });
    expect(made.nextAt).toBe('2025-04-10T07:00:00.000Z');
    setClock('2025-04-10T06:59:59Z');
    expect(await fresh()).toEqual([]);

    setClock('2025-04-10T07:00:00Z');
    const [mail, ...more] = await fresh();
    expect([mail.subject, more]).toEqual(['Summary: Energy, Jan – Mar 2025', []]);
    expect(mail.text).toContain('Used: 1.5 MWh\n  Up 50%\n  Jan – Mar 2025 vs Jan – Mar 2024');
    expect(mail.text).toContain('1 of 2 locations has reported for Mar 2025');
    expect(mail.text).toContain('By site\n  Leeds: 1,200 kWh\n  York: 300 kWh');
    expect(mail.text).toContain('Jan 2025: 1,500 kWh\n  Feb 2025: No data\n  Mar 2025: 0 kWh');
    expect(mail.text).toContain(
      `${server.origin}/insights/reports/bookmarks/${params.id}?view=Energy&dates=last-quarter\n`,
    );
    expect(mail.html).toContain('1,200 kWh');
    expect(mail.html).not.toMatch(/<img|<style|<link|sample data/);
    expect(await list()).toMatchObject([
      { lastSentAt: '2025-04-10T07:00:00.000Z', nextAt: '2025-04-11T07:00:00.000Z' },
    ]);
  });

  async function tried(given, more = {}) {
    const { admin, add, fresh } = await setUp(given);
    const { id } = await add({ schedule: DAILY, ...more });
    await admin(api.test, { params: { id } });
    return (await fresh())[0];
  }

  test('Q12, Q13: no percentage from zero, and a small figure is not 0', async () => {
    const rows = [power('2024-01-01', 'Leeds', 0), power('2025-01-15', 'Leeds', 4)];
    const { text } = await tried({ rows, settings: { isSample: true } });
    expect(text).toContain('Used: 0.004 MWh\n  Up 0.004 MWh');
    expect(text).toContain('This is sample data');
  });

  test('says so when its dates hold nothing', async () => {
    const { text } = await tried({}, { dateRange: 'This month' });
    expect(text).toContain('Used: No data');
    expect(text).toContain('By site\n  No data for these dates.');
  });

  test("Q16: keeps its filters, and users' text stays text", async () => {
    const label = '<b>x</b>';
    const rows = [...ROWS, power('2025-02-01', label, 70)];
    const filters = [{ label, filter: where('esg.location', 'equals', label) }];
    const mail = await tried({ rows, title: 'A "&"\r\nBcc: x@example.com' }, { filters });
    expect(mail.subject).toBe('[Test] Summary: A "&" Bcc: x@example.com, 2025');
    expect(mail.bcc).toBeUndefined();
    expect(mail.text).toContain('Filtered by <b>x</b>');
    expect(mail.text).toContain('By site\n  <b>x</b>: 70 kWh\n\n');
    expect(mail.html).toContain('&#60;b&#62;x&#60;/b&#62;');
    expect(mail.html).not.toContain('<b>');
  });

  test('never adds unlike units, and sets a split chart in columns', async () => {
    const water = {
      Indicator: 'Water',
      Data_Unit: 'm3',
      Date: '2025-01-15',
      Location: 'York',
      Data: 9,
    };
    const charts = [
      chart('All', 'number'),
      chart('Split', 'bar', ['esg.date.year', 'esg.location']),
    ];
    const { text } = await tried({ rows: [...ROWS, water], charts });
    expect(text).toContain('All (kWh): 1,500 kWh');
    expect(text).toContain('All (m³): 9 m³');
    expect(text).toContain('2025: Leeds 1,200 kWh; York 300 kWh');
  });

  test('gives many series as totals, but never as an average that the dashboard lacks', async () => {
    const rows = ['A', 'B', 'C', 'D'].map((site, at) => power('2025-01-15', site, 10 * (at + 1)));
    const sums = chart('Sums', 'bar', ['esg.date.year', 'esg.location']);
    const ratio = { numerator: 'esg.data', denominator: 'esg.count' };
    const each = {
      ...sums,
      key: 'each',
      title: 'Each',
      query: { ...sums.query, measures: [ratio] },
    };
    const { text } = await tried({ rows, charts: [sums, each] });
    expect(text).toContain(
      'Sums\n  D: 40 kWh\n  C: 30 kWh\n  B: 20 kWh\n  A: 10 kWh\n  Not split by date here.',
    );
    expect(text).toContain('Each\n  2025 · D: 40 kWh');
  });

  test('of 200 widgets stays short enough not to be clipped, and says what it leaves out', async () => {
    const charts = Array.from({ length: 200 }, (_, at) => chart(`C${at}`, 'bar', ['esg.location']));
    const { html } = await tried({ charts });
    expect(html.length).toBeLessThan(100_000);
    expect(html).toMatch(/The dashboard has \d+ more/);
  });

  test('sends nothing while paused, nor makes up for it, and an edit keeps the rest', async () => {
    const { admin, add, fresh } = await setUp();
    const filters = [{ label: 'York', filter: where('esg.location', 'equals', 'York') }];
    const params = { id: (await add({ schedule: DAILY, filters })).id };
    await admin(api.update, { params, body: { paused: true } });
    setClock('2025-04-12T12:00:00Z');
    expect(await fresh()).toEqual([]);
    expect(await admin(api.update, { params, body: { paused: false } })).toMatchObject({
      filters,
      dateRange: 'This year',
      nextAt: '2025-04-13T07:00:00.000Z',
    });
    expect(await fresh()).toEqual([]);
  });

  test("follows a change of the organisation's time zone", async () => {
    const { admin, add, fresh, list } = await setUp({ rows: ROWS });
    await add({ schedule: DAILY });
    const { organisation } = (await admin(accountsApi.userInfo)).data.user;
    const body = { ...organisation, timeZone: 'America/New_York' };
    await admin(accountsApi.updateOrganisation, { body });
    expect(await fresh()).toEqual([]);
    expect(await list()).toMatchObject([{ nextAt: '2025-04-10T12:00:00.000Z' }]);
  });

  test('bad settings are refused by name', async () => {
    const { add, list } = await setUp();
    const filters = [{ label: 'x', filter: where('esg.nonsense', 'equals', 'x') }];
    for (const [body, reason] of [
      [{}, /either a schedule/],
      [{ schedule: { every: 'day', time: '24:00' } }, /time of day/],
      [{ schedule: DAILY, dateRange: '2024' }, /dateRange/],
      [{ schedule: DAILY, recipients: [] }, /at least one/],
      [{ schedule: DAILY, filters }, /esg.nonsense/],
      [over('lots'), /Enter a number/],
      [over(1, { chartKey: 'gone' }), /no such figure/],
    ]) {
      await expect(add(body)).rejects.toThrow(reason);
    }
    expect(await list()).toEqual([]);
  });
});

describe('an alert', () => {
  test('mails once in the unit shown, stays quiet, and re-arms when the figure returns', async () => {
    const { admin, add, fresh } = await setUp({ rows: ROWS });
    const book = (day, Data) => uploadRows(admin, [power(`2025-04-0${day}`, 'Leeds', Data)]);
    await add(over(2));
    await book(1, 500);
    expect(await fresh()).toEqual([]);
    await book(2, 100);
    const [mail, ...more] = await fresh();
    expect([mail.subject, more]).toEqual(['Alert: Used is above 2 MWh', []]);
    expect(mail.text).toContain('Used: 2.1 MWh');
    await book(3, 100);
    expect(await fresh()).toEqual([]);
    await book(4, -900);
    expect(await fresh()).toEqual([]);
    await book(5, 1000);
    expect(subjects(await fresh())).toEqual(['Alert: Used is above 2 MWh']);
  });

  test('on any site mails at once for one that is over, then for each that follows', async () => {
    const { admin, add, fresh, params } = await setUp({ rows: ROWS });
    const body = { dateRange: 'This year', chartKey: 'By-site' };
    const { figures } = await admin(api.figures, { params, body });
    expect(
      figures.map(({ label, readings }) => [label, readings.map(({ value }) => value)]),
    ).toEqual([
      ['Total', [1500]],
      ['Any location', [1200, 300]],
      ['Leeds', [1200]],
      ['York', [300]],
    ]);
    const { id } = await add(over(1000, { chartKey: 'By-site', part: 'any' }));
    expect(subjects(await fresh())).toEqual(['Alert: By site: Leeds is above 1,000 kWh']);
    await admin(api.update, {
      params: { id },
      body: over(1000, { chartKey: 'By-site', part: 'any' }),
    });
    await uploadRows(admin, [power('2025-04-01', 'York', 800)]);
    expect(subjects(await fresh())).toEqual(['Alert: By site: York is above 1,000 kWh']);
  });

  test('Q4: a missing figure is not below anything, but a zero is, when the date moves on', async () => {
    setClock('2025-03-31T22:59:00Z');
    const { add, fresh } = await setUp();
    const york = { chartKey: 'By-site', part: 'one', value: 'York', direction: 'below' };
    await add({ ...over(10, york), dateRange: 'Last month' });
    await add({ ...over(10, { ...york, value: 'Leeds' }), dateRange: 'Last month' });
    expect(await fresh()).toEqual([]);
    setClock('2025-03-31T23:00:00Z');
    expect(subjects(await fresh())).toEqual(['Alert: By site: York is below 10 kWh']);
  });

  test('a figure that goes missing re-arms only in a new period', () => {
    const after = (from) => crossings({ readings: [], from }, over(1).watch, [['', '2025-03-01']]);
    expect(after('2025-03-01').crossed).toHaveLength(1);
    expect(after('2025-04-01').crossed).toEqual([]);
  });

  const [used, ...others] = CHARTS;
  test.each([
    ['Its widget was deleted from the dashboard.', others],
    ['Its unit changed from MWh to kWh.', [{ ...used, options: {} }]],
    ['Its widget now measures something else.', [{ ...used, query: { measures: ['esg.count'] } }]],
  ])('pauses and says so once: %s', async (problem, viewCharts) => {
    const { admin, add, fresh, list, save } = await setUp();
    const params = { id: (await add(over(2))).id };
    await save({ viewCharts });
    const mails = await fresh();
    expect(subjects(mails)).toEqual(['Alert paused: Energy']);
    expect(mails[0].text).toContain(problem);
    expect(await list()).toMatchObject([{ paused: true, problem }]);
    const resume = () => admin(api.update, { params, body: { paused: false } });
    await expect(resume()).rejects.toThrow(problem);
    await save({ viewCharts: CHARTS });
    expect(await resume()).toMatchObject({ paused: false, problem: null });
    expect(await fresh()).toEqual([]);
  });

  test('ends, and says so, when its dashboard is deleted', async () => {
    const { admin, add, fresh, params } = await setUp();
    await add(over(2));
    await admin(viewsApi.remove, { params });
    expect(subjects(await fresh())).toEqual(['Alert ended: Energy']);
    expect(await fresh()).toEqual([]);
  });
});

describe('recipients', () => {
  test('Q14: nobody is sent rows that they or the owner could not see', async () => {
    const { admin, add, fresh, list, params } = await setUp({ rows: ROWS });
    const york = await admin.addUser({ roles: READER, restrictions: { location: ['York'] } });
    const outsider = await admin.addUser({ roles: ['admin-portal-access'] });
    const stranger = (await server.addOrganisation()).admin;
    const to = (...people) => ({ schedule: DAILY, recipients: people.map(({ id }) => id) });
    await expect(add(to(york))).rejects.toThrow(/may not see all/);
    await expect(add(to(outsider))).rejects.toThrow(/cannot open/);
    await expect(add(to(stranger))).rejects.toThrow(/not a colleague/);
    expect(await list()).toEqual([]);
    const offered = await admin(api.colleagues, { params, query: { search: 'test user' } });
    expect(offered.items.map(({ id }) => id)).toEqual([admin.id]);

    await add(to(york, admin), york);
    setClock('2025-04-10T07:00:00Z');
    const mails = await fresh();
    expect(addressees(mails)).toEqual([york.email, admin.email]);
    for (const { text, html } of mails) {
      expect(text).toContain('Used: 0.3 MWh');
      expect(text + html).not.toMatch(/Leeds|1,200/);
    }

    // The owner's limit is lifted and put on the recipient instead.
    const limits = admin.scope.db.updateTable('restrictions').where('account_id', '=', york.id);
    await limits.set({ account_id: admin.id }).execute();
    setClock('2025-04-11T07:00:00Z');
    expect(addressees(await fresh())).toEqual([york.email]);
    const [{ id, recipients }] = await list(york);
    expect(recipients.map(({ state }) => state)).toEqual(['receiving', 'refused']);
    expect(await list(admin)).toEqual([]);
    await expect(admin(api.test, { params: { id } })).rejects.toMatchObject({ status: 404 });
  });

  test('can stop a mail, which its owner cannot undo, and can change nothing else', async () => {
    const { admin, add, fresh } = await setUp();
    const colleague = await admin.addUser({ roles: READER });
    const both = { recipients: [admin.id, colleague.id] };
    const params = { id: (await add({ schedule: DAILY, ...both })).id };
    await expect(colleague(api.remove, { params })).rejects.toMatchObject({ status: 403 });
    await colleague(api.receive, { params, body: { receiving: false } });
    await admin(api.update, { params, body: { recipients: [admin.id] } });
    await expect(colleague(api.test, { params })).rejects.toMatchObject({ status: 404 });
    await admin(api.update, { params, body: both });
    setClock('2025-04-10T07:00:00Z');
    expect(addressees(await fresh())).toEqual([admin.email]);
  });

  test('are told, with no figures, when the owner loses access', async () => {
    const { admin, add, fresh, save } = await setUp();
    const owner = await admin.addUser({ roles: READER });
    await add({ schedule: DAILY, recipients: [admin.id] }, owner);
    await save({ userGroups: ['ESG_Managers'] });
    setClock('2025-04-10T07:00:00Z');
    const mails = await fresh();
    expect(addressees(mails)).toEqual([owner.email, admin.email]);
    expect(mails[1].text).toContain('can no longer open the dashboard');
    expect(mails[1].text).not.toContain('Wh');
  });
});

describe('exactly once', () => {
  test('across restarts, with one late summary for all that were missed', async () => {
    const dataDir = await mkdtemp(path.join(tmpdir(), 'tessera-'));
    const env = {
      TESSERA_DATABASE_URL: await freshDatabaseUrl(),
      TESSERA_PUBLIC_URL: 'https://esg.example',
    };
    let running = await startServer({ dataDir, env, now: START });
    onTestFinished(async () => {
      await running.stop();
      await rm(dataDir, { recursive: true });
    });
    const { add, fresh } = await setUp({ rows: ROWS, on: running });
    async function restartAt(now) {
      await running.stop();
      running = await startServer({ dataDir, env, now });
      return fresh(running);
    }
    await add({ schedule: DAILY });
    await add(over(1));
    expect(subjects(await restartAt(START))).toEqual(['Alert: Used is above 1 MWh']);
    const late = await restartAt('2025-04-20T12:00:00Z');
    expect(subjects(late)).toEqual(['Summary: Energy, 2025']);
    expect(late[0].text).toContain('https://esg.example/insights/');
    expect(await restartAt('2025-04-20T12:00:00Z')).toEqual([]);
    expect(await restartAt('2025-04-21T07:00:00Z')).toHaveLength(1);
  });

  test('when runners race', async () => {
    const { add, fresh } = await setUp();
    await add({ schedule: DAILY });
    await add(over(1));
    setClock('2025-04-10T07:00:00Z');
    await Promise.all([1, 2, 3].map(() => sendDue(server.services)));
    expect(subjects(await fresh()).sort()).toEqual([
      'Alert: Used is above 1 MWh',
      'Summary: Energy, 2025',
    ]);
  });

  test('when a runner dies between moving the time on and queueing the mail', async () => {
    const { add, fresh } = await setUp();
    await add({ schedule: DAILY });
    const dying = server.services.db.withPlugin({
      transformQuery({ node }) {
        if (node.kind === 'InsertQueryNode') throw new Error('killed');
        return node;
      },
      transformResult: async ({ result }) => result,
    });
    const failures = [];
    const log = { error: ({ err }) => failures.push(err.message) };
    const now = () => new Date('2025-04-10T07:00:00Z');
    await sendDue({ ...server.services, db: dying, log, now });
    expect(failures).toContain('killed');
    setClock('2025-04-10T07:00:00Z');
    expect(await fresh()).toHaveLength(1);
  });
});

test('an alert that fires is in the inbox once, and a summary is not', async () => {
  const { admin, add, fresh, params } = await setUp({ rows: ROWS });
  await add({ schedule: DAILY });
  await add(over(2));
  await fresh();
  await uploadRows(admin, [power('2025-02-15', 'Leeds', 900)]);
  setClock('2025-04-10T07:00:00Z');
  expect(await fresh()).toHaveLength(2);
  await fresh();
  expect((await admin(notificationsApi.list, { query: {} })).items).toMatchObject([
    {
      title: 'Used is above 2 MWh',
      link: expect.stringMatching(`^/insights/reports/bookmarks/${params.id}\\?`),
    },
  ]);
});

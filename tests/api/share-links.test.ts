import { labelledRows } from 'tessera-esg/registry';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { shareLinksApi as api } from '../../app/contract/share-links';
import { viewsApi } from '../../app/contract/views';
import { where } from './support/query';
import { startServer } from './support/server';
import { templateCsv, uploadCsv } from './support/upload';

const CREATOR = ['admin-portal-access', 'insights_reports_read', 'insights_reports_create'];
const YEAR = ['2024-01-01', '2024-12-31'];
const GAS = where('esg.kpi', 'equals', 'Gas');
const REFUSED = 'This link shows only the figures of its own dashboard.';

let server, org, admin, northOnly, clock;
let views = 0;
beforeAll(async () => {
  server = await startServer();
  server.services.now = () => clock ?? new Date();
  org = await server.addOrganisation();
  ({ admin } = org);
  const row = (Indicator, Date, Location, Department, Data) => ({
    Indicator,
    Date,
    Location,
    Department,
    Data,
    Data_Unit: 'kWh',
  });
  await uploadCsv(
    admin,
    templateCsv([
      row('Gas', '2024-03-01', 'North', 'Sales', 700),
      row('Gas', '2024-03-01', 'South', 'Legal', 40),
      row('Gas', '2025-03-01', 'North', 'Sales', 3),
      row('Secret', '2024-03-01', 'North', 'Sales', 9000),
    ]),
  );
  northOnly = await org.addUser({ roles: CREATOR, restrictions: { location: ['North'] } });
});
afterAll(() => server.stop());

const table = (query) => ({
  key: 'a',
  chartType: 'table',
  version: 1,
  title: 'A',
  query,
  options: {},
  layouts: {},
});
const BY_SITE = { measures: ['esg.data'], dimensions: ['esg.location'], filters: [GAS] };
/** What the page asks for that table. */
const asked = (changes = {}) => ({
  ...BY_SITE,
  timeDimensions: [{ dimension: 'esg.date', dateRange: YEAR }],
  ...changes,
});

async function share(body = {}, by = admin) {
  const view = { viewTitle: `View ${++views}`, dateRange: YEAR, viewCharts: [table(BY_SITE)] };
  const { perspective } = await admin(viewsApi.create, { body: view });
  const link = await by(api.create, { params: { id: perspective.viewId }, body });
  const params = { token: link.token };
  return {
    link,
    view: perspective,
    open: () => server.visitor(api.open, { params }),
    async run(query) {
      const [{ result, error }] = (
        await server.visitor(api.run, { params, body: { queries: [query] } })
      ).answers;
      return error ?? labelledRows(result);
    },
    statuses: () =>
      Promise.all(
        [[api.open], [api.check], [api.run, { queries: [asked()] }]].map(
          async ([endpoint, body]) =>
            (await server.visitor.fetch(endpoint, { params, body })).status,
        ),
      ),
  };
}

test("Q14: a link answers under its sharer's restrictions", async () => {
  expect(await (await share()).run(asked())).toEqual([
    ['North', 700],
    ['South', 40],
  ]);
  expect(await (await share({}, northOnly)).run(asked())).toEqual([['North', 700]]);
});

const FOREIGN = {
  'without its filter': { filters: [] },
  'with its filter made optional': { filters: [{ or: [GAS, where('esg.kpi', 'set')] }] },
  'for another indicator': { filters: [where('esg.kpi', 'equals', 'Secret')] },
  'for another measure': { measures: ['esg.count'] },
  'grouped by something else': { dimensions: ['esg.department'] },
  'filtered by what it does not show': {
    filters: [GAS, where('esg.department', 'equals', 'Legal')],
  },
  'with a comparison': { compare: 'previousYear' },
  'that is no query': { measures: 7 },
};
const EXPLORED = [
  [
    { timeDimensions: [] },
    [
      ['North', 703],
      ['South', 40],
    ],
  ],
  [{ filters: [GAS, where('esg.location', 'equals', 'South')] }, [['South', 40]]],
];

test.each([false, true])(
  "a link refuses any query that is not its view's (explorable: %s)",
  async (explorable) => {
    const { run } = await share({ explorable });
    for (const [name, changes] of Object.entries(FOREIGN))
      expect(await run(asked(changes)), name).toBe(REFUSED);
    for (const [changes, rows] of EXPLORED)
      expect(await run(asked(changes))).toEqual(explorable ? rows : REFUSED);
  },
);

test("a link's own filters cannot be lifted", async () => {
  const south = where('esg.location', 'equals', 'South');
  const { run, open } = await share({
    explorable: true,
    filters: [{ label: 'South', filter: south }],
  });
  const { viewCharts, filters } = await open();
  expect([viewCharts[0].query.filters, filters[0].label]).toEqual([[GAS, south], 'South']);
  expect(await run(asked({ filters: [GAS, south, filters[0].filter] }))).toEqual([['South', 40]]);
  expect(await run(asked({ filters: [GAS, filters[0].filter] }))).toBe(REFUSED);
});

test('a link ends when it expires, is revoked, or loses its view or its sharer', async () => {
  const expiring = await share({ expiresInDays: 1 });
  const end = Date.parse(expiring.link.expiresAt);
  clock = new Date(end - 1);
  expect(await expiring.statuses()).toEqual([200, 200, 200]);
  clock = new Date(end);
  expect(await expiring.statuses()).toEqual([404, 404, 404]);
  clock = undefined;

  const leaver = await org.addUser({ roles: CREATOR });
  const [revoked, deleted, orphaned] = [await share(), await share(), await share({}, leaver)];
  await northOnly(api.revoke, { params: { id: revoked.link.id } });
  await admin(viewsApi.remove, { params: { id: deleted.view.viewId } });
  await server.services.db
    .updateTable('members')
    .set({ status: 'inactive' })
    .where('account_id', '=', leaver.id)
    .execute();
  for (const { statuses } of [revoked, deleted, orphaned])
    expect(await statuses()).toEqual([404, 404, 404]);
});

test("only its sharer is told a link's address, and a token is no sign-in", async () => {
  const { link, view } = await share({ name: 'Board' });
  const listed = async (by) => (await by(api.list, { params: { id: view.viewId } })).items;
  expect(await listed(admin)).toMatchObject([
    { name: 'Board', token: link.token, state: 'active' },
  ]);
  expect(await listed(northOnly)).toMatchObject([{ name: 'Board', token: null }]);
  const headers = { authorization: `Bearer ${link.token}` };
  expect((await fetch(`${server.origin}/api/query/fields`, { headers })).status).toBe(401);
});

test("a link follows later saves, but not a restricted colleague's", async () => {
  const { view, open, run } = await share();
  const params = { id: view.viewId };
  const retitled = { ...view, viewCharts: [{ ...table(BY_SITE), title: 'Renamed' }] };
  const { data } = await admin(viewsApi.update, { params, body: retitled });
  const everything = { ...BY_SITE, filters: [] };
  await northOnly(viewsApi.update, { params, body: { ...data, viewCharts: [table(everything)] } });
  expect((await open()).viewCharts).toMatchObject([{ title: 'Renamed', query: BY_SITE }]);
  expect(await run(asked(everything))).toBe(REFUSED);
});

test('only the embedded page may be framed', async () => {
  const framing = async (address) => {
    const { headers } = await fetch(server.origin + address);
    return [
      headers.get('x-frame-options'),
      headers.get('content-security-policy').includes('frame-ancestors'),
    ];
  };
  expect(await framing('/embed/abc')).toEqual([null, false]);
  for (const address of ['/shared/abc', '/dashboard', '/embed/abc/../../dashboard', '/embed/abc/x'])
    expect(await framing(address), address).toEqual(['SAMEORIGIN', true]);
});

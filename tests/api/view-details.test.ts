import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { accountsApi } from '../../app/contract/accounts';
import { viewVersionsApi } from '../../app/contract/view-versions';
import { viewsApi as api } from '../../app/contract/views';
import { organisationWith, totalOf, where } from './support/query';
import { startServer } from './support/server';

let server;
let admin;
beforeAll(async () => {
  server = await startServer({ now: '2024-06-15T12:00Z' });
  admin = await organisationWith(server, [
    { Location: 'North', Data: 7 },
    { Location: 'North', Data: 100, Date: '2023-05-01' },
    { Location: 'South', Data: 4 },
  ]);
});
afterAll(() => server.stop());

const chart = (title, chartType, y, dimensions = []) => ({
  key: chartType,
  chartType,
  version: 1,
  title,
  query: { measures: ['esg.data'], dimensions },
  options: {},
  layouts: { lg: { x: 0, y, w: 12, h: 10 } },
});
const viewCharts = [chart('Total', 'number', 0), chart('By site', 'bar', 10, ['esg.location'])];

let made = 0;
const create = async (body = {}) =>
  (await admin(api.create, { body: { viewTitle: `View ${++made}`, ...body } })).perspective;
const on =
  (endpoint) =>
  (view, body, user = admin) =>
    user(endpoint, { params: { id: view.viewId }, body });
const [save, bookmark, pin, reset] = [api.update, api.bookmark, api.pin, api.reset].map(on);
const open = (view, user) => on(api.get)(view, undefined, user);
const userWith = (roles, more) =>
  admin.addUser({ roles: ['admin-portal-access', ...roles], ...more });
const cards = async (user, query = {}) => (await user(api.summary, { query })).data;
const titles = async (user, query) => (await cards(user, query)).map(({ title }) => title);
const refusal = (promise) =>
  promise.then(
    () => 200,
    ({ status }) => status,
  );

describe('descriptions', () => {
  test.each([
    ['<p>Gas&nbsp;is&nbsp;<b>down</b></p><p></p>', '<p>Gas is <strong>down</strong></p>'],
    [
      '<p onclick="x()" style="color:red">a</p><script>x()</script><img src=x onerror=x()>',
      '<p>a</p>',
    ],
    ['<ul><li>1 &lt; 2</li></ul>', '<ul><li>1 &lt; 2</li></ul>'],
    ['<a href="javascript:x()">a</a>', '<a target="_blank" rel="noopener noreferrer">a</a>'],
    [
      '<a href="https://example.com/" target="_top">a</a>',
      '<a href="https://example.com/" target="_blank" rel="noopener noreferrer">a</a>',
    ],
    ['<p><br></p><p>&nbsp;</p>', null],
  ])('%s is stored as %s, on create and on save', async (viewDescription, clean) => {
    expect((await open(await create({ viewDescription }))).viewDescription).toBe(clean);
    const view = await create({ viewDescription: 'Earlier' });
    await save(view, { ...view, viewDescription });
    expect((await open(view)).viewDescription).toBe(clean);
  });

  test('one that is too long is refused by name', async () => {
    await expect(create({ viewDescription: 'a'.repeat(20_001) })).rejects.toThrow(
      /^Description is too long/,
    );
  });
});

test('a save keeps whatever it leaves out', async () => {
  const details = {
    viewDescription: '<p>Why</p>',
    isSupplier: true,
    userGroups: ['Report_Admins'],
  };
  const content = { viewCharts, dateRange: 'ytd', filterBy: ['esg.location'] };
  const view = await create({ ...details, ...content });
  await save(view, { viewTitle: 'Renamed', revision: 1 });
  expect(await open(view)).toMatchObject({ ...details, ...content, viewTitle: 'Renamed' });

  const cleared = { viewDescription: null, isSupplier: false, userGroups: [], viewCharts: [] };
  await save(view, { ...cleared, viewTitle: 'Renamed', revision: 2 });
  expect(await open(view)).toMatchObject(cleared);
  expect((await open(view)).dateRange).toBeUndefined();
});

test('groups come from the organisation, and an unknown one changes nothing', async () => {
  const { groups } = await (await userWith(['insights_reports_create']))(accountsApi.groups);
  expect(groups.map(({ name }) => name)).toEqual([
    'Basic_Users',
    'ESG_Managers',
    'Report_Admins',
    'Supplier_Managers',
  ]);
  const view = await create({ userGroups: ['ESG_Managers'] });
  await expect(save(view, { ...view, userGroups: ['Nobody'] })).rejects.toThrow(
    'There is no user group called "Nobody".',
  );
  expect(await open(view)).toEqual(view);
});

test('a bookmark is one user’s own, and goes when the view is closed to them or deleted', async () => {
  const [ann, bob] = [
    await userWith(['insights_reports_read']),
    await userWith(['insights_reports_read']),
  ];
  const [first, second] = [await create({ viewTitle: 'b' }), await create({ viewTitle: 'A' })];
  for (const view of [first, first, second]) {
    expect(await bookmark(view, { bookmarked: true }, ann)).toEqual({ data: {} });
  }
  await bookmark(first, { bookmarked: true }, bob);
  await bookmark(first, { bookmarked: false }, bob);
  expect([await titles(ann), await titles(bob)]).toEqual([['A', 'b'], []]);
  expect([(await open(first, ann)).bookmarked, (await open(first, bob)).bookmarked]).toEqual([
    true,
    false,
  ]);

  await save(first, { ...first, userGroups: ['ESG_Managers'] });
  await on(api.remove)(second);
  expect(await titles(ann)).toEqual([]);
  expect(await refusal(bookmark(first, { bookmarked: true }, ann))).toBe(404);
});

test('bookmarking and pinning stand outside the revision, and a save leaves them alone', async () => {
  const view = await create();
  await bookmark(view, { bookmarked: true });
  await pin(view, { pinned: true });
  const { data } = await save(view, { ...view, viewCharts });
  expect(data).toMatchObject({ revision: 2, bookmarked: true, pinned: true });
  expect(await open(view)).toEqual(data);
  await pin(view, { pinned: false });
});

test('a summary card has the first breakdown, with figures that the user may see', async () => {
  const reader = await userWith(['insights_reports_read']);
  const southerner = await userWith(['insights_reports_read'], {
    restrictions: { location: ['South'] },
  });
  const filters = [{ label: 'North', filter: where('esg.location', 'equals', 'North') }];
  const views = [
    await create({ viewTitle: 'Card 1 & co', viewDescription: '<p>Why</p>', viewCharts }),
    await create({ viewTitle: 'Card 2', viewCharts, filters, dateRange: 'All time' }),
    await create({ viewTitle: 'Card 3' }),
  ];
  for (const view of views) await bookmark(view, { bookmarked: true }, reader);
  await bookmark(views[0], { bookmarked: true }, southerner);

  expect(await cards(reader)).toMatchObject([
    {
      title: 'Card 1 & co',
      description: '<p>Why</p>',
      descriptionEnabled: true,
      link: `/insights/reports/bookmarks/${views[0].viewId}?view=Card+1+%26+co`,
      linkText: 'View Full Report',
      chartData: {
        props: { chartType: 'bar', title: 'By site' },
        values: [
          ['North', 7],
          ['South', 4],
        ],
      },
    },
    { description: null, descriptionEnabled: false, chartData: { values: [['North', 107]] } },
    { chartData: null },
  ]);
  expect((await cards(southerner))[0].chartData.values).toEqual([['South', 4]]);
  expect(await titles(reader, { pageSize: 2, page: 2 })).toEqual(['Card 3']);
});

test('insights_supplier opens pinned views and supplier views, and no others', async () => {
  const partner = await userWith(['insights_supplier']);
  const reader = await userWith(['insights_reports_read']);
  const pinned = await create({ viewTitle: 'Pinned' });
  const closed = await create({ userGroups: ['ESG_Managers'] });
  const supplier = await create({ viewTitle: 'For suppliers', isSupplier: true });
  for (const view of [pinned, closed]) await pin(view, { pinned: true });

  expect(await titles(partner, { section: 'partner' })).toEqual(['Pinned']);
  expect((await cards(partner, { section: 'supplier' })).map(({ link }) => link)).toEqual([
    `/insights/supplier/${supplier.viewId}?view=For+suppliers`,
  ]);
  const opened = [pinned, supplier, closed, await create()].map((view) =>
    refusal(open(view, partner)),
  );
  expect(await Promise.all(opened)).toEqual([200, 200, 404, 404]);
  expect(await totalOf(partner, { measures: ['esg.data'] })).toBe(111);
  expect(await refusal(cards(partner))).toBe(403);
  expect(await refusal(cards(reader, { section: 'partner' }))).toBe(403);
  expect(await refusal(pin(pinned, { pinned: false }, reader))).toBe(403);

  await pin(pinned, { pinned: false });
  expect(await refusal(open(pinned, partner))).toBe(404);
});

test('a copy has the charts and details under a free title, and neither mark', async () => {
  const details = { viewDescription: '<p>Why</p>', userGroups: ['ESG_Managers'], viewCharts };
  const view = await create({ ...details, viewTitle: 'Gas' });
  await bookmark(view, { bookmarked: true });
  await pin(view, { pinned: true });
  const copy = async () => open((await on(api.duplicate)(view)).perspective);
  expect(await copy()).toMatchObject({
    ...details,
    viewTitle: 'Copy of Gas',
    bookmarked: false,
    pinned: false,
  });
  expect((await copy()).viewTitle).toBe('Copy of Gas (2)');
});

test('an unknown template is refused by name', async () => {
  await expect(create({ template: 'tea' })).rejects.toThrow('no dashboard template called "tea"');
});

describe('a corporate dashboard', () => {
  const page = (name) => admin(api.page, { params: { page: name } });
  const history = async ({ viewId: id }) =>
    (await admin(viewVersionsApi.list, { params: { id }, query: {} })).items.map(
      ({ revision, viewTitle }) => [revision, viewTitle],
    );

  test('resets to its default as a new version, unless the revision is stale', async () => {
    const shipped = await page('suppliers');
    const { data: edited } = await save(shipped, { ...shipped, viewTitle: 'Ours', viewCharts });
    expect([shipped.isDefault, edited.isDefault]).toEqual([true, false]);
    expect(await refusal(reset(edited, { revision: 1 }))).toBe(409);
    const outsider = await userWith(['corporate_dashboard_write', 'corporate_social_read']);
    expect(await refusal(reset(edited, { revision: 2 }, outsider))).toBe(403);
    expect(await page('suppliers')).toEqual(edited);

    await reset(edited, { revision: 2 });
    expect(await page('suppliers')).toEqual({ ...shipped, revision: 3 });
    expect(await history(shipped)).toEqual([
      [3, 'Suppliers'],
      [2, 'Ours'],
      [1, 'Suppliers'],
    ]);
  });

  test('follows the running release until somebody changes it', async () => {
    const [untouched, edited] = [await page('social'), await page('governance')];
    await save(untouched, untouched);
    await save(edited, { ...edited, filterBy: [] });
    // As an earlier release would have left them.
    const ids = [untouched.viewId, edited.viewId];
    await admin.scope.db
      .updateTable('views')
      .set({ title: 'Old' })
      .where('id', 'in', ids)
      .execute();

    expect(await page('social')).toEqual({ ...untouched, revision: 3 });
    expect((await page('social')).revision).toBe(3);
    expect(await page('governance')).toMatchObject({ viewTitle: 'Old', revision: 2 });
  });

  test('takes no marks, and no other view has a default', async () => {
    await expect(pin(await page('dashboard'), { pinned: true })).rejects.toThrow(
      /cannot be bookmarked or pinned/,
    );
    await expect(reset(await create(), { revision: 1 })).rejects.toThrow(
      /Only a corporate dashboard/,
    );
  });
});

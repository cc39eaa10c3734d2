import { afterAll, beforeAll, expect, test } from 'vitest';
import { viewsApi as api } from '../../app/contract/views';
import { startServer } from './support/server';

let server;
let org;
beforeAll(async () => {
  server = await startServer();
  org = await server.addOrganisation();
});
afterAll(() => server.stop());

const chart = (changes = {}) => ({
  key: 'a',
  chartType: 'bar',
  version: 1,
  title: 'Gas by site',
  query: { measures: ['esg.data'], dimensions: [{ member: 'esg.location', top: 5 }] },
  options: { stacked: true },
  layouts: { lg: { x: 12, y: 0, w: 12, h: 13 }, sm: { x: 0, y: 0, w: 6, h: 9 } },
  ...changes,
});
const create = async (body, user = org.admin) => (await user(api.create, { body })).perspective;
const save = (view, user = org.admin) =>
  user(api.update, { params: { id: view.viewId }, body: view });
const open = (view, user = org.admin) => user(api.get, { params: { id: view.viewId } });

test('a view comes back as saved, with only the breakpoints that were arranged', async () => {
  const body = { viewTitle: 'Gas', viewCharts: [chart()], dateRange: ['2022-01-01', '2022-12-31'] };
  const view = await open(await create(body));
  expect(view.viewCharts).toEqual([chart()]);
  expect(view).toMatchObject({ ...body, columns: { lg: 24, md: 24, sm: 12, xs: 8, xxs: 4 } });
});

test('a stale save gets 409 and changes nothing', async () => {
  const view = await create({ viewTitle: 'Shared' });
  await save({ ...view, viewCharts: [chart()] });
  await expect(save({ ...view, viewTitle: 'Mine' })).rejects.toMatchObject({ status: 409 });
  expect(await open(view)).toMatchObject({
    viewTitle: 'Shared',
    revision: 2,
    viewCharts: [chart()],
  });
});

test('titles of views and of charts are unique, whatever their case', async () => {
  await create({ viewTitle: 'Énergie' });
  const other = await create({ viewTitle: 'Other' });
  const taken = 'Existing report view title. Report view titles must be unique.';
  await expect(create({ viewTitle: ' éNERGIE ' })).rejects.toThrow(taken);
  await expect(save({ ...other, viewTitle: 'énergie' })).rejects.toThrow(taken);
  await expect(
    save({ ...other, viewCharts: [chart(), chart({ key: 'b', title: 'gas by SITE' })] }),
  ).rejects.toThrow('Existing chart title. Chart title must be unique.');
});

test.each([
  [{ options: { fontSize: 99 } }, /"Gas by site" cannot be saved. Text size must be less than/],
  [{ layouts: { xs: { x: 4, y: 0, w: 6, h: 4 } } }, /outside the xs grid/],
  [{ query: { measure: ['esg.data'] } }, /query has a key that queries do not take: measure/],
  [{ query: { filters: [{ or: [{ member: 'esg.kpi', operator: 'like' }] }] } }, /or\[0\].operator/],
])('a bad chart is refused, with the place: %j', async (changes, reason) => {
  await expect(create({ viewTitle: 'Bad', viewCharts: [chart(changes)] })).rejects.toThrow(reason);
});

test('a chart whose widget is not installed keeps its options through a save', async () => {
  const foreign = chart({ chartType: 'treemap', version: 3, options: { depth: { max: 2 } } });
  const { data } = await save(await create({ viewTitle: 'Plugin', viewCharts: [foreign] }));
  expect((await open(data)).viewCharts).toEqual([foreign]);
});

test('a view with groups is open to their members only', async () => {
  const roles = ['admin-portal-access', 'insights_reports_read', 'insights_reports_create'];
  const member = await org.addUser({ roles, groups: ['Supplier_Managers'] });
  const outsider = await org.addUser({ roles });
  const view = await create({ viewTitle: 'Suppliers only', userGroups: ['Supplier_Managers'] });
  const found = async (user) =>
    (await user(api.list, { query: { search: 'suppliers' } })).data.total;
  expect([await found(member), await found(outsider)]).toEqual([1, 0]);
  await expect(open(view, outsider)).rejects.toMatchObject({ status: 404 });
  await expect(save(view, outsider)).rejects.toMatchObject({ status: 404 });
  expect((await open(view, member)).userGroups).toEqual(['Supplier_Managers']);
});

test('each corporate dashboard needs its own permission, and another to edit it', async () => {
  const reader = await org.addUser({
    roles: [
      'admin-portal-access',
      'corporate_social_read',
      'insights_reports_read',
      'insights_reports_create',
    ],
  });
  const page = (name, user) => user(api.page, { params: { page: name } });
  const environment = await page('environment', org.admin);
  await expect(page('environment', reader)).rejects.toMatchObject({ status: 403 });
  await expect(open(environment, reader)).rejects.toMatchObject({ status: 403 });
  const social = await page('social', reader);
  await expect(save(social, reader)).rejects.toMatchObject({ status: 403 });
  await save({ ...social, viewCharts: [chart()] });
  expect((await page('social', reader)).viewCharts).toEqual([chart()]);
  await expect(org.admin(api.remove, { params: { id: social.viewId } })).rejects.toThrow(
    /cannot be deleted/,
  );
});

test('the list is searched, sorted and paged on the server, with % and _ as plain text', async () => {
  const { admin } = await server.addOrganisation();
  for (const viewTitle of ['50%_off', '500 off', 'b', 'A']) await create({ viewTitle }, admin);
  const titles = async (query) =>
    (await admin(api.list, { query })).data.views.map((view) => view.viewTitle);
  expect(await titles({ search: '%_' })).toEqual(['50%_off']);
  expect(await titles({ sort: 'viewTitle', direction: 'desc', pageSize: 2 })).toEqual(['b', 'A']);
  expect(await titles({ page: 2, pageSize: 3 })).toEqual(['50%_off']);
});

test('a deleted view is gone, and the audit log says who deleted it', async () => {
  const view = await create({ viewTitle: 'Doomed' });
  await org.admin(api.remove, { params: { id: view.viewId } });
  await expect(open(view)).rejects.toMatchObject({ status: 404 });
  const entries = await org.scope.db
    .selectFrom('audit_log')
    .select(['action', 'account_id'])
    .where((where) => where.and({ subject: 'view', subject_id: view.viewId }))
    .orderBy('id')
    .execute();
  expect(entries).toEqual(
    ['create', 'delete'].map((action) => ({ action, account_id: org.admin.id })),
  );
});

import { labelledRows } from 'tessera-esg/registry';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { accountsApi } from '../../app/contract/accounts';
import { dataSetsApi as api } from '../../app/contract/data-sets';
import { ADMIN_PERMISSIONS } from '../../app/contract/permissions';
import { viewsApi } from '../../app/contract/views';
import { peopleData } from '../../app/server/platform/database/migrations/014-people-data';
import { ask, drill } from './support/query';
import { startServer } from './support/server';
import { STAFF } from './support/staff';
import { editUpload, startUpload, templateCsv, uploadCsv } from './support/upload';

const PRIVATE = /Private|E10\d\d|28000/;
const UNTRUSTED = ADMIN_PERMISSIONS.filter((name) => name !== 'manage_people_data');
let server, org, colleague, pending, id;

beforeAll(async () => {
  server = await startServer();
  org = await server.addOrganisation();
  colleague = await org.addUser({ roles: UNTRUSTED });
  const faulty = `${STAFF}\nE1015,Oli Private,M,Sales,01/03/2012,,1,28000 or so,,`;
  pending = await startUpload(org.admin, `Staff as at 31 March 2025\n${faulty}`, 'staff.csv');
  ({ id } = pending);
});
afterAll(() => server.stop());

test('a colleague without the permission gets nothing private, and cannot read it another way', async () => {
  const params = { id };
  expect((await colleague.fetch(api.downloadOriginal, { params })).status).toBe(403);
  expect(await (await org.admin.fetch(api.downloadOriginal, { params })).text()).toMatch(PRIVATE);
  expect(JSON.stringify(await colleague(api.dataSetStatus, { params }))).not.toMatch(PRIVATE);
  const rejected = await (await colleague.fetch(api.downloadRejected, { params })).text();
  expect(rejected).toContain('17,Salary is not a number');
  expect(rejected).not.toMatch(PRIVATE);
  await expect(
    editUpload(colleague, pending, { mapping: { people: { on: false } } }),
  ).rejects.toMatchObject({ status: 403 });
});

test('the Social page and a built dashboard count each person once', async () => {
  await editUpload(org.admin, pending, { mapping: pending.preview.mapping });
  const body = { confirmType: 'CONFIRM', skipRejected: true };
  await org.admin(api.confirmDataSet, { params: { id }, body });
  const social = await org.admin(viewsApi.page, { params: { page: 'social' } });
  const { perspective } = await org.admin(viewsApi.build, { params: { id } });
  const chart = ({ viewCharts }, title) => viewCharts.find((one) => one.title === title).query;
  for (const view of [social, perspective]) {
    const total = async (title) => (await ask(org.admin, chart(view, title))).measures[0].total;
    expect(await total('Headcount')).toBe(12);
    expect(await total('Joiners')).toBe(2);
    expect(await total('Mean gender pay gap')).toBe(25);
    // Two leavers over twelve month ends that add up to 141 people.
    expect(await total('Staff turnover')).toBeCloseTo(200 / (141 / 12), 6);
  }
  expect(labelledRows(await ask(org.admin, chart(social, 'People by age')))).toContainEqual([
    '30 to 50',
    8,
  ]);
  expect(JSON.stringify(await drill(colleague, { measures: ['esg.count'] }))).not.toMatch(PRIVATE);
});

test('the pay gaps of two companies are neither added nor averaged', async () => {
  const { admin } = await server.addOrganisation();
  const gap = {
    Date: '2025-03-31',
    Indicator: 'Gap',
    Indicator_Code: 'meanPayGap',
    Data_Unit: '%',
  };
  const rows = Object.entries({ North: 0.5, South: 0.9 }).map(([Company, Data]) => ({
    ...gap,
    Company,
    Data,
  }));
  await uploadCsv(admin, templateCsv(rows));
  const measures = [{ member: 'esg.data', indicator: 'meanPayGap' }];
  const result = await ask(admin, { measures, dimensions: ['esg.company'] });
  expect(Object.fromEntries(labelledRows(result))).toEqual({ North: 0.5, South: 0.9 });
  expect(result.measures[0].total).toBeNull();
});

test('administrators from before the permission existed are given it, and nobody else', async () => {
  const { addUser } = await server.addOrganisation();
  const earlier = await addUser({ roles: UNTRUSTED });
  const clerk = await addUser({ roles: ['admin-portal-access', 'manage_datasets_read'] });
  await peopleData({ db: server.services.db });
  const rolesOf = async (user) => (await user(accountsApi.userInfo)).data.user.roles;
  expect(await rolesOf(earlier)).toContain('manage_people_data');
  expect(await rolesOf(clerk)).not.toContain('manage_people_data');
});

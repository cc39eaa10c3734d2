import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { accountsApi } from '../../app/contract/accounts';
import { catalogueApi } from '../../app/contract/catalogue';
import { dataSetsApi } from '../../app/contract/data-sets';
import { organisationApi as api } from '../../app/contract/organisation';
import { PIXEL } from './support/image';
import { organisationWith, rowsOf, totalOf, uploadRows, where } from './support/query';
import { startServer } from './support/server';
import { startUpload, uploadCsv } from './support/upload';

let server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

const settingsOf = async (client) => (await client(accountsApi.userInfo)).data.user.organisation;
const namesIn = async (client, endpoint, query = {}) =>
  (await client(endpoint, { query })).items.map(({ name }) => name);

async function change(client, changes) {
  const { name, timeZone, fiscalYearStart, revision } = await settingsOf(client);
  const body = { name, timeZone, fiscalYearStart, revision, ...changes };
  return client(accountsApi.updateOrganisation, { body });
}

test('a change that leaves out the currency and requests keeps them', async () => {
  const { admin } = await server.addOrganisation();
  expect(await settingsOf(admin)).toMatchObject({ currency: 'GBP', allowsRequests: false });
  await change(admin, { currency: 'EUR', allowsRequests: true });
  expect(await change(admin, { name: 'Renamed' })).toMatchObject({
    name: 'Renamed',
    currency: 'EUR',
    allowsRequests: true,
  });
  for (const currency of ['', 'XYZ', 'eur', 'KGS']) {
    await expect(change(admin, { currency })).rejects.toThrow('not a currency');
  }
});

test('the currency is that of new money which states none, and stored figures keep theirs', async () => {
  const { admin } = await server.addOrganisation();
  await uploadCsv(admin, 'Date,Gas cost\n2024-01-15,100\n2024-02-15,50');
  await change(admin, { currency: 'CHF' });
  const unitsIn = async (csv) =>
    (await startUpload(admin, csv)).preview.mapping.columns.flatMap(({ unit }) => unit || []);
  expect(await unitsIn('Date,Water cost,Rent cost (£)\n2024-01-15,7,8\n2024-02-15,9,3')).toEqual([
    'CHF',
    'GBP',
  ]);
  const purchases =
    'SubmissionDate,SupplierName,Item,Description,Quantity,Price,Total\n2024-01-15,Acme,Pens,Blue,2,3,6';
  expect(await unitsIn(purchases)).toEqual(['CHF']);
  const { items } = await admin(catalogueApi.listIndicators, { query: {} });
  expect(items).toMatchObject([{ name: 'Gas cost', unit: 'GBP' }]);
  expect(await totalOf(admin, { measures: ['esg.data'] })).toBe(150);
});

test('a logo is a PNG or JPEG of 1 MiB at most, which every member sees', async () => {
  const { admin, addUser } = await server.addOrganisation();
  const member = await addUser({ roles: [] });
  const send = (...parts) => admin(api.setLogo, {}, { file: new Blob(parts) });
  await send(PIXEL);
  await expect(send('<svg/>')).rejects.toThrow('Only jpg, jpeg, png will be accepted');
  await expect(send(PIXEL, new Uint8Array(2 ** 20))).rejects.toThrow('1 MiB');
  const answer = await member.fetch(api.logo, { query: {} });
  expect(answer.headers.get('content-type')).toBe('image/png');
  expect(Buffer.from(await answer.arrayBuffer())).toEqual(Buffer.from(PIXEL));

  const { logoUrl } = await settingsOf(member);
  await send(PIXEL);
  expect((await settingsOf(member)).logoUrl).not.toBe(logoUrl);
  await admin(api.removeLogo);
  expect((await settingsOf(member)).logoUrl).toBeNull();
  expect((await member.fetch(api.logo, { query: {} })).status).toBe(404);
});

test('countries are listed by name with their codes', async () => {
  const { admin } = await server.addOrganisation();
  const { countries } = await admin(api.countries);
  // The 249 of ISO 3166, and Kosovo.
  expect(countries).toHaveLength(250);
  expect(countries[0]).toEqual({ code: 'AF', name: 'Afghanistan' });
});

describe('departments and locations', () => {
  const ROWS = [
    { Location: 'Leeds', Department: 'Sales', Data: 10 },
    { Location: 'York', Department: 'Legal', Data: 5 },
  ];
  const add = (admin, kind, name) => admin(api.addPlace, { params: { kind }, body: { name } });
  const rename = (admin, { id, name: was }, name) =>
    admin(api.renamePlace, { params: { id }, body: { name, was } });
  const remove = (admin, { id }) => admin(api.removePlace, { params: { id } });
  const find = async (admin, search) =>
    (await admin(api.locations, { query: { search } })).items[0];

  test('are listed, searched and paged within the restrictions of the user', async () => {
    const admin = await organisationWith(server, ROWS);
    await add(admin, 'department', ' Finance ');
    expect(await namesIn(admin, api.departments)).toEqual(['Finance', 'Legal', 'Sales']);
    expect(await namesIn(admin, api.departments, { page: 2, pageSize: 2 })).toEqual(['Sales']);
    expect(await namesIn(admin, api.locations, { search: 'yo' })).toEqual(['York']);
    await expect(add(admin, 'department', 'sales')).rejects.toThrow('called "Sales"');

    const roles = ['admin-portal-access', 'manage_settings'];
    const limited = await admin.addUser({ roles, restrictions: { location: ['Leeds'] } });
    expect(await namesIn(limited, api.locations)).toEqual(['Leeds']);
    await expect(add(limited, 'location', 'Hull')).rejects.toMatchObject({ status: 403 });
  });

  test('after a rename, filters, restrictions and later files still find it', async () => {
    const admin = await organisationWith(server, ROWS);
    const roles = ['admin-portal-access', 'insights_reports_read'];
    const limited = await admin.addUser({ roles, restrictions: { location: ['Leeds'] } });
    const byLocation = { measures: ['esg.data'], dimensions: ['esg.location'] };
    const before = await rowsOf(limited, byLocation);

    const leeds = await find(admin, 'Leeds');
    await expect(rename(admin, leeds, 'York')).rejects.toThrow('called "York"');
    await rename(admin, leeds, 'Head office');
    await expect(rename(admin, leeds, 'HQ')).rejects.toMatchObject({ status: 409 });
    expect(JSON.stringify(await rowsOf(limited, byLocation))).toBe(
      JSON.stringify(before).replace('Leeds', 'Head office'),
    );

    await uploadRows(admin, [{ Date: '2024-02-15', Location: 'Leeds', Data: 7 }]);
    expect(await namesIn(admin, api.locations)).toEqual(['Head office', 'York']);
    const filters = [where('esg.location', 'equals', 'Leeds')];
    expect(await totalOf(admin, { measures: ['esg.data'], filters })).toBe(17);
    expect(await totalOf(limited, { measures: ['esg.data'] })).toBe(17);
  });

  test('one is removed only when nothing uses it', async () => {
    const admin = await organisationWith(server, ROWS);
    const added = {};
    for (const name of ['Hull', 'Bath', 'Bathe', 'Ely', 'Rye'])
      added[name] = await add(admin, 'location', name);
    await admin.addUser({ roles: [], restrictions: { location: ['Hull'] } });
    await admin(catalogueApi.merge, {
      params: { kind: 'location', id: added.Bathe.id },
      body: { into: added.Bath.id },
    });
    const [{ id }] = (await admin(catalogueApi.listIndicators, { query: {} })).items;
    await admin(catalogueApi.setTarget, {
      params: { id },
      body: { year: 2030, locationId: added.Ely.id, value: 1 },
    });

    const york = await rename(admin, await find(admin, 'York'), 'North');
    await expect(remove(admin, york)).rejects.toThrow('a data set has records for it');
    await admin(dataSetsApi.withdrawDataSet, { params: { id: admin.dataSetId } });
    await expect(remove(admin, york)).rejects.toThrow('a data set has records for it');
    await expect(remove(admin, added.Hull)).rejects.toThrow('a user is restricted to it');
    await expect(remove(admin, added.Bath)).rejects.toThrow('merged into it');
    await expect(remove(admin, added.Ely)).rejects.toThrow('it has a target');
    await remove(admin, added.Rye);
    expect(await namesIn(admin, api.locations)).toEqual(['Bath', 'Ely', 'Hull', 'Leeds', 'North']);
    expect((await add(admin, 'location', 'Rye')).name).toBe('Rye');
  });
});

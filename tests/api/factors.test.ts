import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { EMPTY_BOOK } from '../../app/contract/carbon-book';
import { factorsApi as api, YEAR_NEEDED } from '../../app/contract/factor-api';
import { ADMIN_PERMISSIONS } from '../../app/contract/permissions';
import { loadBook, storeBook } from '../../app/server/features/carbon-book';
import { registerPlaces } from '../../app/server/features/catalogue';
import { loadLibrary, suggestFactor } from '../../app/server/features/factors';
import { FACTOR_FILES } from '../support/factor-files';
import { startServer } from './support/server';

let server;

beforeAll(async () => {
  server = await startServer({ now: '2026-08-01T12:00:00Z' });
});
afterAll(() => server.stop());

const send = (user, content, query = {}) =>
  user(
    api.importSets,
    { query: { fileName: 'Supplier factors.csv', ...query } },
    { file: new Blob([content]) },
  );
const find = async (user, query) => (await user(api.listFactors, { query })).items;

async function use({ scope }, sets) {
  const { revision } = await loadBook(scope);
  const book = { ...EMPTY_BOOK, sets: sets.map(({ id }) => id) };
  await storeBook(scope, { book, revision: revision + 1 });
  return book;
}

describe('with nothing imported', () => {
  let admin;
  beforeAll(async () => ({ admin } = await server.addOrganisation()));

  test('the starter sets are in use, and the newest stands in for this year', async () => {
    const { items, standIn } = await admin(api.listSets);
    expect(items.map(({ year, version, blanks }) => [year, version, blanks])).toEqual([
      [2025, '1', 0],
      [2024, '1.1', 0],
      [2023, '1.1', 0],
    ]);
    expect(items[0].licence).toContain('Open Government Licence v3.0');
    expect(standIn).toEqual({ year: 2026, newest: 2025 });
  });

  test('factors are found by words in any order, by id, and by a unit that fits', async () => {
    const values = async (query) => (await find(admin, query)).map(({ value }) => value);
    expect(await values({ search: 'litres BIOFUEL diesel' })).toEqual([
      2.57082,
      2.51279,
      expect.closeTo(2.512063885, 8),
    ]);
    expect(await values({ search: '7_400_4000_5_1', set: -2024 })).toEqual([0.20705]);
    expect(await values({ id: '1_100_1004_6_1', newest: true })).toEqual([0.18296]);
    expect(await values({ search: 'electricity', unit: 'MWh', scope: 2, newest: true })).toEqual([
      0.177,
    ]);
    expect(await values({ search: 'electricity', unit: 'l' })).toEqual([]);
    const unitless = await find(admin, { unit: '' });
    expect(new Set(unitless.map(({ unit }) => unit))).toEqual(new Set(['pnight']));
  });
});

test('an own table is stored by year, and applies only once the book lists it', async () => {
  const org = await server.addOrganisation();
  const template = await (await org.admin.fetch(api.downloadTemplate)).text();
  const rows = 'Steel,tonnes,1800,,2024,3,2\nSteel,t,,,2025,3,2\nDesign,£,0.1';
  const { sets, notes } = await send(org.admin, template + rows);
  expect(sets.map(({ name, year, factors, blanks }) => [name, year, factors, blanks])).toEqual([
    ['Supplier factors', 2024, 1, 0],
    ['Supplier factors', 2025, 1, 1],
    ['Supplier factors', null, 1, 0],
  ]);
  expect(notes).toEqual(['1 factor has no scope, so Scope 3, category 1 applies.']);
  expect(await find(org.admin, { search: 'steel' })).toEqual([]);

  await use(org, sets);
  expect(await find(org.admin, { id: 'Steel (t)', sort: 'year', direction: 'asc' })).toMatchObject([
    { value: 1800, setTitle: 'Supplier factors 2024', scope3Category: 2 },
    { value: null, year: 2025 },
  ]);
  const stranger = await server.addOrganisation();
  await use(stranger, sets);
  expect(await find(stranger.admin, { search: 'steel' })).toEqual([]);
});

test('a restricted user cannot import, and nobody a file over the limit', async () => {
  const org = await server.addOrganisation();
  await registerPlaces(org.scope, 'location', ['Leeds']);
  const restrictions = { location: ['Leeds'] };
  const user = await org.addUser({ roles: ADMIN_PERMISSIONS, restrictions });
  await expect(send(user, 'Name,Unit,kg CO2e\nSteel,t,1')).rejects.toMatchObject({ status: 403 });
  await expect(send(org.admin, Buffer.alloc(10 * 2 ** 20 + 1, 'a'))).rejects.toMatchObject({
    status: 413,
    message: 'A file of factors can be at most 10 MiB.',
  });
});

describe.skipIf(!existsSync(FACTOR_FILES))(`the official files, if in ${FACTOR_FILES}`, () => {
  const file = (name) => readFileSync(path.join(FACTOR_FILES, name));

  test('a flat file takes the place of the starter set of its year', async () => {
    const org = await server.addOrganisation();
    const { sets } = await send(org.admin, file('uk-ghg-2025-flat-file.xlsx'));
    expect(sets).toMatchObject([
      { kind: 'official', year: 2025, version: '1', factors: 2616 + 809, blanks: 809 },
    ]);
    await use(org, sets);
    const { items } = await org.admin(api.listSets);
    expect(items.map(({ kind }) => kind)).toEqual(['official', 'starter', 'starter']);
    expect(await find(org.admin, { search: 'diesel', unit: 'l', newest: true })).toContainEqual(
      expect.objectContaining({ id: '1_101_1011_8_1', value: 2.57082, set: sets[0].id }),
    );
  });

  test('the spend table needs its year, and then gives suggestions for money', async () => {
    const org = await server.addOrganisation();
    const table = file('uk-spend-factors-by-sic-2022.ods');
    await expect(send(org.admin, table)).rejects.toMatchObject({ body: { code: YEAR_NEEDED } });
    const { sets } = await send(org.admin, table, { year: 2022 });
    expect(sets).toMatchObject([{ kind: 'spend', year: 2022, factors: 110, blanks: 0 }]);

    const library = await loadLibrary(org.scope, await use(org, sets));
    const suggested = (name) => suggestFactor({ name, unit: 'GBP', code: null }, library)?.factor;
    expect(['ELECTRICITY', 'GAS', 'Rail fares', 'Medical gas', 'Sundries'].map(suggested)).toEqual([
      'sic-35.1',
      'sic-35.2-3',
      'sic-49.1-2',
      undefined,
      undefined,
    ]);
  });
});

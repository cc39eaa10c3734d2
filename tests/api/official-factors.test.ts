import { existsSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { openTable } from '../../app/server/features/data-sets';
import { libraryOf, STARTER_SETS } from '../../app/server/features/factors';
import { readFactorFile } from '../../app/server/features/factors/import/read-file';
import { FACTOR_FILES } from '../support/factor-files';
import { FULL } from '../support/full';

const ELECTRICITY = '7_400_4000_5_1';
const GAS = '1_100_1004_6_1';
const DIESEL = '1_101_1011_8_1';

const EDITIONS = [
  [2019, 'xls', '1.03', 2390, 0.2556, 0.18385, 2.59411],
  [2020, 'xlsx', '1', 2367, 0.23314, 0.18387, 2.54603],
  [2021, 'xls', '3', 2435, 0.21233, 0.18316, 2.51233],
  [2022, 'xls', '3', 2577, 0.19338, 0.18254, 2.55784],
  [2023, 'xlsx', '1.1', 2587, 0.207074289, 0.182928926, 2.512063885],
  [2024, 'xlsx', '1.1', 2616, 0.20705, 0.1829, 2.51279],
  [2025, 'xlsx', '1', 2616, 0.177, 0.18296, 2.57082],
].filter(([year]) => FULL || year === 2022);

/** What the starter has and an older edition had not yet. */
const HOMEWORKING = 'Homeworking (office equipment + heating)';
const NOT_YET = {
  2019: ['Propane', HOMEWORKING],
  2020: ['Propane', HOMEWORKING],
  2021: [HOMEWORKING],
};

async function read(fileName) {
  const { sets } = await readFactorFile({ path: path.join(FACTOR_FILES, fileName), fileName });
  return { ...sets[0], id: 1 };
}

/** The figures of every edition, as another program extracted them. */
async function extracted(year) {
  const rows = [];
  const table = await openTable(path.join(FACTOR_FILES, 'uk-ghg-factors.csv'), 0);
  await table.scan(({ cells }) => void (cells[1] === String(year) && rows.push(cells)));
  return rows.map((cells) => ({ id: cells[0], scope: cells[2], value: Number(cells[9]) }));
}

test('the starter joins to a factor what other sheets say of it', () => {
  const factor = (id) => libraryOf(STARTER_SETS).yearsOf(id)[0].factor;
  // 0.0459 for generation and 0.00397 for what is lost.
  expect(factor(ELECTRICITY)).toMatchObject({ upstream: 0.04987, losses: 0.01853, kwh: null });
  expect(factor(GAS)).toMatchObject({ calorific: 'gross', upstream: 0.03021, losses: null });
  expect(factor(DIESEL).kwh).toBeCloseTo(2.57082 / 0.24411, 7);
  expect(factor('4_301_3069_4_1')).toMatchObject({ scope: 1, kwh: 0.66887, upstream: 0.04146 });
  expect(factor('1_100_1004_1_1').family).toBe(factor(GAS).family);
});

describe.skipIf(!existsSync(FACTOR_FILES))(`the official files, if in ${FACTOR_FILES}`, () => {
  test.each(EDITIONS)('%i', async (year, extension, version, count, ...headline) => {
    const set = await read(`uk-ghg-${year}-flat-file.${extension}`);
    expect(set).toMatchObject({ kind: 'official', year, version, uk: true });
    for (const field of ['id', 'key']) {
      expect(new Set(set.factors.map((factor) => factor[field])).size).toBe(set.factors.length);
    }

    const published = set.factors.filter(({ value }) => value !== null);
    expect(published).toHaveLength(count);
    expect(
      published.map(({ id, key, scope, value }) => ({
        id: id === key ? '' : id,
        scope: `Scope ${scope}`,
        value,
      })),
    ).toEqual(await extracted(year));

    const library = libraryOf([...STARTER_SETS, set]);
    const inYear = (id) => library.yearsOf(id).find((entry) => entry.set === set)?.factor;
    expect([ELECTRICITY, GAS, DIESEL].map((id) => inYear(id).value)).toEqual(
      headline.map((value) => expect.closeTo(value, 8)),
    );

    const starter = STARTER_SETS.find((each) => each.year === year);
    if (starter) {
      expect(starter.factors).toEqual(starter.factors.map(({ id }) => inYear(id)));
      expect({ ...starter, id: 1, kind: 'official', factors: [] }).toEqual({ ...set, factors: [] });
    }
    const common = STARTER_SETS[0].factors;
    const absent = common.filter(({ id }) => !inYear(id)).map(({ name }) => name);
    expect([...new Set(absent)]).toEqual(NOT_YET[year] ?? []);
    // The conversions of vehicles to kWh began in 2020.
    const joined = year < 2020 ? ['upstream', 'losses'] : ['upstream', 'losses', 'kwh'];
    const lacking = common.filter((factor) =>
      joined.some((field) => factor[field] !== null && inYear(factor.id)?.[field] === null),
    );
    expect(lacking.map(({ key }) => key)).toEqual([]);
  });

  test.each(['ods', 'csv'])('the spend table as %s', async (extension) => {
    const { kind, factors } = await read(`uk-spend-factors-by-sic-2022.${extension}`);
    const byId = Object.fromEntries(factors.map((factor) => [factor.id, factor]));
    expect([kind, factors.length]).toEqual(['spend', 110]);
    expect(['01', '21', '35.1', '62'].map((code) => byId[`sic-${code}`].value)).toEqual(
      [2.633029, 0.240242, 1.358981, 0.117653].map((value) => expect.closeTo(value, 6)),
    );
    expect(byId['sic-35.1']).toMatchObject({ unit: 'GBP', source: 'Grid electricity' });
    expect(Object.keys(byId)).toEqual(expect.arrayContaining(['sic-10.2-3', 'sic-23OTHER']));
  });
});

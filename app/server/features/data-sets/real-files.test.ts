import { existsSync, readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { read } from '../../../../tests/api/support/read';

const FOLDER = '../shared/data/real';
const readReal = (name, hints) => read(readFileSync(`${FOLDER}/${name}`), hints, name);
const sumOf = (records) => records.reduce((sum, { value }) => sum + Number(value), 0);

beforeEach(({ skip }) => skip(!existsSync(FOLDER), `The published files are not in ${FOLDER}.`));

test('hourly gas readings', async () => {
  const reading = await readReal('cambridge-gas-hourly-2022.csv');
  expect(reading).toMatchObject({ accepted: 8760, rejected: 0, asked: [], to: '2022-12-31' });
  expect(reading.sums).toEqual({ 'Heating load kWh': 8422.8 });
  expect(sumOf(reading.activity.filter(({ date }) => date < '2022-02'))).toBeCloseTo(1773.4);
});

test('a city’s buildings workbook', async () => {
  const reading = await readReal('toronto-energy-2021.xlsx');
  const electricity = 'Electricity Use - Grid Purchase';
  expect(reading).toMatchObject({
    accepted: 1797,
    rejected: 0,
    asked: [],
    from: '2021-01-01',
    to: '2021-12-31',
    sums: { [`${electricity} kWh`]: 1_220_272_019.2, 'Natural Gas Use therm': 9_070_046.7 },
    uses: {
      'Property Name': 'location',
      'Portfolio Manager Property ID': 'identifier',
      'Natural Gas Use (GJ)': 'restatement',
      'Site Energy Use (GJ)': 'total',
      'Report Generation Date': 'ignored',
      'Number of Buildings': 'ignored',
    },
    meanings: {
      [electricity]: { code: 'energy.electricity' },
      'Source Energy Use': { code: null },
      'Site EUI': { aggregation: 'median' },
      'Property GFA - Self-Reported': { aggregation: 'level' },
    },
  });
  const fireStations = reading.activity.filter(
    ({ indicator, attributes }) =>
      indicator === electricity &&
      attributes.some(({ key, value }) => key.startsWith('Primary') && value === 'Fire Station'),
  );
  expect(sumOf(fireStations)).toBeCloseTo(5_827_951.8);
});

test('a hospital’s payments', async () => {
  const { sums, asked, activity } = await readReal('nhs-wolverhampton-spend-2014-01.csv');
  expect([sums, asked]).toEqual([{ 'Spend GBP': 6_913_318.51 }, []]);
  expect(sumOf(activity.filter(({ category }) => category === 'CSSD ISSUES'))).toBeCloseTo(
    416_385.76,
  );
});

test('household waste under two rows of headings', async () => {
  const reading = await readReal('sepa-household-waste-2011-2018.csv');
  expect(reading).toMatchObject({
    accepted: 704,
    leftOut: 32,
    uses: { 'Generated 2018': 'total' },
    meanings: { 'Managed by other methods': { code: 'waste.general' } },
  });
  const landfilled = reading.activity.filter(
    ({ date, indicator }) => date === '2018-01-01' && indicator === 'Landfilled',
  );
  expect(sumOf(landfilled)).toBeCloseTo(1_031_467.32);
  expect(reading.doubts).toEqual([
    expect.stringContaining('"Generated 2018" comes to 2,405,245.83'),
  ]);

  const column = {
    heading: 'Generated 2018',
    role: 'value',
    indicator: 'Generated',
    period: '2018',
  };
  const { activity } = await readReal('sepa-household-waste-2011-2018.csv', { columns: [column] });
  const generated = activity.filter(({ indicator }) => indicator === 'Generated');
  expect(sumOf(generated)).toBeCloseTo(2_405_245.83);
  expect(sumOf(generated.filter(({ location }) => location === 'Glasgow City'))).toBeCloseTo(
    245_317.95,
  );
});

test('a workforce return under three rows of headings', async () => {
  const { asked, activity } = await readReal('dft-workforce-2017-06.csv');
  const named = (pattern) => activity.filter(({ indicator }) => pattern.test(indicator));
  expect(asked).toEqual(['period']);
  expect(sumOf(named(/^Payroll.*Headcount$/))).toBe(15_970);
  expect(sumOf(named(/Headcount$/))).toBe(16_551);
  expect(sumOf(activity.filter(({ unit }) => unit === 'GBP'))).toBeCloseTo(65_507_076.42);
});

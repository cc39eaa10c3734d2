import { afterAll, beforeAll, expect, test } from 'vitest';
import { fileWarnings } from '../../app/server/features/data-sets';
import { read } from './support/read';
import { startServer } from './support/server';
import { startUpload, templateCsv, uploadCsv } from './support/upload';

let server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

const file = (Indicator, Data_Unit, ...figures) =>
  templateCsv(
    figures.map(([Location, Data]) => ({
      Date: '2024-01-01',
      Indicator,
      Data_Unit,
      Location,
      Data,
    })),
  );
const warnings = async (client, content) => (await startUpload(client, content)).warnings;

test('a file that this organisation has confirmed is recognised, whatever its name', async () => {
  const [own, other] = [await server.addOrganisation(), await server.addOrganisation()];
  const gas = file('Gas', 'kWh', ['Leeds', 5]);
  await uploadCsv(own.admin, gas, { fileName: 'january.csv' });
  expect(await warnings(own.admin, gas)).toEqual([
    expect.stringMatching(/already confirmed, as january.csv/),
  ]);
  expect(await warnings(other.admin, gas)).toEqual([]);
});

test('percentages on another scale than their indicator are pointed out', async () => {
  const { admin } = await server.addOrganisation();
  await uploadCsv(admin, file('Absence', '%', ['Leeds', 0.04]));
  expect(await warnings(admin, file('Absence', '%', ['York', 4]))).toEqual([
    expect.stringMatching(/"Absence" is kept as fractions/),
  ]);
  expect(await warnings(admin, file('Absence', '%', ['York', 0.05]))).toEqual([]);
});

test('a place that adds up the others is left out, and needs no warning', async () => {
  const { admin } = await server.addOrganisation();
  const content = file('Gas', 'kWh', ['Leeds', 5], ['York', 1], ['All sites', 6]);
  expect(await startUpload(admin, content)).toMatchObject({
    warnings: [],
    preview: { accepted: 2, leftOutRows: [{ row: 4, reason: 'total' }] },
  });
});

test('total emissions are pointed out, whether they are counted or not', async () => {
  const kpis = (total) =>
    `KPI,Unit,2023,2024\nFleet,tCO2e,1,2\nBoilers,tCO2e,3,5\nTotal emissions,tCO2e,${total}`;
  const warned = async (total) => {
    const reading = await read(kpis(total));
    return fileWarnings(reading, {}, Object.values(reading.meanings));
  };
  expect(await warned('4,7')).toEqual([
    expect.stringMatching(/^"Total emissions" is kept, but not/),
  ]);
  expect(await warned('9,9')).toEqual([expect.stringMatching(/^"Total emissions" is added to/)]);
});

test('a place that sounds like all the others is pointed out, unless it stands alone', async () => {
  const { admin } = await server.addOrganisation();
  expect(
    await warnings(
      admin,
      file('Gas', 'kWh', ['Leeds', 5], ['All Saints School', 1], ['All sites', 9]),
    ),
  ).toEqual([expect.stringMatching(/^"All sites" will count as a location/)]);
  expect(await warnings(admin, file('Gas', 'kWh', ['All sites', 6]))).toEqual([]);
});

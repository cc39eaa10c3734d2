import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { dataSetsApi as api } from '../../app/contract/data-sets';
import { ask, drill, during, organisationWith, rowsOf, totalOf } from './support/query';
import { startServer } from './support/server';
import { editUpload, startUpload } from './support/upload';

let server;
beforeAll(async () => (server = await startServer({ now: '2024-04-10T12:00:00Z' })));
afterAll(() => server.stop());

const confirm = (client, { id }) =>
  client(api.confirmDataSet, { params: { id }, body: { confirmType: 'CONFIRM' } });

test('next month’s file is read as the last was, and its meters go on from there', async () => {
  const { admin } = await server.addOrganisation();
  const header = 'Read on,Yard,Meter reading';
  const first = await startUpload(admin, `${header}\n01/01/2024,Ely,100\n01/02/2024,Ely,130`);
  expect(first.preview.questions).toMatchObject([{ key: 'dateOrder' }]);
  const [date, , meter] = first.preview.mapping.columns;
  const columns = [
    date,
    { heading: 'Yard', role: 'label', field: 'location' },
    { ...meter, indicator: 'Water', unit: 'm3' },
  ];
  await confirm(admin, await editUpload(admin, first, { mapping: { dateOrder: 'dmy', columns } }));

  const next = await startUpload(admin, 'METER READING,Yard,Read on\n175,Ely,01/03/2024');
  expect(next).toMatchObject({
    processState: 'pending_confirmation',
    preview: { remembered: true, questions: [] },
  });
  await confirm(admin, next);
  const query = { measures: ['esg.data'], dimensions: ['esg.date.month', 'esg.location'] };
  expect(await rowsOf(admin, query)).toEqual([
    ['Jan 2024', 'Ely', 30],
    ['Feb 2024', 'Ely', 45],
  ]);
});

test('a rejected cell is corrected in the preview, and keeps its old value', async () => {
  const { admin } = await server.addOrganisation();
  const file = 'Month,Gas (kWh)\nJan 2024,10\nFeb 2024,2O\nMar 2024,30';
  const read = await startUpload(admin, file);
  const preview = await editUpload(admin, read, { mapping: read.preview.mapping });
  expect(preview.preview.rejectedRows).toMatchObject([{ row: 3, problems: [{ value: '2O' }] }]);

  const cell = { row: 3, column: 'Gas (kWh)' };
  await expect(
    editUpload(admin, preview, { corrections: [{ ...cell, column: 'Oil', value: '20' }] }),
  ).rejects.toThrow('The file has no column headed "Oil".');
  const corrected = await editUpload(admin, preview, { corrections: [{ ...cell, value: '20' }] });
  const { preview: kept, id } = await confirm(admin, corrected);
  expect(kept.corrections).toMatchObject([
    { ...cell, was: '2O', value: '20', by: expect.stringMatching(/^Test User/) },
  ]);
  expect(await totalOf(admin, { measures: ['esg.data'] })).toBe(60);
  expect(await (await admin.fetch(api.downloadOriginal, { params: { id } })).text()).toBe(file);
});

describe('E10: 31 of 40 sites have reported this month', () => {
  let client;
  const month = (Date, sites, Data) =>
    Array.from({ length: sites }, (_, at) => ({ Date, Data, Location: `Site ${at + 1}` }));
  const march = { measures: ['esg.data'], timeDimensions: during('last month') };
  const compared = { ...march, compare: 'previousPeriod' };

  beforeAll(async () => {
    const rows = [month('2024-01', 40, 100), month('2024-02', 40, 100), month('2024-03', 31, 101)];
    client = await organisationWith(server, rows.flat());
  });

  test('the figure says so, and shows no saving', async () => {
    const result = await ask(client, compared);
    expect(result.measures[0].total).toBe(3131);
    expect(result.coverage).toEqual({ month: '2024-03-01', reported: 31, expected: 40 });
    expect(result.previous).toBeUndefined();
  });

  test('like for like compares the 31, and leads to their rows', async () => {
    expect(await ask(client, { ...compared, likeForLike: true })).toMatchObject({
      measures: [{ total: 3131 }],
      previous: { totals: [3100] },
      coverage: { reported: 31, expected: 40, likeForLike: true },
    });
    expect((await drill(client, { measures: ['esg.data'], likeForLike: true })).total).toBe(93);
  });

  test('a complete month says nothing, and nor do a user’s own complete sites', async () => {
    const february = { ...compared, timeDimensions: during(['2024-02-01', '2024-02-29']) };
    expect((await ask(client, february)).coverage).toBeUndefined();
    const restrictions = { location: ['Site 1', 'Site 2'] };
    const user = await client.addUser({
      roles: ['admin-portal-access', 'insights_reports_read'],
      restrictions,
    });
    expect(await ask(user, compared)).toMatchObject({ previous: { totals: [200] } });
  });
});

import { labelledRows } from 'tessera-esg/registry';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { cubeApi } from '../../app/contract/cube';
import { queryApi } from '../../app/contract/query';
import {
  ask,
  drill,
  during,
  labelsOf,
  organisationWith,
  rowsOf,
  totalOf,
  uploadRows,
  where,
} from './support/query';
import { startServer } from './support/server';

let server;
let acme;
beforeAll(async () => {
  server = await startServer({ now: '2026-03-10T12:00:00Z' });
  acme = await organisationWith(server, [
    { Company: 'North', Location: 'Leeds', Department: 'Finance', Meter: 'M1', Data: 50 },
    { Company: 'North', Location: 'York', Department: 'Sales', Meter: 'M2', Data: 30 },
    { Company: 'South', Location: 'Bath', Meter: 'M2', Data: 15 },
    { Company: 'South', Location: 'Hove', Data: 5, Date: '2024-02-15' },
  ]);
});
afterAll(() => server.stop());

const by = (...dimensions) => ({ measures: ['esg.data'], dimensions });
const filtered = (...filters) => ({ measures: ['esg.data'], filters });

test('Q9: the largest few leave the rest as Other, and the total stays whole', async () => {
  const result = await ask(acme, by({ member: 'esg.location', top: 2 }));
  expect(labelledRows(result)).toEqual([
    ['Leeds', 50],
    ['York', 30],
    ['Other', 20],
  ]);
  expect(result.measures[0]).toMatchObject({ total: 100, additive: true });
  expect(await totalOf(acme, filtered(result.groupings[0].categories[2].filter))).toBe(20);

  expect(labelsOf(await ask(acme, by({ member: 'esg.location', top: 4 })))).toEqual([
    'Leeds',
    'York',
    'Bath',
    'Hove',
  ]);
  const bare = await ask(acme, by({ member: 'esg.location', top: 2, other: false }));
  expect([labelsOf(bare), bare.measures[0].total]).toEqual([['Leeds', 'York'], 100]);
});

test('Q15: notEquals keeps the rows that have no value', async () => {
  const query = {
    ...by('esg.department'),
    filters: [where('esg.department', 'notEquals', 'Finance')],
  };
  expect(await rowsOf(acme, query)).toEqual([
    ['Sales', 30],
    ['(none)', 20],
  ]);
});

test('Q18: the (none) category drills to the rows that have no value', async () => {
  const { groupings } = await ask(acme, by('esg.department'));
  const none = groupings[0].categories.find(({ value }) => value === null);
  const { items, total } = await drill(acme, filtered(none.filter));
  expect([total, items.map(({ row }) => row)]).toEqual([2, [4, 5]]);
  expect((await drill(acme, filtered(none.filter), 2, 1)).items).toMatchObject([
    { row: 5, value: 5 },
  ]);
});

test("rows sort, page and filter by their figures, and a file's own columns group", async () => {
  expect(await rowsOf(acme, by('esg.attr_meter'))).toEqual([
    ['M1', 50],
    ['M2', 45],
    ['(none)', 5],
  ]);
  const page = await ask(acme, { ...by('esg.location'), order: [[0, 'asc']], offset: 1, limit: 2 });
  expect(labelledRows(page)).toEqual([
    ['Bath', 15],
    ['York', 30],
  ]);
  expect(page).toMatchObject({ truncated: true, measures: [{ total: 100 }] });
  const large = {
    ...by('esg.location'),
    filters: [where('esg.data', 'gte', '30')],
    order: [['esg.location', 'desc']],
  };
  expect(await rowsOf(acme, large)).toEqual([
    ['York', 30],
    ['Leeds', 50],
  ]);
  expect(labelsOf(await ask(acme, by('esg.date.month', 'esg.department')), 1)).toEqual([
    'Finance',
    'Sales',
    '(none)',
  ]);

  const choices = {
    dimensions: ['esg.location'],
    filters: [where('esg.location', 'contains', 'O')],
  };
  expect(await rowsOf(acme, choices)).toEqual([['Hove'], ['York']]);
  const [file] = (await ask(acme, by('esg.dataSet'))).groupings[0].categories;
  expect(file).toMatchObject({ value: String(acme.dataSetId), label: 'data.csv' });
  expect(await totalOf(acme, filtered(file.filter))).toBe(100);
});

test('Q16: labels that look like patterns or SQL are plain text', async () => {
  const labels = ['50%_off', '50 percent off', "O'Neil'); --", 'back\\slash "quoted"', '$1 ?'];
  const heading = "Owner's name";
  const odd = await organisationWith(
    server,
    labels.map((label, at) => ({
      Location: label,
      Category: label,
      [heading]: label,
      Data: at + 1,
    })),
  );
  for (const member of ['esg.location', 'esg.category', 'esg.attr_owner_s_name']) {
    const result = await ask(odd, by({ member, top: 5 }));
    expect(labelsOf(result)).toEqual(labels.toReversed());
    for (const [at, label] of labels.entries()) {
      expect(await totalOf(odd, filtered(where(member, 'equals', label)))).toBe(at + 1);
    }
    expect(await totalOf(odd, filtered(where(member, 'contains', '%_')))).toBe(1);
    expect(await totalOf(odd, filtered(where(member, 'startsWith', '50%', 'a\0b')))).toBe(1);
  }
});

test('Q14: each user sees their own rows only, one after the other', async () => {
  const roles = ['admin-portal-access', 'insights_reports_read'];
  const north = await acme.addUser({ roles, restrictions: { company: ['North'] } });
  const bath = await acme.addUser({
    roles,
    restrictions: { company: ['South'], location: ['Bath', 'York'] },
  });
  const stranger = (await server.addOrganisation()).admin;
  const seenBy = async (user) => {
    const fields = await user(queryApi.fields, { query: {} });
    const meta = await user(cubeApi.post, {
      body: { query: { dimensions: ['esgmeta.location'] } },
    });
    return {
      total: await totalOf(user, by('esg.location')),
      choices: labelsOf(await ask(user, { dimensions: ['esg.location'] })),
      meta: meta.data.map((row) => row['esgmeta.location']),
      rows: (await drill(user, by())).items.map(({ value }) => value),
      records: fields.measures.at(-1)?.records,
      locations: fields.groupings.find(({ member }) => member === 'esg.location')?.values,
      available: (await ask(user, { ...by(), timeDimensions: during('ytd') })).available,
    };
  };
  expect(await seenBy(acme)).toMatchObject({
    total: 100,
    records: 4,
    available: ['2024-01-15', '2024-02-15'],
  });
  const available = ['2024-01-15', '2024-01-15'];
  expect(await seenBy(north)).toEqual({
    total: 80,
    choices: ['Leeds', 'York'],
    meta: ['Leeds', 'York'],
    rows: [50, 30],
    records: 2,
    locations: 2,
    available,
  });
  expect(await seenBy(bath)).toEqual({
    total: 15,
    choices: ['Bath'],
    meta: ['Bath'],
    rows: [15],
    records: 1,
    locations: 1,
    available,
  });
  expect(await seenBy(stranger)).toEqual({ total: null, choices: [], meta: [], rows: [] });
  await expect(
    stranger(queryApi.fields, { query: { dataSet: acme.dataSetId } }),
  ).rejects.toMatchObject({ status: 404 });
});

test('fields list the most telling measures first, for all records or one data set', async () => {
  const plant = await organisationWith(
    server,
    [
      { Indicator: 'Mood', Data: 3 },
      { Indicator: 'Visits', Data: 3 },
      { Indicator: 'Tap', Data: 2, Data_Unit: 'm3', Location: 'A' },
      { Indicator: 'Tap', Data: 2, Data_Unit: 'm3', Location: 'B', Date: '2024-02-15' },
      {
        Indicator: 'Grid',
        Data: 9,
        Data_Unit: 'kWh',
        Location: 'A',
        Emission_Factor: 1,
        Emission_Factor_Unit: 'kgCO2e/kWh',
      },
    ],
    {
      meanings: {
        Mood: { aggregation: 'mean' },
        Tap: { code: 'water.use' },
        Grid: { code: 'energy.electricity' },
      },
    },
  );
  const { measures, dateRange } = await plant(queryApi.fields, { query: {} });
  expect(measures.map(({ title }) => title)).toEqual([
    'Emissions',
    'Grid',
    'Tap',
    'Visits',
    'Mood',
    'Records',
  ]);
  expect(dateRange).toEqual(['2024-01-15', '2024-02-15']);
  expect(measures[2]).toMatchObject({ unit: 'm3', group: 'Water', records: 2, grain: 'month' });
  expect(measures[2].groupings).toContainEqual({ member: 'esg.location', values: 2 });
  expect(measures[0].groupings).toContainEqual({ member: 'esg.location', values: 1 });

  const { id } = await uploadRows(plant, [{ Indicator: 'Visits', Data: 4, Date: '2025-05-05' }]);
  expect((await plant(queryApi.fields, { query: { dataSet: id } })).measures).toMatchObject([
    { title: 'Visits', records: 1 },
    { title: 'Records', records: 1 },
  ]);
  expect(await totalOf(plant, { measures: [measures[3].measure] })).toBe(7);
});

test('a bad query gets its own error, and its neighbours their answers', async () => {
  const bad = [
    [{}, 'A query needs a measure'],
    [{ measures: ['esg.nope'] }, 'no measure called "esg.nope"'],
    [{ measures: [{ member: 'esg.data', indicator: 999_999 }] }, 'no indicator with the id'],
    [by('esg.colour'), 'nothing called "esg.colour"'],
    [{ ...by(), colour: 1 }, 'do not take: colour'],
    [{ ...by(), timeDimensions: during('whenever') }, '"whenever" is not a date'],
    [{ ...by(), timeDimensions: during('constructor') }, '"constructor" is not a date'],
    [
      { ...by(), timeDimensions: during(['2024-02-30', '2024-03-01']) },
      '"2024-02-30" is not a date',
    ],
    [{ ...by(), timeDimensions: during(['2024-03-02', '2024-03-01']) }, 'ends before it starts'],
    [{ ...by(), timezone: 'Mars/Base' }, 'not a time zone'],
    [{ ...by(), order: [[3, 'asc']] }, 'no "3" to sort by'],
    [filtered(where('esg.location', 'equals')), 'needs a value'],
    [
      filtered(where('esg.location', 'beforeDate', '2024-01-01')),
      'cannot be filtered with beforeDate',
    ],
    [filtered(where('esg.data', 'gt', 'lots')), 'needs a number'],
    [
      filtered({ or: [where('esg.data', 'gt', '1'), where('esg.kpi', 'set')] }),
      'both measures and dimensions',
    ],
  ];
  const { answers } = await acme(queryApi.run, {
    body: { queries: [by(), ...bad.map(([query]) => query)] },
  });
  expect(answers[0].result.measures[0].total).toBe(100);
  expect(answers.slice(1)).toEqual(
    bad.map(([, words]) => ({ error: expect.stringContaining(words) })),
  );
});

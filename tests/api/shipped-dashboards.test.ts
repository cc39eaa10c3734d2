import Papa from 'papaparse';
import { hasValues, labelledRows } from 'tessera-esg/registry';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { dataSetsApi } from '../../app/contract/data-sets';
import { isInsight } from '../../app/contract/insights';
import { queryApi } from '../../app/contract/query';
import { PAGES, viewsApi } from '../../app/contract/views';
import { nextSampleFile, SAMPLE_MEANINGS, SAMPLE_TOPICS } from '../../fixtures/sample';
import { kwhIn } from './support/diesel';
import { ask, during, organisationWith, rowsOf } from './support/query';
import { startServer } from './support/server';
import { startUpload, templateCsv, uploadCsv } from './support/upload';

const TODAY = '2026-10-14';
const parse = (csv) => Papa.parse(csv, { header: true, skipEmptyLines: true }).data;
const overYear = (client, { query }) => ask(client, { ...query, timeDimensions: during('1y') });
const isOfUploads = ({ query }) =>
  query.measures?.some((one) => !one.member?.startsWith('suppliers.'));

const COUNTS = {
  invited: 'Invited suppliers',
  registered: 'Registered suppliers',
  requests: 'Data requests',
  submissions: 'Submissions',
};

/** The sample invites its suppliers in the portal. Others upload these: 1 is yes, by supplier. */
const ENGAGEMENT = [
  ['2026-09-01', { invited: '1110', registered: '1100', requests: '11', submissions: '10' }],
  ['2026-10-01', { invited: '1111', registered: '1110', requests: '111', submissions: '101' }],
].flatMap(([Date, answers]) =>
  Object.entries(answers).flatMap(([name, flags]) =>
    [...flags].map((Data, at) => ({
      ...{ Date, Data, Indicator: COUNTS[name], Indicator_Code: `suppliers.${name}` },
      Supplier: `Sample supplier ${at + 1}`,
      Event: ['requests', 'submissions'].includes(name) ? `Round of ${Date}` : '',
    })),
  ),
);

let server;
beforeAll(async () => {
  server = await startServer({ now: `${TODAY}T12:00Z` });
});
afterAll(() => server.stop());

describe('on the sample data', () => {
  const files = SAMPLE_TOPICS.map((topic) => nextSampleFile(topic, TODAY));
  const year = files.flatMap(({ csv }) => parse(csv)).filter((row) => row.Date >= '2025-11-01');
  const views = {};
  let admin;

  beforeAll(async () => {
    ({ admin } = await server.addOrganisation());
    for (const { csv } of files) {
      const meanings = Object.entries(SAMPLE_MEANINGS).filter(([name]) =>
        csv.includes(`,${name},`),
      );
      await uploadCsv(admin, csv, { meanings: Object.fromEntries(meanings) });
    }
    await uploadCsv(admin, templateCsv(ENGAGEMENT));
    for (const { name, title } of (await admin(viewsApi.templates)).templates) {
      const body = { viewTitle: title, template: name };
      views[title] = (await admin(viewsApi.create, { body })).perspective;
    }
    views.Suppliers = await admin(viewsApi.page, { params: { page: 'suppliers' } });
  });

  const shown = (view, title) =>
    overYear(
      admin,
      views[view].viewCharts.find((chart) => chart.title === title),
    );
  const sum = (rows) => rows.reduce((all, row) => all + Number(row.Data), 0);
  const tonnes = (rows) =>
    rows.reduce((all, row) => all + (row.Data * row.Emission_Factor) / 1000, 0);
  const coded = (code) => year.filter((row) => row.Indicator_Code.startsWith(code));
  const now = (code) => coded(code).filter((row) => row.Date === '2026-10-01');
  const kWh = kwhIn(year);

  test.each([
    ['Energy', 'Energy use', kWh],
    ['Energy', 'Electricity', sum(coded('energy.electricity'))],
    ['Energy', 'Gas', sum(coded('energy.gas'))],
    ['Energy', 'Renewable share of energy', (100 * sum(coded('energy.renewable'))) / kWh],
    ['Waste', 'Waste', sum(coded('waste.'))],
    ['Water', 'Water use', sum(coded('water.use'))],
    ['Manufacturing', 'Production', sum(coded('production'))],
    ['Manufacturing', 'Energy per unit made', kWh / sum(coded('production'))],
    ['Carbon', 'Emissions', tonnes(year)],
    ...['1', '2', '3'].map((scope) => [
      'Carbon',
      `Scope ${scope}`,
      tonnes(year.filter((row) => row.Scope === scope)),
    ]),
    ['Diversity', 'Women', sum(now('people.headcount').filter((row) => row.Gender === 'Female'))],
    ['Supplier engagement', 'Invited suppliers', 4],
    ['Supplier engagement', 'Submissions', 3],
    ['Suppliers', 'Registered suppliers', 3],
    ['Suppliers', 'Response rate', 60],
    ['Suppliers', 'Supplier emissions', tonnes(year.filter((row) => row.Supplier))],
  ])('%s shows %s', async (view, title, expected) => {
    expect(expected).toBeGreaterThan(0);
    expect((await shown(view, title)).measures[0].total).toBeCloseTo(expected, 5);
  });

  const SOURCES = {
    'Fleet diesel': 'Diesel',
    'Mains water': 'Water supply',
    'Car travel': 'Road travel',
    'Road freight': 'Freight',
  };
  test.each([
    ['category', (row) => row.Category],
    [
      'source',
      ({ Sector, Indicator }) => (Sector === 'Waste' ? Sector : (SOURCES[Indicator] ?? Indicator)),
    ],
    ['event', (row) => row.Event],
    ['contributor', (row) => row.Contributor],
    ['sector', (row) => row.Sector],
  ])('Carbon shows Scope 1, 2 and 3 by %s', async (by, labelOf) => {
    const cellOf = (row) => `${labelOf(row)}, Scope ${row.Scope}`;
    const emitting = year.filter((row) => row.Emission_Factor);
    const expected = [...new Set(emitting.map(cellOf))].map((cell) => [
      cell,
      expect.closeTo(tonnes(emitting.filter((row) => cellOf(row) === cell)), 5),
    ]);
    const rows = labelledRows(await shown('Carbon', `Scopes by ${by}`));
    expect(
      Object.fromEntries(rows.map(([label, scope, value]) => [`${label}, ${scope}`, value])),
    ).toEqual(Object.fromEntries(expected));
    expect(new Set(rows.map(([label]) => label)).size).toBeGreaterThan(3);
  });

  test('Supplier engagement shows the registration rate of each month', async () => {
    const rows = labelledRows(await shown('Supplier engagement', 'Registration over time'));
    expect(rows.slice(-2)).toEqual([
      ['Sep 2026', 2, expect.closeTo(66.66667, 4)],
      ['Oct 2026', 3, 75],
    ]);
  });

  test('every chart of every template has a figure in each cell', async () => {
    const charts = Object.values(views).flatMap(({ viewCharts }) => viewCharts);
    for (const chart of charts.filter(isOfUploads)) {
      const result = await overYear(admin, chart);
      expect(hasValues(result), chart.title).toBe(true);
      expect(labelledRows(result).flat(), chart.title).not.toContain(null);
      expect(labelledRows(result).flat(), chart.title).not.toContain('(none)');
    }
  });
});

test.each(Object.keys(PAGES).filter((page) => page !== 'partners' && !isInsight(page)))(
  'the upload template of %s, filled in, imports with no questions and fills the page',
  async (page) => {
    const { admin } = await server.addOrganisation();
    const rows = parse(
      await (await admin.fetch(viewsApi.dataTemplate, { params: { page } })).text(),
    );
    for (const row of rows) {
      expect(row).toMatchObject({
        Company: 'Example company',
        Date: '2026-09-30',
        Data: '',
        Emission_Factor: '',
      });
    }
    // A spreadsheet rewrites the dates as it saves.
    const filled = rows.map((row, at) => ({
      ...row,
      Date: '30/09/2026',
      Data: 10 + at,
      Emission_Factor: row.Emission_Factor_Unit && 0.25,
    }));
    const { id, processState, preview } = await startUpload(admin, Papa.unparse(filled));
    expect(processState).not.toBe('mapping');
    expect(preview).toMatchObject({ questions: [], rejectedRows: [], accepted: rows.length });
    await admin(dataSetsApi.confirmDataSet, { params: { id }, body: { confirmType: 'CONFIRM' } });

    const { viewCharts } = await admin(viewsApi.page, { params: { page } });
    for (const chart of viewCharts.filter(isOfUploads)) {
      const result = await overYear(admin, chart);
      expect(result.rows.length, chart.title).toBeGreaterThan(0);
      expect(labelledRows(result).flat(), chart.title).not.toContain(null);
      expect(labelledRows(result).flat(), chart.title).not.toContain('(none)');
    }
  },
);

test('source, event and contributor come from the file where it names them', async () => {
  const activity = (Indicator, unit, Data, more) => ({
    ...{
      Indicator,
      Data,
      Data_Unit: unit,
      Emission_Factor: 1,
      Emission_Factor_Unit: `tCO2e/${unit}`,
    },
    ...more,
  });
  const acme = await organisationWith(server, [
    activity('Electricity, day', 'kWh', 40, { Event: 'Spring', Contributor: 'Landlord' }),
    activity('Electricity, night', 'kWh', 20),
    activity('Van diesel', 'l', 8),
    activity('Generator diesel', 'l', 4, { 'Emission source': 'Generators' }),
    activity('Clinker', 't', 2),
  ]);
  const by = (member) => rowsOf(acme, { measures: ['emissions.co2e'], dimensions: [member] });
  expect(await by('emissions.source')).toEqual([
    ['Grid electricity', 60],
    ['Diesel', 8],
    ['Generators', 4],
    ['Clinker', 2],
  ]);
  expect(await by('emissions.event')).toEqual([
    ['Spring', 40],
    ['(none)', 34],
  ]);
  expect(await by('emissions.contributor')).toEqual([
    ['Landlord', 40],
    [expect.stringMatching(/^Test User/), 34],
  ]);
  const { groupings } = await acme(queryApi.fields, { query: {} });
  expect(groupings.filter(({ title }) => title === 'Event')).toHaveLength(1);
});

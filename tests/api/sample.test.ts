import Papa from 'papaparse';
import { currentOptions, hasValues, labelledRows, widgetQueries } from 'tessera-esg/registry';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { accountsApi } from '../../app/contract/accounts';
import { dataSetsApi } from '../../app/contract/data-sets';
import { INSIGHT_NAMES, isInsight } from '../../app/contract/insights';
import { submissionsApi } from '../../app/contract/submissions';
import { PAGES, viewsApi } from '../../app/contract/views';
import { addSampleOrganisation } from '../../app/server/features/sample';
import { prepareInstallation } from '../../app/server/features/setup';
import { nextSampleFile, SAMPLE_TOPICS } from '../../fixtures/sample';
import { sampleCollections } from '../../fixtures/sample/submissions';
import { FULL } from '../support/full';
import { kwhIn } from './support/diesel';
import { ask, during, rowsOf, totalOf } from './support/query';
import { clientFor, PASSWORD, startServer } from './support/server';
import { startUpload } from './support/upload';

/** A server whose today can be moved, with one account and its sample organisation. */
async function startWithSample(today, prepare = (services) => services) {
  const server = await startServer();
  const moveTo = (date) => (server.services.now = () => new Date(`${date}T12:00Z`));
  moveTo(today);
  const { admin } = await server.addOrganisation();
  const load = (services = server.services) => addSampleOrganisation(services, admin.id);
  const failure = await load(prepare(server.services)).catch((error) => error);

  const login = { body: { username: admin.email, password: PASSWORD } };
  const { user, accessToken } = (await server.visitor(accountsApi.login, login)).data;
  const { id } = user.organisations.find(({ isSample }) => isSample);
  const { data } = await clientFor(server.origin, accessToken)(accountsApi.switchOrganisation, {
    params: { id },
  });
  return {
    server,
    admin,
    client: clientFor(server.origin, data.accessToken),
    moveTo,
    load,
    failure,
  };
}

const generated = (today) =>
  SAMPLE_TOPICS.flatMap(
    (topic) =>
      Papa.parse(nextSampleFile(topic, today).csv, { header: true, skipEmptyLines: true }).data,
  );
const sum = (rows, amount = (row) => Number(row.Data)) =>
  rows.reduce((all, row) => all + amount(row), 0);
const tonnes = (rows) => sum(rows, (row) => (row.Data * row.Emission_Factor) / 1000);

/** The answers that were accepted when the sample was first loaded. */
const acceptedOn = (loadedOn) =>
  sampleCollections(loadedOn).flatMap(({ from, to, answers }) =>
    answers
      .filter(({ steps }) => steps.at(-1)?.type === 'accept')
      .map((answer) => ({ ...answer, from, to })),
  );

/** With each of these answers in place of the spend with its supplier over its period. */
function tonnesWith(answers, rows) {
  const isReplaced = (row) =>
    answers.some(
      ({ supplier, from, to }) => row.Supplier === supplier && row.Date >= from && row.Date <= to,
    );
  const reported = sum(
    answers,
    ({ figures, share }) => (sum(Object.values(figures), Number) * share) / 100,
  );
  return tonnes(rows.filter((row) => !isReplaced(row))) + reported;
}

async function expectAllOf(client, today, loadedOn = today) {
  const answers = acceptedOn(loadedOn);
  const rows = generated(today);
  expect(await totalOf(client, { measures: ['esg.count'] })).toBe(rows.length + 3 * answers.length);
  expect(await totalOf(client, { measures: ['emissions.co2e'] })).toBeCloseTo(
    tonnesWith(answers, rows),
    6,
  );
}

describe.each(
  [
    ['2027-01-01', '2026-02-01'],
    ['2028-02-29', '2027-03-01'],
    ['2026-10-14', '2025-11-01'],
  ].slice(0, FULL ? undefined : 1),
)('on %s', (today, yearStart) => {
  let sample;
  beforeAll(async () => {
    sample = await startWithSample(today);
    if (sample.failure) throw sample.failure;
  });
  afterAll(() => sample.server.stop());

  test("the dashboard's headlines equal sums over the generated files", async () => {
    const { client } = sample;
    const rows = generated(today).filter((row) => row.Date >= yearStart);
    const coded = (code) => rows.filter((row) => row.Indicator_Code.startsWith(code));
    const { viewCharts } = await client(viewsApi.page, { params: { page: 'dashboard' } });
    const shown = (title) =>
      totalOf(client, {
        ...viewCharts.find((chart) => chart.title === title).query,
        timeDimensions: during('1y'),
      });

    const answers = acceptedOn(today).filter(({ from }) => from >= yearStart);
    expect(await shown('Emissions')).toBeCloseTo(tonnesWith(answers, rows), 6);
    expect(await shown('Energy use')).toBeCloseTo(kwhIn(rows), 1);
    expect(await shown('Recycling rate')).toBeCloseTo(
      (100 * sum(coded('waste.recycled'))) / sum(coded('waste.')),
      9,
    );
    expect(await shown('Headcount')).toBe(
      sum(coded('people.headcount').filter((row) => row.Date.startsWith(today.slice(0, 7)))),
    );
    await expectAllOf(client, today);
  });

  test('every chart of every shipped view has values, and every headline a comparison', async () => {
    const { client, server } = sample;
    const stored = (await client(viewsApi.list, { query: {} })).data.views;
    expect(stored).toHaveLength(4);
    const views = await Promise.all([
      ...Object.keys(PAGES)
        .filter((page) => !isInsight(page))
        .map((page) => client(viewsApi.page, { params: { page } })),
      ...stored.map(({ viewId: id }) => client(viewsApi.get, { params: { id } })),
    ]);
    for (const chart of views.flatMap(({ viewCharts }) => viewCharts)) {
      // The sample's engagement comes from the portal, so the page hides the charts of uploaded counts.
      if (JSON.stringify(chart.query).includes('"indicator":"suppliers.')) continue;
      const widget = server.services.registry.get(chart.chartType);
      const query = { ...chart.query, timeDimensions: during('1y') };
      for (const each of Object.values(
        widgetQueries(widget, query, currentOptions(widget, chart)),
      )) {
        const result = await ask(client, each);
        expect(result.rows.length, chart.title).toBeGreaterThan(
          result.groupings.length > 0 ? 1 : 0,
        );
        expect(hasValues(result), chart.title).toBe(true);
        // These also ask about activity in every unit, and about what the sample lacks.
        if (widget.group === 'ESG') continue;
        // Suppliers' own figures belong to no site, and so have no energy or waste beside them.
        const sited = labelledRows(result).filter(([label]) => label !== '(none)');
        expect(sited.flat(), chart.title).not.toContain(null);
        expect(
          result.measures.filter(({ mixedUnits }) => mixedUnits),
          chart.title,
        ).toEqual([]);
        if (each.compare) expect(result.previous.totals[0], chart.title).toBeGreaterThan(0);
      }
    }
  });

  test.each(INSIGHT_NAMES)(
    'every chart of %s has figures on the dates it opens on',
    async (page) => {
      const { client, server } = sample;
      const { viewCharts, dateRange } = await client(viewsApi.page, { params: { page } });
      for (const chart of viewCharts.filter(({ query }) => query.measures)) {
        const widget = server.services.registry.get(chart.chartType);
        const query = { ...chart.query, timeDimensions: during(dateRange) };
        const { main } = widgetQueries(widget, query, currentOptions(widget, chart));
        const result = await ask(client, main);
        expect(result.measures[0].total, chart.title).toBeGreaterThan(0);
        expect(result.rows.length, chart.title).toBeGreaterThan(result.groupings.length);
        expect(labelledRows(result).flat(), chart.title).not.toContain('(none)');
      }
    },
  );

  test('has submissions in every state, and has sent no mail', async () => {
    const { data } = await sample.client(submissionsApi.list, { query: { pageSize: 50 } });
    const states = new Set(data.map(({ state, isExpired }) => (isExpired ? 'expired' : state)));
    expect([...states].sort()).toEqual(['accepted', 'expired', 'open', 'returned', 'submitted']);
    expect(await sample.server.services.db.selectFrom('outbox').select('id').execute()).toEqual([]);
  });

  test('the current month is no collapse', async () => {
    const query = { measures: ['emissions.co2e'], timeDimensions: during('3m', 'month') };
    const [, [, lastMonth], [, thisMonth]] = await rowsOf(sample.client, query);
    expect(thisMonth / lastMonth).toBeGreaterThan(0.85);
  });
});

test('a later start tops the sample up, counts nothing twice and leaves other organisations alone', async () => {
  const { server, admin, client, moveTo, load } = await startWithSample('2026-08-14');
  onTestFinished(() => server.stop());
  // As a load that was stopped between reading its file and confirming it leaves things.
  const [loaded] = (await client(dataSetsApi.listDataSets, { query: { search: 'social' } })).items;
  const stranded = nextSampleFile('social', '2026-09-03', [loaded.fileName]);
  await startUpload(client, stranded.csv, stranded.fileName);

  moveTo('2026-11-02');
  await load();
  await load();
  await expectAllOf(client, '2026-11-02', '2026-08-14');
  const { items } = await client(dataSetsApi.listDataSets, { query: { pageSize: 25 } });
  expect(items.map(({ processState }) => processState)).toEqual(
    Array(2 * SAMPLE_TOPICS.length + acceptedOn('2026-08-14').length).fill('completed'),
  );
  expect((await client(viewsApi.list, { query: {} })).data.total).toBe(4);
  expect((await admin(dataSetsApi.listDataSets, { query: {} })).total).toBe(0);
});

test('a load that failed half way is completed at the next start', async () => {
  const withSmallLimit = (services) => ({
    ...services,
    config: { ...services.config, limits: { ...services.config.limits, csv: 400_000 } },
  });
  const { server, client, failure } = await startWithSample('2026-08-14', withSmallLimit);
  onTestFinished(() => server.stop());
  expect(failure.status).toBe(413);
  const partial = await totalOf(client, { measures: ['esg.count'] });
  expect(partial).toBeGreaterThan(0);
  expect(partial).toBeLessThan(generated('2026-08-14').length);

  await prepareInstallation(server.services, {});
  await expectAllOf(client, '2026-08-14');
});

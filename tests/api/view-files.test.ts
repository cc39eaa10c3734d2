import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { catalogueApi } from '../../app/contract/catalogue';
import { imagesApi } from '../../app/contract/images';
import { viewFilesApi } from '../../app/contract/view-files';
import { viewVersionsApi } from '../../app/contract/view-versions';
import { viewsApi } from '../../app/contract/views';
import { fromDraft } from '../../app/web/features/builder/draft';
import { applyEdits, blankStore, CHART, edits } from '../support/edits';
import { runTessera } from './support/cli';
import { PIXEL } from './support/image';
import { ask } from './support/query';
import { startServer } from './support/server';
import { templateCsv, uploadCsv } from './support/upload';

let server, org, admin;
let views = 0;
beforeAll(async () => {
  server = await startServer();
  org = await server.addOrganisation();
  ({ admin } = org);
});
afterAll(() => server.stop());

const create = async (body, by = admin) =>
  (await by(viewsApi.create, { body: { ...body, viewTitle: `View ${++views}` } })).perspective;
const exported = async (id, by = admin) =>
  (await by.fetch(viewFilesApi.export, { params: { id } })).text();
const imported = (file, existing = undefined, by = admin) =>
  by(
    viewFilesApi.import,
    { query: { existing } },
    {
      file: new Blob([
        typeof file === 'string' || Buffer.isBuffer(file) ? file : JSON.stringify(file),
      ]),
    },
  );
const chart = (changes = {}) => ({ ...CHART, key: 'a', ...changes });
const gas = (Data) =>
  templateCsv([{ Date: '2024-01-01', Indicator: 'Flux', Data, Data_Unit: 'kWh' }]);

test('after any edits, export then import gives the same view, and the same file', async () => {
  const property = fc.asyncProperty(edits, async (steps) => {
    const { viewId, ...view } = await create({
      ...fromDraft(applyEdits(blankStore(), steps, 'c')),
      dateRange: ['2024-01-01', '2024-06-30'],
      viewDescription: '<p>Gas &amp; <strong>power</strong></p>',
      userGroups: ['Report_Admins'],
    });
    const file = await exported(viewId);
    await admin(viewsApi.remove, { params: { id: viewId } });
    const { perspective, warnings } = await imported(file);
    const { viewId: id, ...back } = await admin(viewsApi.get, {
      params: { id: perspective.viewId },
    });
    expect([back, warnings]).toEqual([view, []]);
    expect(await exported(id)).toBe(file);
  });
  await fc.assert(property, { seed: 5, numRuns: 20 });
});

test('a file is laid out for git, whatever order its fields were saved in', async () => {
  const layouts = { lg: { h: 5, w: 4, y: 0, x: 2 } };
  const { viewId, viewTitle } = await create({
    viewCharts: [chart({ options: { stacked: true, fontSize: 14 }, layouts })],
  });
  expect(await exported(viewId)).toBe(`{
  "format": 1,
  "viewTitle": "${viewTitle}",
  "viewDescription": null,
  "userGroups": [],
  "isSupplier": false,
  "filters": [],
  "filterBy": [],
  "columns": {"lg": 24, "md": 24, "sm": 12, "xs": 8, "xxs": 4},
  "viewCharts": [
    {
      "key": "a",
      "title": "Gas",
      "chartType": "bar",
      "version": 1,
      "query": {"measures": ["esg.data"], "dimensions": ["esg.location"]},
      "options": {"fontSize": 14, "stacked": true},
      "layouts": {"lg": {"x": 2, "y": 0, "w": 4, "h": 5}}
    }
  ]
}
`);
});

test('indicators, data sets and images find their like in another organisation', async () => {
  const dataSet = await uploadCsv(admin, gas(5), { fileName: 'flux.csv' });
  const [{ id: indicator }] = (await admin(catalogueApi.listIndicators, { query: {} })).items;
  const { url } = await admin(imagesApi.upload, {}, { file: new Blob([PIXEL]) });
  const filter = { member: 'esg.dataSet', operator: 'equals', values: [String(dataSet.id)] };
  const { viewId } = await create({
    filters: [{ label: 'flux.csv', filter }],
    viewCharts: [
      chart({ query: { measures: [{ member: 'esg.data', indicator }] } }),
      chart({
        key: 'b',
        title: 'Logo',
        chartType: 'esgIllustration',
        options: { source: 'image', illustrationUrl: url },
      }),
    ],
  });
  const file = await exported(viewId);
  expect((await imported(file, 'replace')).outcome).toBe('unchanged');

  const other = (await server.addOrganisation()).admin;
  const totalOf = async ({ perspective: { viewCharts, filters } }) =>
    (await ask(other, { ...viewCharts[0].query, filters: filters.map((each) => each.filter) }))
      .measures[0].total;
  const early = await imported(file, undefined, other);
  expect(early.warnings).toEqual([
    expect.stringContaining('"flux.csv"'),
    expect.stringContaining('"Flux"'),
  ]);
  await uploadCsv(other, gas(70), { fileName: 'flux.csv' });
  await uploadCsv(other, gas(800), { fileName: 'more.csv' });
  expect(await totalOf(early)).toBe(870);

  const late = await imported(file, 'replace', other);
  expect([late.warnings, await totalOf(late)]).toEqual([[], 70]);
  const id = Number(late.perspective.viewCharts[1].options.illustrationUrl.split('/').at(-1));
  const image = await other.fetch(imagesApi.get, { params: { id } });
  expect(Buffer.from(await image.arrayBuffer())).toEqual(Buffer.from(PIXEL));
  expect((await imported(file, 'replace', other)).outcome).toBe('unchanged');
});

test('flat options are nested and a 40-column layout is scaled', async () => {
  const query = { measures: ['esg.data', 'esg.kpi'], order: { 'esg.data': 'desc' } };
  const { perspective, warnings } = await imported({
    viewTitle: 'Flat',
    viewCharts: [
      {
        Id: 7,
        pId: 2,
        title: 'Use',
        chartType: 'bar',
        query,
        data: [{}],
        stacked: true,
        titleEnabled: false,
        titleAlignment: 'left',
        glow: 1,
        layouts: { lg: { x: 0, y: 0, w: 10, h: 13 } },
      },
      { id: 8, chartType: 'separator', layouts: { lg: { x: 10, y: 0, w: 30, h: 1 } } },
    ],
  });
  expect(warnings).toEqual(['"Use" has no use for these options: glow.']);
  expect(perspective.viewCharts).toMatchObject([
    {
      key: '7',
      query: { measures: ['esg.data'], dimensions: ['esg.kpi'], order: [['esg.data', 'desc']] },
      options: { stacked: true, hideTitle: true, titleAlignment: 'start' },
      layouts: { lg: { x: 0, w: 6, h: 13 } },
    },
    { key: '8', title: 'Separator', layouts: { lg: { x: 6, w: 18 } } },
  ]);
});

const withCharts = (...viewCharts) => ({ viewTitle: 'Bad', viewCharts });
const columns = { lg: 24, md: 24, sm: 12, xs: 8, xxs: 4 };
test.each([
  ['viewTitle', { viewCharts: [] }],
  ['viewCharts', { viewTitle: 'Bad' }],
  ['veiwTitle', { ...withCharts(), veiwTitle: 'x' }],
  ['format', { ...withCharts(), format: 2 }],
  ['dateRange', { ...withCharts(), dateRange: 'whenever' }],
  ['userGroups[1]', { ...withCharts(), userGroups: ['Report_Admins', 'Nobody'] }],
  ['viewCharts[0].optoins', withCharts(chart({ optoins: {} }))],
  ['viewCharts[0].options.fontSize', withCharts(chart({ options: { fontSize: 900 } }))],
  [
    'viewCharts[0].query.filters[0].operator',
    withCharts(chart({ query: { filters: [{ member: 'esg.kpi', operator: 'like' }] } })),
  ],
  ['viewCharts[0].query', withCharts(chart({ query: { measures: ['emissions.c02e'] } }))],
  ['viewCharts[1].title', withCharts(chart(), chart({ key: 'b', title: 'GAS' }))],
  ['viewCharts[1].key', withCharts(chart(), chart({ title: 'Other' }))],
  [
    'viewCharts[0].layouts.sm',
    { ...withCharts(chart({ layouts: { sm: { x: 9, y: 0, w: 4, h: 2 } } })), columns },
  ],
])('a file with a bad %s is refused with that path', async (field, file) => {
  const error = await imported(file).catch((refused) => refused);
  expect([error.status, error.body.path, error.message.split(': ')[0]]).toEqual([
    400,
    field,
    field,
  ]);
});

test.each([
  ['{\n  "viewTitle": "A",\n  "viewCharts": [],\n}', 'line 4, column 1'],
  ['{\n  "viewTitle": nope\n}', 'line 2, column 17'],
  ['{\n<<<<<<< HEAD\n', 'line 2, column 1'],
])('broken JSON is refused with its place', async (text, place) => {
  await expect(imported(text)).rejects.toThrow(place);
});

test('a grouping that is not here is warned of, with its path', async () => {
  const viewCharts = [chart({ query: { measures: ['esg.data'], dimensions: ['esg.locaton'] } })];
  const { warnings } = await imported({ viewTitle: 'Typo', viewCharts, filterBy: ['esg.meter'] });
  expect(warnings.map((text) => text.split(':')[0])).toEqual([
    'viewCharts[0].query',
    'filterBy[0]',
  ]);
});

test('a file as Windows saves it is read', async () => {
  const text = `\ufeff${JSON.stringify({ viewTitle: 'Größe', viewCharts: [] })}`;
  for (const encoding of ['utf8', 'utf16le'])
    expect((await imported(Buffer.from(text, encoding), 'replace')).perspective.viewTitle).toBe(
      'Größe',
    );
});

test('replacing needs the right to edit that dashboard', async () => {
  const { viewId } = await admin(viewsApi.page, { params: { page: 'social' } });
  const file = { ...JSON.parse(await exported(viewId)), viewCharts: [] };
  const roles = [
    'admin-portal-access',
    'insights_reports_create',
    'insights_reports_read',
    'corporate_social_read',
  ];
  const creator = await org.addUser({ roles });
  await expect(imported(file, 'replace', creator)).rejects.toMatchObject({ status: 403 });
  expect((await imported(file, 'keep', creator)).perspective.page).toBeNull();

  const hidden = await create({ userGroups: ['ESG_Managers'] });
  await expect(imported(await exported(hidden.viewId), 'replace', creator)).rejects.toMatchObject({
    status: 400,
  });
  const pagesOnly = await org.addUser({ roles: ['admin-portal-access', 'corporate_social_read'] });
  const open = await create({});
  expect((await pagesOnly.fetch(viewFilesApi.export, { params: { id: open.viewId } })).status).toBe(
    403,
  );
});

test('the commands export, refuse to overwrite unasked, and replace as a new version', async () => {
  const tessera = (...args) =>
    runTessera(['dashboard', ...args, '--url', server.origin], admin.token);
  const { viewId: id, viewTitle } = await create({ viewCharts: [chart()] });
  const file = path.join(server.dataDir, 'view.json');
  expect(await tessera('export', viewTitle, '--out', file)).toMatchObject({ code: 0, out: '' });
  const text = await readFile(file, 'utf8');
  expect((await tessera('export', String(id))).out).toBe(text);

  await writeFile(file, text.replace('"Gas"', '"Steam"'));
  expect(await tessera('import', file)).toMatchObject({
    code: 2,
    err: expect.stringContaining('--replace'),
  });
  expect((await tessera('import', file, '--replace')).out).toBe(
    `Replaced "${viewTitle}", dashboard ${id} of Test Ltd.\n`,
  );
  const { items } = await admin(viewVersionsApi.list, { params: { id } });
  const titleIn = async (version) =>
    (await admin(viewVersionsApi.get, { params: { id: version.id } })).viewCharts[0].title;
  expect(await Promise.all(items.map(titleIn))).toEqual(['Steam', 'Gas']);

  expect(await tessera('import', file, '--organisation', 'Elsewhere')).toMatchObject({
    code: 2,
    err: expect.stringContaining('Test Ltd'),
  });
  await writeFile(file, text.replace('"version": 1', '"version": "one"'));
  expect(await tessera('import', file)).toMatchObject({
    code: 2,
    err: expect.stringContaining('viewCharts[0].version'),
  });
});

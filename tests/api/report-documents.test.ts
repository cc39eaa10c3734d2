import { buffer } from 'node:stream/consumers';
import { currentOptions } from 'tessera-esg/registry';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { organisationApi } from '../../app/contract/organisation';
import { documentMessages, reportDocumentsApi as api } from '../../app/contract/report-documents';
import { reportMessages, reportsApi } from '../../app/contract/reports';
import { submittedDocument } from '../../app/server/features/report-documents';
import { gallery } from '../../fixtures/dashboards/gallery';
import { nextSampleFile, SAMPLE_MEANINGS, SAMPLE_TOPICS } from '../../fixtures/sample';
import { builtInWidgets } from '../../widgets';
import { pagesOfPdf, partsOfDocx, textOfDocx, textOfPart, textOfPdf } from '../support/documents';
import { FULL } from '../support/full';
import { used } from './support/carbon';
import { PIXEL } from './support/image';
import { addEnergy, FACTORS_2024, startReport } from './support/reports';
import { startServer } from './support/server';
import { loseFiles, storedFiles } from './support/stored-files';
import { templateCsv, uploadCsv } from './support/upload';

// Generating runs at low priority, so on a busy machine it waits for everything else.
vi.setConfig({ testTimeout: 240_000, hookTimeout: 240_000 });

const TODAY = '2026-10-14';
const DRAFT = 'DRAFT – NOT APPROVED';
const SCRIPTS = {
  accented: 'Crème brûlée in Łódź, Việt Nam, Ελλάδα and Россия: CO₂',
  arabic: 'تقرير الانبعاثات الأول للشركة في مصنع دبي',
  chinese: '温室气体排放',
  japanese: '温室効果ガスの削減',
  korean: '온실가스 배출량',
};
const INTRODUCTION = [
  '<h2>Our year, {period}</h2>',
  '<p><strong>Bold</strong> <em>slanted</em> <u>ruled</u> &lt;b&gt; &amp; \u0007',
  '<a href="https://example.com/plan">our plan</a></p>',
  '<ol><li>Boilers<ol><li>Leeds</li><li>York</li></ol></li><li>Vans</li></ol>',
  '<blockquote>Measure twice.</blockquote>',
  ...Object.values(SCRIPTS).map((text) => `<p>${text}</p>`),
  // Enough to run over a page, so that the contents have something to get wrong.
  `<p>${'We used less than in the year before. '.repeat(20)}</p>`.repeat(7),
].join('');

let server;
beforeAll(async () => {
  server = await startServer({ now: `${TODAY}T12:00Z` });
});
afterAll(() => server.stop());

const statusOf = async (client, { params }) => (await client(api.status, { params })).data;
const generate = async (client, { params }, body = {}) =>
  (await client(api.generate, { params, body })).data;
const fetchFile = (client, { params }, format) =>
  client.fetch(api.download, { params, query: { format } });
const blobsOf = (scope) => storedFiles(server, scope);

function until(client, report, isThere) {
  const check = async () => {
    const status = await statusOf(client, report);
    return isThere(status) && status;
  };
  return vi.waitUntil(check, { timeout: 230_000, interval: 100 });
}

async function finished(client, report) {
  const status = await until(client, report, ({ state }) => !/waiting|running/.test(state));
  expect(status).toMatchObject({ state: 'done', progress: 1, error: null, isCurrent: true });
  return status;
}

async function read(client, report) {
  const bytes = async (format) => (await fetchFile(client, report, format)).arrayBuffer();
  const [docx, pdf] = [await bytes('docx'), await bytes('pdf')];
  const pages = await pagesOfPdf(pdf);
  return { parts: partsOfDocx(docx), pages, texts: [textOfDocx(docx), pages.join(' ')] };
}

const refusal = async (response) => [response.status, (await response.json()).errorDesc];
const figure = (value) => value.toLocaleString('en-GB', { maximumFractionDigits: 2 });

describe('one report, from draft to approval', () => {
  let org, admin, reviewer, reader, report, started, first, draft;

  beforeAll(async () => {
    org = await server.addOrganisation({ name: 'Société Test' });
    ({ admin } = org);
    reviewer = await org.addUser({ roles: ['admin-portal-access', 'integrated_reports_review'] });
    reader = await org.addUser({ roles: ['admin-portal-access', 'integrated_reports_read'] });
    await addEnergy(admin);
    await admin(organisationApi.setLogo, {}, { file: new Blob([PIXEL]) });
    report = await startReport(admin, [reviewer], { reportName: 'Energy/carbon' });
    await report.answer('introduction', { value: INTRODUCTION });
    await report.answer('secr-energy', { value: '<p>We used {figure}, {change}.</p>' });
    const override = { value: 12.5, unit: 'tCO2e', reason: 'A meter was misread.' };
    await report.answer('secr-scope-1', { override });
    await report.answer('secr-efficiency', { value: '<p>Hidden</p>', omission: 'None this year.' });
    started = await generate(admin, report, { reportData: { anything: 'Unreviewed words' } });
    first = await finished(admin, report);
    draft = await read(admin, report);
  });

  test('it is a job, which ends with both files', () => {
    expect(started).toMatchObject({ isCurrent: false, generatedAt: null, files: [] });
    expect(first.files.map(({ fileName }) => fileName)).toEqual([
      'Energy carbon (draft).docx',
      'Energy carbon (draft).pdf',
    ]);
  });

  test('both formats state the figures, the override and the omission', () => {
    const change = (((90_000 - 80_000) / 90_000) * 100).toFixed(1);
    for (const text of draft.texts) {
      expect(text).toContain(`We used 80,000 kWh, down ${change}%.`);
      expect(text).toContain('90,000 kWh');
      expect(text).toContain(`${figure((30_000 * FACTORS_2024.grid) / 1000)} tCO2e`);
      expect(text).toContain('12.5 tCO2e');
      expect(text).toContain(
        `Overridden The figure was typed in, where the data gives ${figure((50_000 * FACTORS_2024.gas) / 1000)} tCO2e. The reason: A meter was misread.`,
      );
      expect(text).toContain('Omitted None this year.');
      expect(text).toMatch(new RegExp(`Emission factors used.*${FACTORS_2024.grid} kgCO2e/kWh`));
      expect(text).not.toMatch(/Hidden|Unreviewed|SAMPLE/);
    }
  });

  test.each(Object.entries(SCRIPTS))('%s text survives in both', (_script, words) => {
    for (const text of draft.texts) expect(text).toContain(words);
  });

  test("the DOCX has Word's own headings, marks, lists, links and directions", () => {
    const xml = draft.parts['word/document.xml'];
    const paragraphWith = (words) => xml.split('<w:p>').find((one) => one.includes(`>${words}`));
    const runWith = (words) => xml.split('<w:r>').find((one) => one.includes(`>${words}<`));
    expect(paragraphWith('Our year')).toContain('"Heading2"');
    expect(paragraphWith('Measure twice')).toContain('"Quote"');
    expect(paragraphWith('York')).toContain('<w:ilvl w:val="1"/>');
    expect(paragraphWith(SCRIPTS.arabic)).toMatch(/<w:bidi\/>.*<w:rtl\/>/);
    expect([runWith('Bold'), runWith('slanted'), runWith('ruled')]).toEqual(
      ['<w:b/>', '<w:i/>', '<w:u '].map((mark) => expect.stringContaining(mark)),
    );
    expect(draft.parts['word/_rels/document.xml.rels']).toContain('https://example.com/plan');
    expect(xml).toContain('descr="The logo of Société Test"');
    expect(xml).not.toContain('\u0007');
    const targets = [...xml.matchAll(/PAGEREF (\w+)/g)].map(([, name]) => name);
    expect(targets.length).toBeGreaterThan(5);
    for (const name of targets) expect(xml).toContain(`w:name="${name}"`);
  });

  test("the PDF counts its lists, and its contents and index give each part's real page", () => {
    const [, contents, ...rest] = draft.pages;
    const pageWith = (words) => rest.findIndex((page) => page.includes(words)) + 3;
    expect(rest[0]).toContain('<b> & our plan 1. Boilers a. Leeds b. York 2. Vans');
    expect(pageWith('We used 80,000')).toBeGreaterThan(4);
    for (const title of [
      'Introduction',
      'Energy use',
      'SECR content index',
      'Appendix: methodology',
    ]) {
      expect(contents).toContain(`${title} ${pageWith(title)}`);
    }
    const index = draft.pages[pageWith('SECR content index') - 1];
    expect(index).toMatch(new RegExp(` ${pageWith('Omitted None')} [^\\d]*None this year`));
    rest.forEach((page, at) => expect(page).toContain(`Page ${at + 3} of ${draft.pages.length}`));
  });

  test('every page is marked as a draft', () => {
    for (const page of draft.pages) expect(page).toContain(DRAFT);
    const headers = Object.keys(draft.parts).filter((name) => /^word\/header\d/.test(name));
    expect(headers.map((name) => textOfPart(draft.parts[name]))).toEqual([
      expect.stringContaining(DRAFT),
      expect.stringContaining(DRAFT),
    ]);
  });

  test('a download has its type and size, and joins the history', async () => {
    const downloads = async () =>
      (await report.detail()).auditHistory.filter(({ action }) => action === 'download').length;
    const before = await downloads();
    const [, { url, size }] = first.files;
    const headers = { authorization: `Bearer ${reviewer.token}` };
    const response = await fetch(server.origin + url, { headers });
    expect(response.headers.get('content-type')).toBe('application/pdf');
    expect((await response.arrayBuffer()).byteLength).toBe(size);
    expect(await downloads()).toBe(before + 1);
  });

  test('until it is approved, others can do nothing with its documents', async () => {
    const { params } = report;
    for (const endpoint of [api.generate, api.status, api.cancel, api.download]) {
      const response = await reader.fetch(endpoint, { params, ...endpoint.example });
      expect(await refusal(response)).toEqual([403, reportMessages.mayNotGenerate]);
    }
    await expect(submittedDocument(server.services, org.scope, report.id, 'pdf')).rejects.toThrow(
      documentMessages.notSubmitted,
    );
  });

  test('the files are reused, unless they are asked for afresh; cancelling keeps them', async () => {
    const blobs = await blobsOf(org.scope);
    expect(await generate(reviewer, report)).toEqual(first);
    const again = await generate(admin, report, { shouldRegenerateReport: true });
    expect(again.state).toMatch(/waiting|running/);
    await until(admin, report, ({ state }) => state === 'running');
    const { data } = await admin(api.cancel, { params: report.params });
    expect(data).toMatchObject({ ...first, state: 'cancelled', progress: expect.any(Number) });
    expect((await fetchFile(admin, report, 'docx')).status).toBe(200);
    expect(await blobsOf(org.scope)).toEqual(blobs);
  });

  test("new data puts a draft's files out of date, and they are not handed out", async () => {
    await uploadCsv(
      admin,
      templateCsv([used('Electricity', 1000, 'kWh', '2024-11-15', { Location: 'Leeds' })]),
    );
    expect((await statusOf(admin, report)).isCurrent).toBe(false);
    expect(await refusal(await fetchFile(admin, report, 'pdf'))).toEqual([
      409,
      documentMessages.outdated,
    ]);
  });

  test('once approved it is made for a caller with no session, and is no draft', async () => {
    await report.act(admin, 'submit');
    await report.act(reviewer, 'approve');
    const before = await blobsOf(org.scope);
    const file = await submittedDocument(server.services, org.scope, report.id, 'pdf');
    expect(file.fileName).toBe('Energy carbon.pdf');
    expect(await textOfPdf(await buffer(file.content))).toContain('We used 81,000 kWh');
    for (const text of (await read(reader, report)).texts) {
      expect(text).not.toContain('DRAFT');
      expect(text).toMatch(/Approved by Test User \d+, on \d+ \w+ \d{4}/);
    }
    await expect.poll(async () => (await blobsOf(org.scope)).length).toBe(before.length);
  });

  test('then later data leaves its files current, and a change of logo does not', async () => {
    await uploadCsv(
      admin,
      templateCsv([used('Electricity', 5, 'kWh', '2026-01-15', { Location: 'Leeds' })]),
    );
    expect((await statusOf(reader, report)).isCurrent).toBe(true);
    await admin(organisationApi.removeLogo, {});
    expect((await statusOf(reader, report)).isCurrent).toBe(false);
  });
});

test('a waste report is started once for a period, says "no data", and goes with its files', async () => {
  const { admin, scope } = await server.addOrganisation({ isSample: true });
  const refused = await admin.fetch(api.generateWaste, { body: { reportPeriod: 'Soon' } });
  expect(await refusal(refused)).toEqual([400, reportMessages.needsPeriod]);
  // A logo is checked only by its first bytes.
  await admin(organisationApi.setLogo, {}, { file: new Blob([PIXEL.subarray(0, 20)]) });
  const body = { reportPeriod: '2024' };
  const { reportId } = await admin(api.generateWaste, { body });
  const report = { params: { id: reportId } };
  const status = await finished(admin, report);
  expect(await admin(api.generateWaste, { body })).toEqual({ reportId, data: status });

  const { texts, pages } = await read(admin, report);
  for (const page of pages) expect(page).toContain(`SAMPLE DATA · ${DRAFT}`);
  for (const text of texts) {
    expect(text).toContain('Waste report');
    expect(text).toContain('no data');
    expect(text).not.toMatch(/ 0( t|%)/);
  }

  const answer = reportsApi.saveAnswer.example;
  await admin(reportsApi.saveAnswer, { ...report, ...answer });
  expect((await statusOf(admin, report)).isCurrent).toBe(false);
  expect(await blobsOf(scope)).toHaveLength(3);
  await admin(reportsApi.remove, report);
  expect(await blobsOf(scope)).toHaveLength(1);
});

test('a document that the store has lost is answered with an error that says so', async () => {
  const { admin, scope } = await server.addOrganisation();
  const { reportId } = await admin(api.generateWaste, { body: { reportPeriod: '2024' } });
  const report = { params: { id: reportId } };
  await finished(admin, report);
  await loseFiles(server, scope);
  expect(await refusal(await fetchFile(admin, report, 'pdf'))).toEqual([
    500,
    expect.stringMatching(/^A stored file is missing/),
  ]);
});

test('a built-in widget is drawn by its view, or gives its table', async () => {
  const TABLES =
    /^(number|table|radar|sankey|emissions_\w+|\w+_recommendations|partner_emissions|unsdgsummary)$/;
  const WORDS = /^(titleBox|separator|hyperLink)$/;
  const seed = Number(process.env.TESSERA_SAMPLE_TESTS ?? 0);
  const charts = builtInWidgets
    .filter(({ picks }, at) => !picks && (FULL || (at + seed) % 4 === 0))
    .map(({ type }) => gallery.viewCharts.find(({ chartType }) => chartType === type));

  const { admin } = await server.addOrganisation();
  for (const topic of SAMPLE_TOPICS) {
    const { csv } = nextSampleFile(topic, TODAY);
    const meanings = Object.entries(SAMPLE_MEANINGS).filter(([name]) => csv.includes(`,${name},`));
    await uploadCsv(admin, csv, { meanings: Object.fromEntries(meanings) });
  }
  const period = { start: '2025-10-01', end: '2026-09-30' };
  const report = await startReport(admin, [], { period });
  const titled = charts.map((chart) => ({ ...chart, title: `Shown as ${chart.chartType}` }));
  for (const [at, key] of [
    'introduction',
    'secr-energy',
    'secr-scope-1',
    'secr-scope-2',
  ].entries()) {
    const widgets = titled.slice(at * 8, at * 8 + 8).map((chart) => ({ chart, filters: [] }));
    await report.answer(key, { widgets });
  }
  await generate(admin, report);
  await finished(admin, report);

  const { parts, texts } = await read(admin, report);
  const xml = parts['word/document.xml'];
  for (const chart of titled) {
    const { chartType, title } = chart;
    const words = currentOptions(server.services.registry.get(chartType), chart).label || title;
    for (const text of texts) expect(text).toContain(words);
    if (WORDS.test(chartType)) continue;
    const next = xml.split(`>${words}</w:t></w:r></w:p>`)[1];
    if (TABLES.test(chartType)) {
      expect(next, chartType).toMatch(/^<w:tbl>/);
      expect(textOfPart(next.split('</w:tbl>')[0]), chartType).toMatch(/\d/);
    } else {
      const [, id] = /r:embed="([^"]+)"/.exec(next.split('</w:p>')[0]);
      const relation = new RegExp(`Id="${id}"[^>]*Target="([^"]+)"`);
      const [, file] = relation.exec(parts['word/_rels/document.xml.rels']);
      expect(await colouredShare(parts[`word/${file}`]), chartType).toBeGreaterThan(0.002);
    }
  }
});

/** Labels and grid lines are grey, so this is how much of a picture its shapes cover. */
async function colouredShare(png) {
  const { createCanvas, loadImage } = await import('@napi-rs/canvas');
  const context = createCanvas(400, 200).getContext('2d');
  context.drawImage(await loadImage(Buffer.from(png)), 0, 0, 400, 200);
  const { data } = context.getImageData(0, 0, 400, 200);
  let coloured = 0;
  for (let at = 0; at < data.length; at += 4) {
    const channels = data.subarray(at, at + 3);
    if (Math.max(...channels) - Math.min(...channels) > 40) coloured++;
  }
  return coloured / (400 * 200);
}

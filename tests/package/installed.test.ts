import { existsSync } from 'node:fs';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { rawUploadsApi } from '../../app/contract/raw-uploads';
import { reportDocumentsApi } from '../../app/contract/report-documents';
import { documentsMade } from '../api/support/holdings';
import { mustRun, scratchFolder } from '../api/support/plugins';
import { totalOf, uploadRows, where } from '../api/support/query';
import { startReport } from '../api/support/reports';
import { openPage, startApp } from '../browser/support/app';
import { launchBrowser } from '../browser/support/browser';
import { drawn } from '../browser/support/dashboard';
import { textOfDocx, textOfPdf } from '../support/documents';
import { SAMPLE_BILLS, scanOf } from '../support/sample-bills';

const REPORT_NAME = 'Énergie 能源';

const SOURCES = {
  async 'a tarball'(folder) {
    await mustRun('.', 'npm', ['pack', '--pack-destination', folder]);
    return path.join(folder, ...(await readdir(folder)));
  },
  // It installs the last commit, and not what is uncommitted.
  'a git URL': () => `git+${pathToFileURL('.')}`,
};

async function install(source) {
  const folder = await scratchFolder();
  await writeFile(path.join(folder, 'package.json'), '{ "private": true }');
  await mustRun(folder, 'npm', ['install', '--prefer-offline', '--no-audit', source]);
  expect(await mustRun(folder, 'npm', ['exec', '--offline', '--', 'tessera', '--help'])).toContain(
    'tessera serve',
  );
  return path.join(folder, 'node_modules/tessera-esg');
}

async function expectSampleDashboard(app, { token }) {
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await openPage(browser, app, { token });
  const origins = new Set();
  page.on('request', (request) => origins.add(new URL(request.url()).origin));
  await page.goto('/dashboard');
  await drawn(page);
  expect(await page.locator('.tile').first().textContent()).toMatch(/\d.*tCO2e/);
  const fonts = await page.evaluate(async () =>
    [...(await document.fonts.ready)].flatMap(({ family, status }) =>
      status === 'loaded' ? family : [],
    ),
  );
  expect(fonts).toContain('Poppins');
  expect([...origins]).toEqual([app.origin]);
}

async function expectImport(admin) {
  await uploadRows(
    admin,
    [0.1, 0.2].map((Data) => ({ Data, Data_Unit: 'l', Location: `Tank ${Data}` })),
  );
  expect(
    await totalOf(admin, {
      measures: ['esg.data'],
      filters: [where('esg.kpi', 'equals', 'Amount')],
    }),
  ).toBe(0.3);
}

async function expectTextRecognition(admin, folder) {
  const [pdf, scan] = ['bill.pdf', 'bill.jpg'].map((name) => path.join(folder, name));
  await writeFile(pdf, await SAMPLE_BILLS['form gas'].pdf());
  await scanOf(pdf, scan);
  const files = [{ fileName: 'bill.jpg' }];
  const { id, signedUrls } = await admin(rawUploadsApi.startRawUpload, { body: { files } });
  const headers = { 'content-type': 'image/jpeg' };
  await fetch(signedUrls[0], { method: 'PUT', headers, body: await readFile(scan) });
  await admin(rawUploadsApi.flagRawUpload, { params: { id } });
  const until = (check) =>
    vi.waitFor(async () => check(await admin(rawUploadsApi.rawUploadStatus, { params: { id } })), {
      timeout: 120_000,
      interval: 250,
    });
  await until(({ files: [file] }) => expect(file.pages).toHaveLength(1));
  await admin(rawUploadsApi.processRawUpload, {
    body: { tenantRecordId: id, clientName: 'Sample' },
  });
  await until(({ marks }) => expect(marks.map(({ text }) => text)).toContain('4623'));
}

async function expectReport(admin) {
  const { params } = await startReport(admin, [], { reportName: REPORT_NAME });
  await admin(reportDocumentsApi.generate, { params, body: {} });
  await documentsMade(admin, { params });
  for (const [format, textOf] of [
    ['pdf', textOfPdf],
    ['docx', textOfDocx],
  ]) {
    const response = await admin.fetch(reportDocumentsApi.download, { params, query: { format } });
    expect(await textOf(new Uint8Array(await response.arrayBuffer()))).toContain(REPORT_NAME);
  }
}

test.each(Object.keys(SOURCES))(
  'installed from %s, it serves the sample, reads a scan and writes a report, offline',
  async (source) => {
    const scratch = await scratchFolder();
    const root = await install(await SOURCES[source](scratch));
    const files = await readdir(root, { recursive: true });
    expect(files).toEqual(
      expect.arrayContaining(['LICENSE', 'NOTICE.md', 'dist/web/licences.txt']),
    );
    const own = files.filter((name) => !name.startsWith('node_modules'));
    // The scaffold's are templates for a plugin's own tests.
    expect(
      own.filter((name) => /^tests|\.test\./.test(name) && !name.includes('scaffold')),
    ).toEqual([]);

    const OFFLINE_LOG = path.join(scratch, 'connections.log');
    const NODE_OPTIONS = `--require ${JSON.stringify(path.resolve('tests/package/offline.cjs'))}`;
    const app = await startApp({ root, demo: true, env: { NODE_OPTIONS, OFFLINE_LOG } });
    onTestFinished(() => app.stop());
    const admin = await app.client();
    await expectSampleDashboard(app, admin);
    await expectImport(admin);
    await expectTextRecognition(admin, scratch);
    await expectReport(admin);
    expect(existsSync(OFFLINE_LOG)).toBe(false);
  },
  900_000,
);

import { readFile, writeFile } from 'node:fs/promises';
import { setTimeout as pause } from 'node:timers/promises';
import { PDFDocument } from '@cantoo/pdf-lib';
import { unzipSync } from 'fflate';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { dataSetsApi } from '../../app/contract/data-sets';
import { WHOLE_PAGE } from '../../app/contract/raw-documents';
import { rawUploadsApi as api } from '../../app/contract/raw-uploads';
import { drawPdf, SAMPLE_BILLS, scanOf } from '../support/sample-bills';
import { PIXEL } from './support/image';
import { drill, rowsOf } from './support/query';
import { startServer } from './support/server';
import { storedFiles } from './support/stored-files';
import { settled } from './support/upload';

const WRITER = ['admin-portal-access', 'manage_datasets_read', 'manage_datasets_write'];
let server;
beforeAll(async () => void (server = await startServer()));
afterAll(() => server.stop());

const put = (url, body, type = 'application/pdf') =>
  fetch(url, { method: 'PUT', body, headers: { 'content-type': type } });
const ticketsFor = (client, names) =>
  client(api.startRawUpload, { body: { files: names.map((fileName) => ({ fileName })) } });
const blobsOf = (scope) => storedFiles(server, scope);

async function idle(client, id) {
  for (;;) {
    const status = await client(api.rawUploadStatus, { params: { id } });
    const isOpening = status.files.some(({ state }) => state === 'opening');
    if (![3, 5].includes(status.status) && !isOpening) return status;
    await pause(50);
  }
}

async function send(client, files) {
  const { id, signedUrls } = await ticketsFor(client, Object.keys(files));
  for (const [at, content] of Object.values(files).entries()) await put(signedUrls[at], content);
  return client(api.flagRawUpload, { params: { id } });
}

async function process(client, { id }) {
  const body = { tenantRecordId: id, clientName: 'Test Ltd' };
  expect((await client(api.processRawUpload, { body })).status).toBe(3);
  return idle(client, id);
}

async function confirm(client, id) {
  const preview = await settled(client, { id, processState: 'processing' });
  expect(preview).toMatchObject({ processState: 'pending_confirmation', failedCount: 0 });
  await client(dataSetsApi.confirmDataSet, { params: { id }, body: { confirmType: 'CONFIRM' } });
}

const sampleInvoice = () =>
  drawPdf(
    'sans',
    ({ text }) => text(40, 60, 'Terms of sale: a late payment costs a further £40.00'),
    ({ text, row }) => {
      text(40, 60, 'Sample Paper Ltd');
      text(40, 80, 'Invoice date: 03/04/2024');
      row(140, [40, 300, 400, 500], ['Copier paper', '4', '£5.25', '£21.00']);
      row(160, [40, 300, 400, 500], ['=Toner', '2', '£60.00', '£120.00']);
      row(200, [40, 500], ['Total', '£141.00']);
      text(40, 700, 'Tear off and return this slip with £999.00');
    },
  );

test('a skewed scan and an invoice become one data set that leads back to both', async () => {
  const { admin, addUser } = await server.addOrganisation();
  const [pdf, jpeg] = [`${server.dataDir}/bill.pdf`, `${server.dataDir}/bill.jpg`];
  await writeFile(pdf, await SAMPLE_BILLS['form gas'].pdf());
  await scanOf(pdf, jpeg, -2);
  // Each is named as the other kind of file.
  const files = { 'gas.pdf': await readFile(jpeg), 'paper.jpg': await sampleInvoice() };
  const { id } = await send(admin, files);
  const params = { id };
  const [scan, invoice] = (await idle(admin, id)).files;
  expect([scan.kind, invoice.kind, invoice.pages.length]).toEqual(['image', 'pdf', 2]);

  const pages = [
    { fileId: scan.id, number: 1, crop: { ...WHOLE_PAGE, left: 0.02, bottom: 0.45 } },
    { fileId: invoice.id, number: 1, chosen: false },
    { fileId: invoice.id, number: 2, crop: { ...WHOLE_PAGE, bottom: 0.3 } },
  ];
  const parsed = await process(
    admin,
    await admin(api.updateRawUpload, { params, body: { pages } }),
  );
  expect(parsed).toMatchObject({ status: 6, totalCount: 2, successCount: 2, failedCount: 0 });
  expect(parsed.files.map(({ records }) => records)).toEqual([1, 2]);
  // 4623 is centred on (418, 259) of 595 × 842, which turning by -2° takes to (412, 255).
  const { place } = parsed.marks.find(({ text }) => text === '4623');
  expect((place.left + 1 - place.right) / 2).toBeCloseTo(412 / 595, 2);
  expect((place.top + 1 - place.bottom) / 2).toBeCloseTo(255 / 842, 2);

  await expect(admin(api.submitRawUpload, { params, body: {} })).rejects.toThrow(
    'paper.jpg: Date could have the day or the month first.',
  );
  const { fileSchema, revision } = parsed;
  fileSchema.properties.documents[1].SubmissionDate = '2024-04-03';
  const saved = await admin(api.updateRawUpload, { params, body: { fileSchema, revision } });
  await expect(
    admin(api.updateRawUpload, { params, body: { fileSchema, revision } }),
  ).rejects.toMatchObject({ status: 409 });

  saved.fileSchema.dataRecords[1].Total = '20.00';
  const colleague = await addUser({ roles: WRITER });
  const body = { fileSchema: saved.fileSchema, submissionId: id };
  const { status, dataSetId, changes } = await colleague(api.submitRawUpload, { params, body });
  expect(status).toBe(7);
  expect(changes).toMatchObject([
    { column: 'SubmissionDate', from: '03/04/2024', to: '2024-04-03', by: saved.uploadedBy },
    { column: 'Total', from: '21.00', to: '20.00' },
  ]);
  expect(changes[1].by).not.toBe(changes[0].by);
  await expect(admin(api.submitRawUpload, { params, body })).rejects.toMatchObject({ status: 409 });

  await confirm(admin, dataSetId);
  const recall = { params, body: { recall: true } };
  expect((await admin.fetch(api.updateRawUpload, recall)).status).toBe(409);
  const { items, labels } = await drill(admin, { measures: ['esg.data'] });
  const told = items.map((row) => {
    const label = (name) => row.labels[labels.indexOf(name)];
    const { date, endDate, indicator, value, unit } = row;
    const origin = ['Method', 'Supplier', 'Document', 'Description'].map(label);
    return [date, endDate, indicator, value, unit, ...origin].filter(Boolean).join(' | ');
  });
  expect(told.join('\n').toLowerCase()).toBe(
    [
      '2024-04-03 | spend | 20 | gbp | spend | sample paper ltd | paper.jpg, page 2 | copier paper',
      '2024-04-03 | spend | 120 | gbp | spend | sample paper ltd | paper.jpg, page 2 | =toner',
      '2024-06-01 | 2024-06-30 | gas | 4623 | kwh | billed | pennine utilities plc | gas.pdf',
      '2024-06-01 | 2024-06-30 | gas cost | 277.38 | gbp | billed | pennine utilities plc | gas.pdf',
    ].join('\n'),
  );

  const original = await admin.fetch(dataSetsApi.downloadOriginal, { params: { id: dataSetId } });
  const entries = Object.entries(unzipSync(new Uint8Array(await original.arrayBuffer())));
  expect(entries.map(([name, bytes]) => [name, files[name].equals(bytes)])).toEqual([
    ['gas.pdf', true],
    ['paper.jpg', true],
  ]);

  const restricted = await addUser({
    roles: WRITER,
    restrictions: { location: ['Hull Warehouse'] },
  });
  const picture = { params: { id: scan.id }, query: { page: 1 } };
  expect((await admin.fetch(api.rawPagePicture, picture)).status).toBe(200);
  expect((await restricted.fetch(api.rawPagePicture, picture)).status).toBe(404);
  expect((await restricted(api.listRawUploads, { query: { dataSetId } })).total).toBe(0);
  // Recognition runs at the lowest priority, so a busy machine makes it wait.
}, 300_000);

test('bad files are refused with their reasons, while a financial sheet goes on', async () => {
  const { admin } = await server.addOrganisation();
  const locked = await PDFDocument.load(await sampleInvoice());
  locked.encrypt({ userPassword: 'sample', ownerPassword: 'sample' });
  const huge = Buffer.from(PIXEL);
  for (const at of [16, 20]) huge.writeUInt32BE(30_000, at);
  const sheet = [
    'SubmissionDate;SupplierName;Item;Description;Quantity;Price;Total',
    '01/03/2024;Sample Paper;A4;Paper;4;5,25;21,00 €',
    '19/03/2024;Sample Desks;D1;Desk;20;80,00;1.600,00 €',
    '20/03/2024;Sample Paper;A3;Paper;1;9,00;9,00 €',
  ].join('\n');
  const flagged = await send(admin, {
    'locked.pdf': await locked.save(),
    'long.pdf': await drawPdf('sans', ...Array(51).fill(() => {})),
    'huge.png': huge,
    'heavy.png': Buffer.concat([Buffer.from(PIXEL), Buffer.alloc(2 ** 21)]),
    'letter.pdf': 'Dear Sir, here is no invoice.',
    'empty.pdf': '',
    'spend.csv': sheet,
  });
  const parsed = await process(admin, flagged);
  expect(parsed).toMatchObject({ status: 6, totalCount: 7, successCount: 1, failedCount: 6 });
  expect(parsed.files.map(({ error }) => error)).toEqual([
    expect.stringContaining('has a password'),
    expect.stringContaining('has 51 pages'),
    expect.stringContaining('30000 × 30000 pixels'),
    'The image is larger than the limit of 2 MiB.',
    expect.stringContaining('is not a PDF'),
    'The file is empty.',
    null,
  ]);

  const body = { fileSchema: parsed.fileSchema, submissionId: parsed.id };
  const { dataSetId } = await admin(api.submitRawUpload, { params: { id: parsed.id }, body });
  await confirm(admin, dataSetId);
  const rows = await rowsOf(admin, { measures: ['esg.data'], dimensions: ['esg.supplier'] });
  expect(rows.map(Object.values).sort()).toEqual([
    ['Sample Desks', 1600],
    ['Sample Paper', 30],
  ]);
  const original = await admin.fetch(dataSetsApi.downloadOriginal, { params: { id: dataSetId } });
  expect(await original.text()).toBe(sheet);
});

test('an abandoned upload is resumed, and cancelling it or its data set keeps nothing', async () => {
  const { admin, scope } = await server.addOrganisation();
  const bill = await SAMPLE_BILLS['letter gas'].pdf();
  const { id } = await ticketsFor(admin, ['gas.pdf', 'lost.pdf']);
  const params = { id };
  const listed = async () => (await admin(api.listRawUploads, { query: {} })).items;
  expect(await listed()).toMatchObject([{ id, status: 1, name: 'gas.pdf and 1 more' }]);

  const again = await admin(api.addRawFiles, {
    params,
    body: { files: [{ fileName: 'gas.pdf' }] },
  });
  expect((await put(again.signedUrls[0], bill)).status).toBe(200);
  expect((await put(again.signedUrls[0], bill)).status).toBe(409);
  const flagged = await admin(api.flagRawUpload, { params });
  expect(flagged).toMatchObject({ status: 2, successCount: 1, failedCount: 1 });
  expect(flagged.files[0].error).toBe('File upload failed for lost.pdf');
  await process(admin, flagged);
  const first = await admin(api.submitRawUpload, { params, body: {} });
  expect((await admin(api.updateRawUpload, { params, body: { recall: true } })).status).toBe(6);
  const recalled = await admin(dataSetsApi.dataSetStatus, { params: { id: first.dataSetId } });
  expect(recalled.processState).toBe('inactive');
  const { dataSetId } = await admin(api.submitRawUpload, { params, body: {} });
  await settled(admin, { id: dataSetId, processState: 'processing' });
  const cancel = { params: { id: dataSetId }, body: { confirmType: 'CANCEL' } };
  await admin(dataSetsApi.confirmDataSet, cancel);
  expect((await admin.fetch(api.rawUploadStatus, { params })).status).toBe(404);

  const other = await send(admin, { 'gas.pdf': bill });
  await admin(api.cancelRawUpload, { params: { id: other.id } });
  expect([await listed(), await blobsOf(scope)]).toEqual([[], []]);
});

test('a signed address stops working when it is altered, or after an hour', async () => {
  const { admin } = await server.addOrganisation();
  const { signedUrls } = await ticketsFor(admin, ['gas.pdf']);
  expect((await put(signedUrls[0].slice(0, -5), 'x')).status).toBe(403);
  const { now } = server.services;
  server.services.now = () => new Date(Date.now() + 3601_000);
  const late = await put(signedUrls[0], 'x').finally(() => (server.services.now = now));
  expect(await late.json()).toEqual({
    errorDesc: 'This upload address is not valid, or has expired.',
  });
});

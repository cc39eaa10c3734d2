import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { FULL } from '../../../../../tests/support/full';
import { SAMPLE_BILLS, scanOf } from '../../../../../tests/support/sample-bills';
import { checkLines, faultsOf } from '../../../../contract/raw-checks';
import { WHOLE_PAGE } from '../../../../contract/raw-documents';
import { extract } from './extract/extract';
import { readPages } from './recognise/pages';

const INVOICES = '../shared/data/invoices';
const folder = mkdtempSync(`${tmpdir()}/tessera-`);
afterAll(() => rmSync(folder, { recursive: true }));

async function read(path, crop = WHOLE_PAGE) {
  const kind = path.endsWith('.pdf') ? 'pdf' : 'image';
  const pages = await readPages({ path, kind }, [{ number: 1, crop }], () => {});
  const { documents, lines, marks } = extract(1, pages);
  expect(documents).toHaveLength(1);
  return { document: documents[0], lines, marks };
}

async function sample(name, degrees = undefined) {
  const pdf = `${folder}/${name}.pdf`;
  writeFileSync(pdf, await SAMPLE_BILLS[name].pdf());
  if (degrees === undefined) return pdf;
  await scanOf(pdf, `${pdf}.jpg`, degrees);
  return `${pdf}.jpg`;
}

function expectBill(name, { document, lines }) {
  const { fields, lines: expected } = SAMPLE_BILLS[name];
  expect(document).toMatchObject({ kind: 'bill', Currency: 'GBP', ...fields });
  expect(lines.map(({ Item, Quantity, Unit }) => `${Item} ${Quantity} ${Unit}`)).toEqual(expected);
  expect(faultsOf(document, lines)).toEqual([]);
}

describe('sample bills', () => {
  const names = Object.keys(SAMPLE_BILLS);
  const skews = [1.5, -2, 2.5, -1, 0.7, -3];

  test.each(names)('%s, as a PDF', async (name) =>
    expectBill(name, await read(await sample(name))),
  );

  test.runIf(FULL).each(names.map((name, at) => [name, skews[at]]))(
    '%s, scanned %s° askew',
    async (name, degrees) => expectBill(name, await read(await sample(name, degrees))),
  );

  test.runIf(FULL)('a page that was scanned on its side', async () => {
    expectBill('form gas', await read(await sample('form gas', 91)));
  });

  test('a cell leads to its place on the page', async () => {
    const { marks } = await read(await sample('form gas'));
    const { left, right, top, bottom } = marks.find(({ column }) => column === 'Quantity').place;
    // 4623 is drawn in 6-point letters that end at 430, on a baseline at 262.
    expect([left * 595, (1 - right) * 595].map(Math.round)).toEqual([406, 430]);
    expect([top * 842 < 257, (1 - bottom) * 842 > 262]).toEqual([true, true]);
  });

  test('a crop leaves out what lies beyond it', async () => {
    const { document, lines } = await read(await sample('form gas'), {
      ...WHOLE_PAGE,
      bottom: 0.62,
    });
    expect([lines[0].Quantity, document.Total]).toEqual(['4623', '']);
  });
});

describe('published invoices', () => {
  beforeEach(({ skip }) => skip(!existsSync(INVOICES), `The invoices are not in ${INVOICES}.`));
  const pdfs = ['AmazonWebServices', 'AzureInterior', 'coolblue1', 'SammyMaystoneLinesTest'];
  const figure = (text) => (text === '' ? null : Number(text));

  function expectInvoice(name, { document, lines }) {
    expect({
      supplier: document.SupplierName,
      invoice_number: document.Reference,
      date: document.SubmissionDate,
      currency: document.Currency,
      net: figure(document.Net),
      tax: figure(document.Tax),
      total: figure(document.Total),
      lines_include_tax: checkLines(document, lines).against.field === 'Total',
      line_items: lines.map(({ Description, Quantity, Price, Total }) => ({
        description: Description,
        quantity: figure(Quantity),
        unit_price: figure(Price),
        amount: figure(Total),
      })),
    }).toEqual(JSON.parse(readFileSync(`${INVOICES}/expected.json`, 'utf8'))[name]);
  }

  test.each(pdfs)('%s.pdf', async (name) => {
    expectInvoice(`${name}.pdf`, await read(`${INVOICES}/${name}.pdf`));
  });

  test.runIf(FULL).each(pdfs)('%s, drawn as an image first', async (name) => {
    await scanOf(`${INVOICES}/${name}.pdf`, `${folder}/${name}.png`);
    expectInvoice(`${name}.pdf`, await read(`${folder}/${name}.png`));
  });

  test.runIf(FULL)('AmazonWebServices.png', async () => {
    expectInvoice('AmazonWebServices.png', await read(`${INVOICES}/AmazonWebServices.png`));
  });
});

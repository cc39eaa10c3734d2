import { writeFile } from 'node:fs/promises';
import { PDFDocument, rgb, StandardFonts } from '@cantoo/pdf-lib';
import { openPdf } from '../../app/server/features/data-sets/scans/recognise/pdf';
import { whiteCanvas } from '../../app/server/features/data-sets/scans/recognise/source';

// Sample bills. Every supplier, site and figure is invented, and each page says so.

/** Draws a one-page A4 PDF. Positions are in points from the top left. */
export async function drawPdf(family, ...pages) {
  const pdf = await PDFDocument.create();
  const [plain, heavy] = await Promise.all(
    {
      sans: [StandardFonts.Helvetica, StandardFonts.HelveticaBold],
      serif: [StandardFonts.TimesRoman, StandardFonts.TimesRomanBold],
      mono: [StandardFonts.Courier, StandardFonts.CourierBold],
    }[family].map((name) => pdf.embedFont(name)),
  );
  for (const draw of pages) {
    const page = pdf.addPage([595, 842]);
    const text = (
      x,
      y,
      words,
      { size = 10, bold = false, end = false, colour = [0, 0, 0] } = {},
    ) => {
      const font = bold ? heavy : plain;
      const left = end ? x - font.widthOfTextAtSize(words, size) : x;
      page.drawText(words, { x: left, y: 842 - y, size, font, color: rgb(...colour) });
    };
    const box = (x, y, width, height, colour = [0.3, 0.3, 0.3]) =>
      page.drawRectangle({ x, y: 842 - y - height, width, height, color: rgb(...colour) });
    /** The first cell starts at its stop, and the others end at theirs. */
    const row = (y, stops, cells, style = {}) =>
      cells.forEach((cell, at) => cell && text(stops[at], y, cell, { ...style, end: at > 0 }));
    draw({ text, box, row });
    text(40, 815, 'Sample document: the names and figures are invented.', { size: 8 });
  }
  return Buffer.from(await pdf.save());
}

const WHITE = { colour: [1, 1, 1], bold: true };

/** A coloured band, labels beside their values, a ruled table of charges and a balance. */
const banded = (bill) =>
  drawPdf('sans', ({ text, box, row }) => {
    box(30, 30, 535, 56, [0.05, 0.25, 0.45]);
    text(44, 65, 'Northwind Energy Ltd', { size: 20, ...WHITE });
    text(550, 65, `Your ${bill.fuel} bill`, { size: 14, end: true, ...WHITE });
    ['Example Foods Ltd', '4 Mill Lane', 'Leeds LS1 4AB'].forEach((line, at) =>
      text(44, 120 + at * 14, line),
    );
    [
      ['Bill number:', bill.reference],
      ['Bill date:', '8 April 2024'],
      ['Billing period:', '1 March 2024 to 31 March 2024'],
      ['Supply address:', 'Leeds Bakery, 4 Mill Lane'],
      ['Meter number:', bill.meter],
    ].forEach(([label, value], at) => {
      text(300, 120 + at * 16, label, { bold: true });
      text(390, 120 + at * 16, value);
    });
    text(44, 240, 'Meter readings', { size: 12, bold: true });
    bill.readings.forEach((cells, at) => row(262 + at * 18, [44, 300, 420, 550], cells));
    if (bill.note) text(44, 320, bill.note, { size: 9 });
    const stops = [44, 330, 450, 550];
    box(38, 346, 520, 20, [0.86, 0.91, 0.96]);
    row(360, stops, ['Charges', 'Quantity', 'Rate', 'Amount'], { bold: true });
    bill.charges.forEach((cells, at) => {
      row(384 + at * 22, stops, cells);
      box(38, 391 + at * 22, 520, 0.6);
    });
    bill.totals.forEach((cells, at) => row(500 + at * 20, [300, 550], cells));
    box(290, 592, 268, 26, [0.05, 0.25, 0.45]);
    row(609, [300, 550], ['Amount due', bill.due], { size: 12, ...WHITE });
    text(44, 680, `Your estimated annual usage is ${bill.annual} kWh.`);
    text(44, 790, 'Northwind Energy Ltd is registered in England. www.northwind.example', {
      size: 8,
    });
  });

/** A letter, with its figures in sentences and short dates. */
const letter = (bill) =>
  drawPdf('serif', ({ text, row }) => {
    text(60, 70, 'Harbour Gas & Power', { size: 22, bold: true });
    text(60, 88, 'accounts@harbourgaspower.example', { size: 11 });
    text(535, 70, `Statement date 12/02/2024`, { size: 11, end: true });
    text(535, 88, `Invoice no. ${bill.reference}`, { size: 11, end: true });
    text(60, 150, 'Site: York Depot', { size: 12 });
    text(60, 168, bill.meterLine, { size: 12 });
    text(60, 215, `${bill.fuel} statement`, { size: 15, bold: true });
    ['Dear customer,', 'This statement covers 01/11/2023 - 31/01/2024.', ...bill.sentences].forEach(
      (line, at) => text(60, 245 + at * 20, line, { size: 12 }),
    );
    bill.totals.forEach((cells, at) => row(420 + at * 20, [60, 400], cells, { size: 12 }));
  });

/** A typewritten form: labels above their values, and the unit only in a column's heading. */
const form = (bill) =>
  drawPdf('mono', ({ text, box, row }) => {
    text(40, 60, 'PENNINE UTILITIES PLC', { size: 15, bold: true });
    text(555, 60, `${bill.fuel} INVOICE`, { size: 12, bold: true, end: true });
    const fields = (y, pairs) =>
      pairs.forEach(([label, value], at) => {
        text(46 + at * 172, y, label, { bold: true });
        text(46 + at * 172, y + 16, value);
      });
    fields(112, [
      ['Invoice number', bill.reference],
      ['Invoice date', '05-Jul-2024'],
      ['Premises', 'Hull Warehouse'],
    ]);
    fields(162, [
      ['Period from', '01-Jun-2024'],
      ['Period to', '30-Jun-2024'],
      ['Meter serial', bill.meter],
    ]);
    for (const y of [94, 142, 192]) box(40, y, 516, 0.7);
    for (const x of [40, 212, 384, 556]) box(x, 94, 0.7, 98);
    bill.table.forEach((cells, at) =>
      row(240 + at * 22, [46, 230, 320, 430, 550], cells, { bold: at === 0 }),
    );
    box(40, 247, 516, 0.7);
    bill.totals.forEach((cells, at) => row(370 + at * 20, [300, 550], cells));
  });

const BANDED = { SupplierName: 'Northwind Energy Ltd', From: '2024-03-01', To: '2024-03-31' };
const LETTER = { SupplierName: 'Harbour Gas & Power', From: '2023-11-01', To: '2024-01-31' };
const FORM = { SupplierName: 'PENNINE UTILITIES PLC', From: '2024-06-01', To: '2024-06-30' };

/** Each with what a person reads off it. `lines` are utility, quantity and unit. */
export const SAMPLE_BILLS = {
  'banded electricity': {
    pdf: () =>
      banded({
        fuel: 'electricity',
        reference: 'NW-204417',
        meter: 'K19B42287',
        readings: [
          ['', 'Previous', 'Present', 'Used'],
          ['Day', '48210', '51430', '3,220 kWh'],
          ['Night', '20115', '21095', '980 kWh'],
        ],
        charges: [
          ['Day units', '3,220 kWh', '28.50p', '£917.70'],
          ['Night units', '980 kWh', '17.25p', '£169.05'],
          ['Standing charge', '31 days', '60.00p', '£18.60'],
          ['Climate Change Levy', '4,200 kWh', '0.775p', '£32.55'],
        ],
        totals: [
          ['Charges before VAT', '£1,137.90'],
          ['VAT at 20%', '£227.58'],
          ['Total charges this period', '£1,365.48'],
          ['Balance brought forward', '£100.00'],
        ],
        due: '£1,465.48',
        annual: '49,800',
      }),
    fields: {
      ...BANDED,
      Site: 'Leeds Bakery',
      Meter: 'K19B42287',
      Net: '1137.90',
      Total: '1365.48',
    },
    lines: ['Electricity 3220 kWh', 'Electricity 980 kWh'],
  },
  'banded gas': {
    pdf: () =>
      banded({
        fuel: 'gas',
        reference: 'NW-204418',
        meter: 'G4A77215',
        readings: [
          ['', 'Previous', 'Present', 'Used'],
          ['Volume', '7412', '8062', '650 m³'],
        ],
        note: '650 m³ x 1.02264 x 39.2 (calorific value) / 3.6 = 7,238 kWh',
        charges: [
          ['Gas used', '7,238 kWh', '7.00p', '£506.66'],
          ['Standing charge', '31 days', '40.00p', '£12.40'],
        ],
        totals: [
          ['Charges before VAT', '£519.06'],
          ['VAT at 20%', '£103.81'],
          ['Total charges this period', '£622.87'],
        ],
        due: '£622.87',
        annual: '61,000',
      }),
    fields: { ...BANDED, Site: 'Leeds Bakery', Meter: 'G4A77215', Net: '519.06', Total: '622.87' },
    lines: ['Gas 7238 kWh'],
  },
  'letter electricity': {
    pdf: () =>
      letter({
        fuel: 'Electricity',
        reference: '7730215',
        meterLine: 'MPAN: 2300456789012',
        sentences: [
          'Your meter read 90412 at the start and 102857 at the end.',
          'You used 12,445 kWh in this period.',
          'In the same period last year you used 13,020 kWh.',
        ],
        totals: [
          ['Subtotal', '£3,111.25'],
          ['VAT (20%)', '£622.25'],
          ['Total to pay', '£3,733.50'],
        ],
      }),
    fields: {
      ...LETTER,
      Site: 'York Depot',
      Meter: '2300456789012',
      Net: '3111.25',
      Total: '3733.50',
    },
    lines: ['Electricity 12445 kWh'],
  },
  'letter gas': {
    pdf: () =>
      letter({
        fuel: 'Gas',
        reference: '7730216',
        meterLine: 'MPRN: 8834502291',
        sentences: [
          'Your meter read 15230 at the start and 17480 at the end.',
          'You used 2,250 cubic metres, which converts to 25,246.4 kWh.',
          'That is an average of 274.4 kWh a day.',
        ],
        totals: [
          ['Subtotal', '£1,641.02'],
          ['VAT (20%)', '£328.20'],
          ['Total to pay', '£1,969.22'],
        ],
      }),
    fields: {
      ...LETTER,
      Site: 'York Depot',
      Meter: '8834502291',
      Net: '1641.02',
      Total: '1969.22',
    },
    lines: ['Gas 25246.4 kWh'],
  },
  'form electricity': {
    pdf: () =>
      form({
        fuel: 'ELECTRICITY',
        reference: '55218834',
        meter: '21E558734',
        table: [
          ['Register', 'Previous', 'Current', 'Units (kWh)', 'Charge'],
          ['Day', '331870', '347512', '15642', '3,754.08'],
          ['Night', '118344', '122761', '4417', '706.72'],
          ['Total', '', '', '20059', '4,460.80'],
        ],
        totals: [
          ['Net amount', '4,460.80'],
          ['VAT 20%', '892.16'],
          ['Invoice total GBP', '5,352.96'],
        ],
      }),
    fields: {
      ...FORM,
      Site: 'Hull Warehouse',
      Meter: '21E558734',
      Net: '4460.80',
      Total: '5352.96',
    },
    lines: ['Electricity 15642 kWh', 'Electricity 4417 kWh'],
  },
  'form gas': {
    pdf: () =>
      form({
        fuel: 'GAS',
        reference: '55218835',
        meter: 'M25K47712',
        table: [
          ['Previous', 'Current', 'Volume m3', 'Energy kWh', 'Charge'],
          ['44127', '44539', '412', '4623', '277.38'],
        ],
        totals: [
          ['Net amount', '277.38'],
          ['VAT 5%', '13.87'],
          ['Invoice total GBP', '291.25'],
        ],
      }),
    fields: { ...FORM, Site: 'Hull Warehouse', Meter: 'M25K47712', Net: '277.38', Total: '291.25' },
    lines: ['Gas 4623 kWh'],
  },
};

/** A PDF's first page as a scanner gives it: 200 dots an inch, askew, on greyish paper. */
export async function scanOf(pdfPath, imagePath, degrees = 0) {
  const page = await (await openPdf(pdfPath)).draw(1, 3.87e6);
  const sideways = Math.abs(Math.round(degrees / 90)) % 2 === 1;
  const [width, height] = sideways ? [page.height, page.width] : [page.width, page.height];
  const scan = whiteCanvas(width, height);
  const context = scan.getContext('2d');
  context.save();
  context.translate(width / 2, height / 2);
  context.rotate((degrees * Math.PI) / 180);
  context.drawImage(page, -page.width / 2, -page.height / 2);
  context.restore();
  const jpeg = imagePath.endsWith('.jpg');
  if (jpeg) {
    context.fillStyle = 'rgb(60 50 20 / 8%)';
    context.fillRect(0, 0, width, height);
  }
  await writeFile(imagePath, await (jpeg ? scan.encode('jpeg', 80) : scan.encode('png')));
}

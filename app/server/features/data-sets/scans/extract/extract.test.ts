import { describe, expect, test } from 'vitest';
import { checkLines, describeFault, faultsOf } from '../../../../../contract/raw-checks';
import { extract } from './extract';
import { decimalText } from './figures';

/** Each text is a page in a fixed-width font. A word that ends in `~` was hard to read. */
function read(...texts) {
  const pages = texts.map((text, at) => ({
    number: at + 1,
    width: 600,
    height: 840,
    turn: 0,
    words: text.split('\n').flatMap((line, row) =>
      [...line.matchAll(/\S+/g)].map(({ 0: word, index }) => ({
        text: word.replace('~', ''),
        confidence: word.endsWith('~') ? 50 : 100,
        left: index * 6,
        right: (index + word.length) * 6,
        top: row * 14,
        bottom: row * 14 + 10,
      })),
    ),
  }));
  const { documents, lines, marks } = extract(1, pages);
  return {
    ...documents[0],
    documents,
    lines,
    doubts: marks.filter(({ doubt }) => doubt).map(({ column, doubt }) => `${column} ${doubt}`),
    faults: faultsOf(documents[0], lines).map(describeFault),
    addsUp: checkLines(documents[0], lines).agrees,
    bought: lines.map((l) => [l.Description, l.Quantity, l.Price, l.Total].join('|')),
    used: lines.map((l) => `${l.Item} ${l.Quantity} ${l.Unit}`),
  };
}

test.each([
  ['1,234', '.', '1234'],
  ['1,234', ',', '1.234'],
  ['1.234', ',', '1234'],
  ['1.234,5', '.', '1234.5'],
  ['0,775', '.', '0.775'],
  ['12,345.678', '.', '12345.678'],
  ['1,234,567', ',', '1234567'],
  ['12.03.2024', '.', undefined],
])('%s, where decimals follow "%s", is %s', (digits, mark, value) => {
  expect(decimalText(digits, mark)).toBe(value);
});

describe('dates', () => {
  test('a bill with a change of price covers both of its periods', () => {
    const bill = read(`Electricity bill
Period                      Usage
15/03/2025 - 31/03/2025     1,200 kWh @ 25p     £300.00
01/04/2025 - 14/04/2025     1,000 kWh @ 20p     £200.00`);
    expect(bill).toMatchObject({ From: '2025-03-15', To: '2025-04-14' });
  });

  const invoice = (...dates) =>
    read(`Sample Ltd\n${dates.join('\n')}\nPaper     £5.00\nTotal     £5.00`);

  test('one that reads two ways is left as printed, and must be settled', () => {
    expect(invoice('Invoice date: 03/04/2024')).toMatchObject({
      SubmissionDate: '03/04/2024',
      faults: ['Date could have the day or the month first.'],
    });
  });

  test('another date of the document settles it', () => {
    expect(invoice('Date: 03/04/2024', 'Due: 17/04/2024').SubmissionDate).toBe('2024-04-03');
    expect(invoice('Date: 03/04/2024', 'Due: 03/18/2024').SubmissionDate).toBe('2024-03-04');
  });

  test('one with no label is marked as a guess, and a due date is never taken', () => {
    expect(invoice('Due 1 May 2024', '2nd April 2024')).toMatchObject({
      SubmissionDate: '2024-04-02',
      doubts: ['SubmissionDate guessed'],
    });
  });

  test.each([
    ['Billing period 15 Dec - 14 Jan 2024', '2023-12-15', '2024-01-14'],
    ['Period: 1 to 29 February 2024', '2024-02-01', '2024-02-29'],
    ['Billing period: February 2023', '2023-02-01', '2023-02-28'],
    ['Charges for 2024-01-01 – 2024-03-31', '2024-01-01', '2024-03-31'],
    ['From: 01.04.24       To: 30.06.24', '2024-04-01', '2024-06-30'],
    ['Contract 1 Jan 2023 to 31 Dec 2025\n\n1 May 24 - 31 May 24', '2024-05-01', '2024-05-31'],
  ])('%s', (text, From, To) => {
    expect(read(`Your gas bill\n${text}\nYou used 5 kWh`)).toMatchObject({ From, To });
  });
});

describe('invoices', () => {
  test('quantity first, a discount, and delivery under the subtotal', () => {
    expect(
      read(`
Bill to:                       Sample Paper Co
Example Foods Ltd              sales@samplepaper.example

Qty    Code      Description      Price     Amount
4      A4-500    Copier paper      5.25      21.00
2      TN-241    Toner            60.00     120.00
                 Discount                    10.00
                                 Subtotal   131.00
                                 Delivery     9.00
                                 VAT 20%     28.00
                                 Total     £168.00`),
    ).toMatchObject({
      SupplierName: 'Sample Paper Co',
      bought: [
        'Copier paper|4|5.25|21.00',
        'Toner|2|60.00|120.00',
        'Discount|||-10.00',
        'Delivery|||9.00',
      ],
      lines: [{ Item: 'A4-500' }, { Item: 'TN-241' }, {}, {}],
      Net: '140.00',
      addsUp: true,
    });
  });

  test('German, with spaces in thousands and two rates of tax', () => {
    expect(
      read(`
Muster Werkzeug GmbH
Rechnungsnummer: R-881       Rechnungsdatum: 7. März 2024
Bohrmaschine       3       400,00 €      1 200,00 €
Handbuch           1       100,00 €        100,00 €
Zwischensumme                            1 300,00 €
MwSt 19%                                   228,00 €
MwSt 7%                                      7,00 €
Gesamtbetrag                             1 535,00 €`),
    ).toMatchObject({
      ...{ Reference: 'R-881', SubmissionDate: '2024-03-07', Currency: 'EUR', Tax: '235.00' },
      bought: ['Bohrmaschine|3|400.00|1200.00', 'Handbuch|1|100.00|100.00'],
    });
  });

  test('a misread figure is marked, and the lines then do not add up', () => {
    const { doubts, addsUp } = read(`
Sample Ltd
Date: 1 May 2024
Desks      2     £80.00    £180.00~
Lamps      1     £20.00     £20.00
Total                      £180.00`);
    expect(doubts).toEqual(['Quantity arithmetic', 'Price arithmetic', 'Total faint']);
    expect(addsUp).toBe(false);
  });

  test('a battery sold by its kWh is no energy bill', () => {
    expect(read('Sample Ltd\nBattery 10 kWh     £900.00\nTotal     £900.00').kind).toBe('invoice');
  });

  test('a PDF holds as many documents as it has references', () => {
    const first = (reference) => `Sample Ltd\nInvoice no: ${reference}\nPaper      £5.00`;
    const { documents, lines } = read(first('A1'), 'Ink      £2.00\nTotal     £7.00', first('A2'));
    expect(documents.map(({ pages }) => pages)).toEqual([[1, 2], [3]]);
    expect(lines.map(({ document }) => document)).toEqual(['1.1', '1.1', '1.2']);
  });
});

describe('bills', () => {
  test('gas and electricity together', () => {
    expect(
      read(`
Your gas and electricity bill
Electricity charges
Energy used     310 kWh at 25.00p     £77.50
Gas charges
Meter units     80 m3
Energy used     895 kWh at 6.00p      £53.70`).used,
    ).toEqual(['Electricity 310 kWh', 'Gas 895 kWh']);
  });

  test('a total for each fuel is added up, and said to be worked out', () => {
    const bill = read(`
Your energy bill
Total electricity charges     £89.50
Total gas charges             £75.55`);
    expect([bill.Total, bill.doubts]).toEqual(['165.05', ['Total derived']]);
  });

  test('tiers under headings that run together, with an earlier balance', () => {
    expect(
      read(`
Electric Service
Meter Number Service From Service To Multiplier kWh Used
88123456     01/03/2024   02/20/2024     1        860

First 500 kWh @ $0.1100              $55.00
Next 360 kWh @ $0.1300               $46.80
Total Current Charges               $101.80
Previous Balance                    $140.00
Total Amount Due                    $241.80`),
    ).toMatchObject({
      ...{ Meter: '88123456', From: '2024-01-03', To: '2024-02-20', Usage: '860', Total: '101.80' },
      used: ['Electricity 500 kWh', 'Electricity 360 kWh'],
    });
  });

  test('a supplier named after gas can sell electricity', () => {
    const { used } = read('Sample Gas Ltd\nSample Gas\nYour electricity bill\nUsage (kWh):    412');
    expect(used).toEqual(['Electricity 412 kWh']);
  });

  test('a price change gives two lines, even of equal quantities', () => {
    expect(
      read(`
Electricity bill
1 Mar - 31 Mar 2024     500 kWh     £0.2000     £100.00
1 Apr - 30 Apr 2024     500 kWh     £0.2200     £110.00
Total used              1,000 kWh`),
    ).toMatchObject({ used: ['Electricity 500 kWh', 'Electricity 500 kWh'], addsUp: true });
  });

  test('network charges on the same units are not counted again', () => {
    expect(
      read(`
Electricity bill
Day              300 kWh     20.00p     £60.00
Night            100 kWh     10.00p     £10.00
Distribution     400 kWh      2.00p      £8.00
Transmission     400 kWh      1.00p      £4.00`).used,
    ).toEqual(['Electricity 300 kWh', 'Electricity 100 kWh']);
  });

  test('readings in kWh are not what was used', () => {
    expect(
      read(`
Electricity bill
Previous reading     41,200 kWh
Present reading      41,950 kWh
Units used              750 kWh`),
    ).toMatchObject({ used: ['Electricity 750 kWh'], doubts: ['Currency guessed'] });
  });

  test('water, with its sewerage apart', () => {
    expect(
      read(`
Your water bill
Fresh water     120 m³     £1.50     £180.00
Sewerage        114 m?     £2.00     £228.00`).used,
    ).toEqual(['Water 120 m3', 'Wastewater 114 m3']);
  });

  test('one with no quantity asks for it', () => {
    expect(read('Your gas bill\nPeriod: March 2024').faults).toEqual([
      'It has no lines. Add one, or leave the document out.',
    ]);
  });
});

import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { FULL } from '../../../../../tests/support/full';
import { Refusal } from '../../../platform/errors';
import { workFiles } from '../read-task';
import { openTable } from '../read/open-table';
import { convertTable } from './convert-table';

let folder;
beforeAll(async () => {
  folder = await mkdtemp(path.join(tmpdir(), 'tessera-'));
});
afterAll(() => rm(folder, { recursive: true }));

const FIGURES = ['1', '0', '2024', '12.5', '-3.25', '7.125', '1,234', '1,234.50', '0.0', ''];
const ODD_FIGURES = ['12,5', '1.234,5', 'n/a', '£5', '5 kWh', '5%', 'yes', ' 7', '1e3', '(4)', 'x'];
const TOTALS = ['Total', 'North total', 'All sites', 'Overall', 'Average', 'To\u200btal'];
const label = (heading, field, usual, odd = []) => ({
  column: { heading, role: 'label', field },
  usual,
  odd: ['', ' ', 'n/a', heading, ...TOTALS, ...odd],
});
const date = (heading, field, usual, odd) => ({
  column: { heading, role: 'date', field },
  usual,
  odd: ['', 'Total', 'soon', heading, ...odd],
});
const figure = (heading, more, usual = FIGURES) => ({
  column: { heading, role: 'value', ...more },
  usual,
  odd: [...ODD_FIGURES, '9'.repeat(17), heading],
});
const unread = (heading, role) => ({
  column: { heading, role },
  usual: ['A1', 'A2', ''],
  odd: [...TOTALS, 'two\nlines', 'a "quote"', 'é'.repeat(70_000), 'Notes: none'],
});

const DAYS = ['2024-01-31', '2024-02-29', '03/04/2024'];
const ODD_DAYS = ['13/04/2024', '04/14/2024', '04/15/2024', 'Jan 2024', 'Q1 2024', '2024', 'FY24'];
const DATINGS = [
  [],
  [date('Date', 'date', DAYS, ODD_DAYS)],
  [date('Date', 'date', DAYS, ODD_DAYS), date('End', 'end_date', ['', '2024-06-30'], DAYS)],
  [date('Date', 'date', DAYS, ODD_DAYS), date('Time', 'time', ['00:30', '12:00'], ['25:00'])],
  [date('Year', 'year', ['2024'], ['FY24']), date('Month', 'month', ['1', 'Feb'], ['Q1', '13'])],
];
const VALUES = [
  [figure('Data', { indicator: '' })],
  [figure('Gas', { indicator: 'Gas', unit: 'kWh' }), figure('Cost 2024', { unit: 'GBP' })],
  ['2023', '2024'].map((period) => figure(period, { indicator: 'Gas', period })),
  [figure('Reading', { indicator: 'Gas', unit: 'kWh', cumulative: true })],
  [figure('Thousands', { indicator: 'Cost', unit: 'GBP', scale: 1000 })],
];
const OTHERS = [
  label('Site', 'location', ['York', 'york', 'Köln, Süd', ''], ['"Q" Ltd', "'=1", 'Gas (kWh)']),
  label('Category', 'category', ['Heat', '', 'Total waste']),
  label('Supplier', 'supplier', ['Acme', 'Total', '']),
  label('Meter', undefined, ['M1', 'm1', '-', ''], ['Meter\t2']),
  label('Tariff', undefined, ['Meter', '']),
  label('Indicator', 'indicator', ['Gas', 'Scope 1 fuel (l)'], ['gas', 'Waste (mtCO2e)']),
  label('Unit', 'unit', ['kWh', 'MWh'], ['kg', '%', 'mtCO2e', 'GBP']),
  label('Type', 'data_type', ['number', 'binary', ''], ['percent', 'other']),
  label('Scope', 'scope', ['1', ''], ['Scope 2', '4']),
  label('Set', 'comparison_set', ['Budget', 'Budget', '']),
  figure('Before', { field: 'comparison_value' }, ['', '9.5', '2.125']),
  figure('Factor', { field: 'factor', unit: 'kgCO2e/kWh' }, ['', '', '0.2']),
  figure('Target', { field: 'target' }, ['', '8']),
  unread('Reference', 'identifier'),
  unread('Notes', 'ignored'),
];

const anyCell = ({ usual, odd }, oddness) =>
  fc.oneof(
    { weight: 200 - oddness, arbitrary: fc.constantFrom(...usual) },
    { weight: oddness, arbitrary: fc.constantFrom(...odd) },
  );

function anyRow(columns, oddness) {
  const cells = fc.tuple(...columns.map((each) => anyCell(each, oddness)));
  const headings = columns.map(({ column }) => column.heading);
  const odd = fc.oneof(
    fc.constantFrom([''], headings, ['Water (m3)'], ['Source: the meters']),
    cells.map((all) => all.slice(0, -1)),
    cells.map((all) => [...all, 'extra']),
  );
  return fc.oneof({ weight: 200, arbitrary: cells }, { weight: oddness, arbitrary: odd });
}

const anyFile = fc
  .tuple(
    fc.constantFrom(...DATINGS),
    fc.constantFrom(...VALUES),
    fc.subarray(OTHERS, { maxLength: 6 }),
    fc.constantFrom(1, 4, 20),
  )
  .chain(([dates, values, others, oddness]) => {
    const all = [...dates, ...values, ...others];
    return fc.shuffledSubarray(all, { minLength: all.length }).chain((columns) =>
      fc.record({
        columns: fc.constant(columns.map(({ column }) => column)),
        rows: fc.array(anyRow(columns, oddness), { minLength: 300, maxLength: 300 }),
        separator: fc.constantFrom(',', ';', '\t'),
        newline: fc.constantFrom('\n', '\r\n', '\r'),
        encoding: fc.constantFrom('utf8', 'utf8', 'utf16le', 'latin1'),
        quotesAll: fc.boolean(),
        template: fc.boolean(),
        swapsMarks: fc.constantFrom(false, false, true),
        ending: fc.constantFrom('', '\n', '\n', '\n"open', '\n"a"b,c\n', '\n"a" \nb"c\n'),
      }),
    );
  });

function contentOf({ columns, rows, separator, newline, encoding, ...how }) {
  const swapped = (cell) =>
    how.swapsMarks && /^[-\d.,]+$/.test(cell)
      ? cell.replace(/[.,]/g, (mark) => (mark === '.' ? ',' : '.'))
      : cell;
  const written = (cell) =>
    how.quotesAll || /["\n,;\t]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
  const lines = [columns.map(({ heading }) => heading), ...rows].map((cells) =>
    cells.map(swapped).map(written).join(separator),
  );
  const mark = encoding === 'utf16le' || (encoding === 'utf8' && how.template) ? '\ufeff' : '';
  return Buffer.from(mark + (lines.join('\n') + how.ending).replaceAll('\n', newline), encoding);
}

/** All that comes of a file, with the shortcut and without, and how many rows took it. */
async function bothWays(content, columns, template = false) {
  const file = path.join(folder, 'in');
  await writeFile(file, content);
  const table = await openTable(file, 0);
  const files = workFiles(folder);
  async function outcomeOf(scan) {
    const mapping = { headerRow: 1, headerRows: 1, columns };
    const given = { mapping, template, titles: [], usual: {}, files, listed: 1000, report() {} };
    try {
      const { reader, ...found } = await convertTable({ ...given, table: { ...table, scan } });
      const { orders, marks, ambiguousUnit, fiscalYear, inPoints } = reader;
      return {
        ...found,
        evidence: { orders, marks, ambiguousUnit, fiscalYear, inPoints },
        staged: await readFile(files.staged, 'utf8'),
        rejected: await readFile(files.rejected, 'utf8'),
      };
    } catch (error) {
      if (error instanceof Refusal) return { refusal: error.message };
      throw error;
    }
  }
  let taken = 0;
  const fast = await outcomeOf((visit, report, skim) =>
    table.scan(visit, report, skim && ((line) => skim(line) && ++taken > 0)),
  );
  const plain = await outcomeOf((visit, report) => table.scan(visit, report));
  expect(fast).toEqual(plain);
  return { ...fast, taken };
}

test('the shortcut changes nothing that comes of a messy file', { timeout: 600_000 }, async () => {
  const numRuns = FULL ? 600 : 60;
  let taken = 0;
  const property = fc.asyncProperty(anyFile, async (file) => {
    const outcome = await bothWays(contentOf(file), file.columns, file.template);
    taken += outcome.taken;
  });
  await fc.assert(property, { seed: 11, numRuns, endOnFailure: true, unbiased: true });
  expect(taken / numRuns).toBeGreaterThan(30);
});

const SIMPLE = [
  { heading: 'Date', role: 'date', field: 'date' },
  { heading: 'Site', role: 'label', field: 'location' },
  { heading: 'kWh', role: 'value', indicator: 'Gas', unit: 'kWh' },
];

test('a long file takes it for all but its first rows, wherever its pieces end', async () => {
  const rows = Array.from({ length: 30_000 }, (_, at) => `2024-01-01,"Köln ""${at % 7}""",${at}`);
  const content = ['Date,Site,kWh', ...rows, '2024-01-01,York,x', rows[5], ''].join('\r\n');
  const { taken, counts } = await bothWays(content, SIMPLE);
  expect(taken).toBe(30_000 - 7);
  expect(counts.rejectedRows).toMatchObject([{ row: 30_002 }]);
  expect(counts.repeats).toMatch(/30,?003/);
});

test('dates beyond those that the reader remembers count as the same evidence', async () => {
  const minute = (at) => new Date(at * 60_000).toISOString().slice(11, 16);
  const stamp = (at) => `13/01/${1990 + Math.floor(at / 1440)} ${minute(at)}`;
  const rows = [...Array(50_010).keys(), 1, 2, 3].map((at) => `${stamp(at)},York,1`);
  const { counts } = await bothWays(['Date,Site,kWh', ...rows, ''].join('\n'), SIMPLE);
  expect(counts.accepted).toBe(50_013);
});

test.each([
  [
    'is named like one',
    false,
    '2024-01-01,York,,2',
    '2024-01-01,All sites,,3',
    '2024-01-02,York,,1',
    '2024-01-02,Hull,,4',
    '2024-01-02,All sites,,5',
  ],
  ['has no label', false, '2024-01-01,,Heat,2', '2024-01-01,,,3'],
  [
    'is dated in words',
    true,
    '2024-01-01,North total,,2',
    'Jan 2024,Hull,,3',
    'Jan 2024,North total,,6',
  ],
])('a total of cells seen before is left out when it %s', async (_, template, ...rows) => {
  const columns = SIMPLE.toSpliced(2, 0, { heading: 'Use', role: 'label', field: 'category' });
  const content = ['Date,Site,Use,kWh', '2024-01-01,Hull,,1', ...rows, ''].join('\n');
  const { counts } = await bothWays(content, columns, template);
  expect(counts.leftOutRows.at(-1)).toMatchObject({ row: rows.length + 2, reason: 'total' });
});

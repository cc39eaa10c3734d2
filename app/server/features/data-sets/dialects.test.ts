import fc from 'fast-check';
import { expect, test } from 'vitest';
import { read, workbook } from '../../../../tests/api/support/read';
import { FULL } from '../../../../tests/support/full';

const SITES = ['Zürich', 'St Mary’s, Leeds', 'The "Old" Mill', 'Hull; East', '=SUM(A1)', 'Ely'];
const MEASURES = [
  ['Gas', 'kWh'],
  ['Water', 'm3'],
  ['General waste', 'kg'],
];
const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');
const two = (part) => String(part).padStart(2, '0');

const DATES = {
  iso: ({ y, m, d }) => `${y}-${two(m)}-${two(d)}`,
  dmy: ({ y, m, d }) => `${two(d)}/${two(m)}/${y}`,
  mdy: ({ y, m, d }) => `${m}/${d}/${y % 100}`,
  dotted: ({ y, m, d }) => `${d}.${m}.${y}`,
  named: ({ y, m, d }) => `${d}-${MONTHS[m - 1]}-${y % 100}`,
  american: ({ y, m, d }) => `${MONTHS[m - 1]} ${d}, ${y}`,
  serial: ({ y, m, d }) => String(Date.UTC(y, m - 1, d) / 86_400_000 + 25_569),
};

const ENCODINGS = {
  utf8: (text) => Buffer.from(text),
  bom: (text) => Buffer.from(`\ufeff${text}`),
  utf16: (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  windows: (text) => Buffer.from(text.replaceAll('’', '\x92'), 'latin1'),
};

const dialects = fc.record({
  format: fc.constantFrom(',', ';', '\t', '|', 'xlsx', 'biff8', 'ods'),
  encoding: fc.constantFrom(...Object.keys(ENCODINGS)),
  lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
  dates: fc.constantFrom(...Object.keys(DATES)),
  marks: fc.constantFrom(['.', ''], ['.', ','], [',', ''], [',', '.'], [',', ' ']),
  brackets: fc.boolean(),
  missing: fc.constantFrom('', 'n/a', '-'),
  layout: fc.constantFrom('wide', 'long'),
  shouts: fc.boolean(),
  reversed: fc.boolean(),
  title: fc.boolean(),
  total: fc.boolean(),
  footnote: fc.boolean(),
  gapAt: fc.nat(12),
});

const rows = fc.array(
  fc.record({
    day: fc.record({
      y: fc.integer({ min: 2019, max: 2026 }),
      m: fc.integer({ min: 1, max: 12 }),
      d: fc.integer({ min: 1, max: 28 }),
    }),
    site: fc.constantFrom(...SITES),
    cents: fc.tuple(
      fc.integer({ min: -99_999, max: 999_999_999 }),
      ...[1, 2].map(() => fc.option(fc.integer({ min: 0, max: 999_999 }))),
    ),
  }),
  { minLength: 3, maxLength: 25 },
);

function figure(cents, { marks: [decimal, thousands], brackets, missing }) {
  if (cents === null) return missing;
  const whole = String(Math.floor(Math.abs(cents) / 100)).replace(/\B(?=(\d{3})+$)/g, thousands);
  const size = `${whole}${decimal}${two(Math.abs(cents) % 100)}`;
  return cents >= 0 ? size : brackets ? `(${size})` : `-${size}`;
}

function gridOf(table, dialect) {
  const { layout, dates, shouts, reversed, title, total, footnote, gapAt } = dialect;
  const wide = layout === 'wide';
  const headings = wide
    ? MEASURES.map(([name, unit]) => `${shouts ? name.toUpperCase() : name} (${unit})`)
    : ['Indicator', 'Unit', 'Value'];
  const body = table.flatMap(({ day, site, cents }) => {
    const figures = cents.map((each) => figure(each, dialect));
    const parts = wide ? [figures] : MEASURES.map((measure, at) => [...measure, figures[at]]);
    return parts.map((part) => [DATES[dates](day), site, ...part]);
  });
  const sums = MEASURES.map((_, at) => table.reduce((sum, { cents }) => sum + cents[at], 0));
  const grid = [
    [...(shouts ? ['DATE', 'SITE'] : ['Date', 'Site']), ...headings],
    ...body,
    ...(total && wide ? [['Total', '', ...sums.map((sum) => figure(sum, dialect))]] : []),
  ].map((cells) => (reversed ? cells.toReversed() : cells));
  return [
    ...(title ? [['Sample figures'], []] : []),
    ...(gapAt > 1 ? grid.toSpliced(gapAt, 0, []) : grid),
    ...(footnote ? [[], ['* Some figures are estimates']] : []),
  ];
}

function fileOf(grid, { format, encoding, lineEnd }) {
  if (format.length > 1) return workbook({ Sheet1: grid }, { bookType: format });
  const quoted = (cell) =>
    cell.includes(format) || cell.includes('"') ? `"${cell.replaceAll('"', '""')}"` : cell;
  return ENCODINGS[encoding](grid.map((cells) => cells.map(quoted).join(format)).join(lineEnd));
}

test('a table reads back the same in any dialect', { timeout: 900_000 }, async () => {
  const property = fc.asyncProperty(rows, dialects, async (table, dialect) => {
    const file = fileOf(gridOf(table, dialect), dialect);
    let reading = await read(file);
    // Only dates that fit both orders may be asked about.
    if (table.every(({ day }) => day.d <= 12) && reading.asked.includes('dateOrder')) {
      reading = await read(file, { dateOrder: dialect.dates });
    }
    const written = table.flatMap(({ day, site, cents }) =>
      MEASURES.flatMap(([name, unit], at) =>
        cents[at] === null
          ? []
          : `${DATES.iso(day)} ${site} ${name.toLowerCase()} ${unit} ${cents[at]}`,
      ),
    );
    const found = reading.activity.map(
      ({ date, location, indicator, unit, value }) =>
        `${date} ${location} ${indicator.toLowerCase()} ${unit} ${Math.round(value * 100)}`,
    );
    expect([reading.asked, reading.reasons, reading.doubts]).toEqual([[], [], []]);
    expect(found.sort()).toEqual(written.sort());
  });
  await fc.assert(property, { seed: 5, numRuns: FULL ? 200 : 15, endOnFailure: true });
});

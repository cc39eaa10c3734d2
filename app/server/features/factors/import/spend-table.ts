import { SOURCES, type Factor } from '../../../../contract/factors';
import { Refusal } from '../../../platform/errors';
import { OPEN_GOVERNMENT_LICENCE, textAt, type Grid, type NewSet } from '../official/flat-file';
import { amountOf } from './amount';

const PER_POUND = /kg[ _]?CO2e[ _]?(per|\/)[ _]?(£|GBP)/i;
const SIC_CODE = /^\d{1,2}(\.\d[\d. -]*)?[A-Z]*$/;
/** Gas that is burnt and electricity that is used keep their scope, however they are measured. */
const SCOPE_OF = new Map<string, Factor['scope']>([
  ['35.1', 2],
  ['35.2-3', 1],
]);
const SOURCE_OF = new Map([
  ['35.1', SOURCES.electricity],
  ['35.2-3', SOURCES.gas],
]);

/** The row of the headings and the column of the factors. The code and the product stand before it. */
function layoutOf(grid: Grid): { header: number; column: number } | undefined {
  for (const [header, row] of grid.slice(0, 20).entries()) {
    const column = row.findIndex((cell) => PER_POUND.test(String(cell)));
    if (column >= 2) return { header, column };
  }
  return undefined;
}

/** A short table by industry is somebody's own, and must not pass for the government's. */
const FEWEST_INDUSTRIES = 90;

export function isSpendTable(grid: Grid): boolean {
  const layout = layoutOf(grid);
  if (!layout) return false;
  const coded = grid.filter((row) => SIC_CODE.test(textAt(row, layout.column - 2)));
  return coded.length >= FEWEST_INDUSTRIES;
}

/** The file does not state its year, so the set has none yet. */
export function readSpendTable(grid: Grid): NewSet {
  const { header = 0, column = 2 } = layoutOf(grid) ?? {};
  const factors = new Map<string, Factor>();
  for (const [at, row] of grid.entries()) {
    const written = textAt(row, column - 2);
    if (at <= header || !SIC_CODE.test(written)) continue;
    // A spreadsheet turns 01 into 1.
    const code = written.replaceAll(' ', '').padStart(2, '0');
    if (factors.has(code)) throw new Refusal(`Row ${at + 1} repeats the industry ${code}.`);
    factors.set(code, {
      id: `sic-${code}`,
      key: `spend/${code}`,
      family: `spend/${code}`,
      name: textAt(row, column - 1) || code,
      group: `Spend by industry › SIC ${code}`,
      unit: 'GBP',
      calorific: null,
      value: amountOf(row[column], `Row ${at + 1}, column "${textAt(grid[header], column)}"`),
      scope: SCOPE_OF.get(code) ?? 3,
      scope3Category: SCOPE_OF.has(code) ? null : 1,
      source: SOURCE_OF.get(code) ?? null,
      kwh: null,
      upstream: null,
      losses: null,
    });
  }
  return {
    kind: 'spend',
    name: 'UK spend factors by industry',
    year: null,
    version: null,
    publisher: 'Department for Environment, Food & Rural Affairs',
    licence: OPEN_GOVERNMENT_LICENCE,
    uk: true,
    factors: [...factors.values()],
  };
}

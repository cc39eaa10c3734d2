import { factorYear, SCOPES, type FactorSet } from '../../../../contract/factors';
import { Refusal } from '../../../platform/errors';
import { figuresFrom, type Line } from './figures';
import { describe, labelsOf } from './labels';

/** A sheet's rows from the first, with none left out. */
export type Grid = (string | number)[][];

export type NewSet = Omit<FactorSet, 'id'>;

export const OPEN_GOVERNMENT_LICENCE =
  'Contains public sector information licensed under the Open Government Licence v3.0.';

export const textAt = (row: Grid[number] | undefined, column: number): string =>
  String(row?.[column] ?? '')
    .replace(/\s+/g, ' ')
    .trim();

export function officialLabel(year: number, version: string | null): Omit<NewSet, 'factors'> {
  return {
    kind: 'official',
    name: 'UK government conversion factors',
    year,
    version,
    publisher:
      year < 2023
        ? 'Department for Business, Energy & Industrial Strategy'
        : 'Department for Energy Security and Net Zero',
    licence: OPEN_GOVERNMENT_LICENCE,
    uk: true,
  };
}

const columnOf = (header: Grid[number], title: RegExp): number =>
  header.findIndex((_, at) => title.test(textAt(header, at)));

const headerAt = (grid: Grid): number =>
  grid
    .slice(0, 30)
    .findIndex((row) => [/^Level 1$/i, /^UOM$/i].every((t) => columnOf(row, t) >= 0));

export const isFlatFile = (grid: Grid): boolean => headerAt(grid) >= 0;

/** What stands to the right of a label on the front page. */
function beside(front: Grid, label: RegExp): string | undefined {
  const row = front.find((cells) => columnOf(cells, label) >= 0);
  return row && textAt(row, columnOf(row, label) + 1);
}

const FIGURE = /^GHG Conversion Factor/i;
const IN_KWH = /^SECR kWh/i;

function figureOf(text: string, row: number): number | null {
  if (/^(|<.*|-|n\/?a)$/i.test(text)) return null;
  if (Number.isFinite(Number(text))) return Number(text);
  throw new Refusal(`The factor in row ${row} is "${text}", which is not a number.`);
}

/** The totals in kg CO2e and the conversions to kWh, without each gas's part or what is outside the scopes. */
export function linesOf(grid: Grid): Line[] {
  const start = headerAt(grid) + 1;
  const header = grid[start - 1] ?? [];
  const column = (title: string, pattern = new RegExp(`^${title}$`, 'i')): number => {
    const at = columnOf(header, pattern);
    if (at < 0) throw new Refusal(`The flat file has no "${title}" column in row ${start}.`);
    return at;
  };
  const levels = ['Level 1', 'Level 2', 'Level 3', 'Level 4', 'Column Text'].map((t) => column(t));
  const at = {
    id: columnOf(header, /^ID$/i),
    scope: column('Scope'),
    unit: column('UOM'),
    gas: column('GHG/Unit', /^GHG(\/Unit)?$/i),
    figure: column('GHG Conversion Factor', FIGURE),
  };

  return grid.slice(start).flatMap((row, index) => {
    const scope = SCOPES.find((number) => textAt(row, at.scope) === `Scope ${number}`);
    const labels = labelsOf(
      levels.map((level) => textAt(row, level)),
      textAt(row, at.unit),
    );
    if (!scope || !(textAt(row, at.gas) === 'kg CO2e' || IN_KWH.test(labels.sheet))) return [];
    const value = figureOf(textAt(row, at.figure), start + index + 1);
    return [{ id: textAt(row, at.id), scope, labels, value }];
  });
}

/** Reads the sheet "Factors by Category", and the version from the front page. */
export function readFlatFile(grid: Grid, front: Grid): NewSet {
  const lines = linesOf(grid);
  const header = grid[headerAt(grid)] ?? [];
  const year = Number(
    /\d{4}/.exec(textAt(header, columnOf(header, FIGURE)))?.[0] ?? beside(front, /^Year:?$/i),
  );
  if (!factorYear.isValidSync(year)) {
    throw new Refusal('The flat file does not state its year. Import it as it was published.');
  }

  const figuresOf = figuresFrom(lines);
  const seen = new Map<string, number>();
  const factors = lines
    .filter(({ labels }) => !IN_KWH.test(labels.sheet))
    .map((line) => {
      const factor = describe(line.id, line.scope, line.labels, figuresOf(line));
      const count = (seen.get(factor.key) ?? 0) + 1;
      seen.set(factor.key, count);
      if (count === 1) return factor;
      const key = `${factor.key}/${count}`;
      return { ...factor, id: line.id || key, key, family: `${factor.family}/${count}` };
    });
  if (factors.length === 0) throw new Refusal('The flat file has no rows in kg CO2e.');
  return { ...officialLabel(year, beside(front, /^Version:?$/i) || null), factors };
}

import { findUnit } from 'tessera-esg/registry';
import {
  FACTOR_YEARS,
  factorYear,
  SCOPE3_CATEGORIES,
  SCOPES,
  type Factor,
} from '../../../../contract/factors';
import { Refusal } from '../../../platform/errors';
import { textAt, type Grid, type NewSet } from '../official/flat-file';
import { toFactor } from '../own-factors';
import { amountOf } from './amount';

/** Each column's heading in the template, and the headings that are taken for it, as bare letters. */
const COLUMNS = {
  name: ['Name', /^(name|factorname|activity|description)$/],
  unit: ['Unit', /^(unit|units|uom|per)$/],
  value: ['kg CO2e', /^((emission)?factor|((emission)?factor)?kgco2e((per)?unit)?)$/],
  id: ['Id', /^(id|code|factorid)$/],
  year: ['Year', /^year$/],
  scope: ['Scope', /^scope$/],
  category: ['Scope 3 category', /^(scope3)?category$/],
  upstream: ['Upstream kg CO2e', /^(upstream|wtt|welltotank)(factor|kgco2e)?$/],
  loss: ['Loss %', /^(grid|td)?loss(es)?(percent)?$/],
  kwh: ['kWh', /^kwh((per)?unit)?$/],
  reference: ['Source', /^(source|reference)$/],
} satisfies Record<string, [string, RegExp]>;
type Column = keyof typeof COLUMNS;

export const OWN_HEADINGS = Object.values(COLUMNS).map(([heading]) => heading);

const MOST_ROWS = 20_000;
const MOST_YEARS = 40;

const bare = (cell: string | number): string =>
  String(cell)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^a-z0-9]/g, '');

const columnIn = (header: Grid[number], column: Column): number =>
  header.findIndex((cell) => COLUMNS[column][1].test(bare(cell)));

const OFFICIAL_TITLE = /^UK Government GHG Conversion Factors/i;
const NEEDED: Column[] = ['name', 'unit', 'value'];

const lacking = (row: Grid[number]): Column[] => NEEDED.filter((name) => columnIn(row, name) < 0);

function headerOf(grid: Grid): number {
  const top = grid.slice(0, 20);
  const at = top.findIndex((row) => lacking(row).length === 0);
  // The sheets of the full set have such headings too, but several tables each.
  if (top.slice(0, at < 0 ? 1 : at).some((row) => OFFICIAL_TITLE.test(row.join(' ').trim()))) {
    throw new Refusal(
      'This is the full or condensed set of conversion factors. Choose the flat file, which is on the same page of gov.uk.',
    );
  }
  if (at >= 0) return at;
  const [missing] = top.map(lacking).find(({ length }) => length === 1) ?? [];
  throw new Refusal(
    missing
      ? `The table has no "${COLUMNS[missing][0]}" column. A table of factors needs Name, Unit and kg CO2e.`
      : 'This is not a table of factors. Choose the flat file of the UK government conversion factors, its spend table by SIC code, or a table with the columns Name, Unit and kg CO2e.',
  );
}

interface Cells {
  text(column: Column, longest?: number): string;
  amount(column: Column, largest?: number): number | null;
  refuse(column: Column, problem: string): never;
}

function cellsOf(header: Grid[number]): (row: Grid[number], number: number) => Cells {
  const places = new Map<Column, number>();
  const at = (column: Column): number => {
    if (!places.has(column)) places.set(column, columnIn(header, column));
    return places.get(column) ?? -1;
  };
  return (row, number) => {
    const place = (column: Column): string =>
      `Row ${number}, column "${textAt(header, at(column))}"`;
    const refuse = (column: Column, problem: string): never => {
      throw new Refusal(`${place(column)}: ${problem}`);
    };
    return {
      refuse,
      text(column, longest = 200) {
        const text = textAt(row, at(column));
        return text.length > longest ? refuse(column, `use at most ${longest} characters.`) : text;
      },
      amount(column, largest) {
        const text = textAt(row, at(column));
        return amountOf(column === 'loss' ? text.replace(/%$/, '') : text, place(column), largest);
      },
    };
  };
}

function unitIn(cells: Cells): string {
  const unit = cells.text('unit', 40).replace(/^(kg ?CO[2₂]e ?(\/|per )|per )\s*/i, '');
  if (!unit) cells.refuse('unit', 'say what the factor is per, such as kWh or GBP.');
  if (/CO[2₂]e? ?(\/|per )/i.test(unit)) {
    cells.refuse('unit', `give the factor in kg CO2e, not in "${unit}".`);
  }
  return findUnit(unit)?.symbol ?? unit;
}

function categoryIn(cells: Cells): number | null {
  const text = cells.text('category');
  if (!text) return null;
  const named = SCOPE3_CATEGORIES.findIndex((name) => bare(name) === bare(text)) + 1;
  const category = named || Number(/^(?:cat(?:egory)? ?)?(\d+)(?!\.?\d)/i.exec(text)?.[1]);
  if (category >= 1 && category <= SCOPE3_CATEGORIES.length) return category;
  return cells.refuse('category', `"${text}" is not a Scope 3 category from 1 to 15.`);
}

function yearIn(cells: Cells): number | null {
  const text = cells.text('year');
  if (!text) return null;
  if (factorYear.isValidSync(Number(text))) return Number(text);
  const { first, last } = FACTOR_YEARS;
  return cells.refuse('year', `"${text}" is not a year from ${first} to ${last}.`);
}

function factorIn(cells: Cells): Factor {
  const name = cells.text('name') || cells.refuse('name', 'the factor needs a name.');
  const unit = unitIn(cells);
  const stated = cells.text('scope');
  const scope =
    SCOPES.find((each) => String(each) === (bare(stated).replace(/^scope/, '') || '3')) ??
    cells.refuse('scope', `"${stated}" is not 1, 2 or 3.`);
  const value = cells.amount('value');
  const factor = toFactor({
    id: cells.text('id', 100) || `${name} (${unit})`,
    name,
    year: null,
    unit,
    value: value ?? 0,
    scope,
    scope3Category: scope === 3 ? (categoryIn(cells) ?? 1) : null,
    upstream: cells.amount('upstream'),
    lossPercent: cells.amount('loss', 100),
    kwh: cells.amount('kwh'),
    reference: cells.text('reference', 300),
  });
  return value === null ? { ...factor, value, losses: null } : factor;
}

const have = (count: number): string => (count === 1 ? '1 factor has' : `${count} factors have`);

/** A set for each year in the table, and one for the rows that have none. */
export function readOwnTable(grid: Grid, name: string): { sets: NewSet[]; notes: string[] } {
  const start = headerOf(grid);
  const cellsIn = cellsOf(grid[start] ?? []);
  const years = new Map<number | null, Map<string, { row: number; factor: Factor }>>();
  const counts = { rows: 0, unscoped: 0, uncategorised: 0 };

  for (const [at, row] of grid.entries()) {
    if (at <= start || row.every((_, column) => textAt(row, column) === '')) continue;
    const cells = cellsIn(row, at + 1);
    const [factor, year] = [factorIn(cells), yearIn(cells)];
    const ofYear = years.get(year) ?? new Map();
    const earlier = ofYear.get(factor.id);
    if (earlier) {
      cells.refuse(
        cells.text('id') ? 'id' : 'name',
        `row ${earlier.row} already has "${factor.id}" for the same year.`,
      );
    }
    years.set(year, ofYear.set(factor.id, { row: at + 1, factor }));
    if (++counts.rows > MOST_ROWS || years.size > MOST_YEARS) {
      const rows = MOST_ROWS.toLocaleString('en');
      throw new Refusal(`A table can have at most ${rows} factors and ${MOST_YEARS} years.`);
    }
    if (factor.scope !== 3 || cells.text('category')) continue;
    counts[cells.text('scope') ? 'uncategorised' : 'unscoped']++;
  }
  if (counts.rows === 0) throw new Refusal('The table has headings but no factors.');

  const { unscoped, uncategorised } = counts;
  return {
    sets: [...years].map(([year, rows]) => ({
      kind: 'own',
      name,
      year,
      version: null,
      publisher: null,
      licence: null,
      uk: false,
      factors: [...rows.values()].map(({ factor }) => factor),
    })),
    notes: [
      unscoped ? `${have(unscoped)} no scope, so Scope 3, category 1 applies.` : [],
      uncategorised ? `${have(uncategorised)} no Scope 3 category, so category 1 applies.` : [],
    ].flat(),
  };
}

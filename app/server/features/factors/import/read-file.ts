import { LARGEST_FACTOR_FILE_MIB } from '../../../../contract/factor-api';
import { Refusal } from '../../../platform/errors';
import { openTable, type Table } from '../../data-sets';
import { isFlatFile, readFlatFile, type Grid, type NewSet } from '../official/flat-file';
import { readOwnTable } from './own-table';
import { isSpendTable, readSpendTable } from './spend-table';

export interface FactorFile {
  path: string;
  fileName: string;
}

export interface FactorsRead {
  sets: NewSet[];
  notes: string[];
}

const MOST_COLUMNS = 60;

async function gridOf(table: Table): Promise<Grid> {
  const grid: Grid = [];
  await table.scan(({ number, cells }) => {
    while (grid.length < number - 1) grid.push([]);
    grid.push(cells.slice(0, MOST_COLUMNS));
    return true;
  });
  return grid;
}

/** It holds the version. A copy of the one sheet, as CSV or otherwise, has none. */
async function frontPageOf(table: Table): Promise<Grid> {
  try {
    return table.openSheet ? await gridOf(table.openSheet('Front page')) : [];
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

/** Tells the kind of file by what is in it. */
export async function readFactorFile({ path, fileName }: FactorFile): Promise<FactorsRead> {
  const table = await openTable(path, LARGEST_FACTOR_FILE_MIB * 2 ** 20);
  const grid = await gridOf(table);
  if (isFlatFile(grid)) return { sets: [readFlatFile(grid, await frontPageOf(table))], notes: [] };
  if (isSpendTable(grid)) return { sets: [readSpendTable(grid)], notes: [] };

  const { sets, notes } = readOwnTable(grid, fileName.replace(/(?<=.)\.\w+$/, ''));
  if (table.sheets.length > 1) notes.push(`Only the sheet "${table.sheet}" was read.`);
  return { sets, notes };
}

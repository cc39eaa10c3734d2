import { findUnit } from 'tessera-esg/registry';
import type { ColumnMapping } from '../../../../contract/data-set-mapping';
import { FINANCIAL_COLUMNS } from '../../../../contract/raw-documents';
import { anyQuantity } from '../read/numbers';
import type { Cell } from '../read/table';
import { templateUse } from './template';

type Column = (typeof FINANCIAL_COLUMNS)[number];
type Use = Omit<ColumnMapping, 'heading'>;

const keyOf = (heading: string): string => heading.toLowerCase().replace(/[^a-z]/g, '');
/** `Total (EUR)` is the column Total. */
const nameOf = (heading: string): string => keyOf(heading.replace(/\(.*\)$/, ''));

// Quantity and Price only explain the Total, and adding them up would mean nothing.
const USES: Record<Column, Use> = {
  SubmissionDate: { role: 'date', field: 'date' },
  SupplierName: { role: 'label', field: 'supplier' },
  Item: { role: 'label' },
  Description: { role: 'label' },
  Quantity: { role: 'ignored' },
  Price: { role: 'ignored' },
  Total: { role: 'value', indicator: 'Spend' },
};

/** Where each of the seven financial columns is, in any order and case; else undefined. */
export function financialPositions(headings: string[]): Map<Column, number> | undefined {
  const names = headings.map(nameOf);
  const positions = new Map(FINANCIAL_COLUMNS.map((name) => [name, names.indexOf(keyOf(name))]));
  return [...positions.values()].includes(-1) ? undefined : positions;
}

export const isCurrencyHeading = (heading: string): boolean => keyOf(heading) === 'currency';

/** The currencies that the Total column names, in its heading or its cells. */
export function currenciesOf(heading: string, cells: Cell[]): string[] {
  const stated = /\((.+)\)$/.exec(heading)?.[1] ?? '';
  const headed = findUnit(stated)?.symbol ?? (/^[A-Z]{3}$/.test(stated) ? stated : undefined);
  if (headed) return [headed];
  return [...new Set(cells.flatMap((cell) => anyQuantity(cell)?.unit ?? []))];
}

/** The columns of a sheet of purchases, read as spend by supplier; else undefined. */
export function financialColumns(
  headings: string[],
  rows: Cell[][],
  currency: string,
): ColumnMapping[] | undefined {
  const positions = financialPositions(headings);
  if (!positions) return undefined;
  const uses = new Map([...positions].map(([name, at]) => [at, USES[name]]));
  return headings.map((heading, at): ColumnMapping => {
    const cells = rows.map((row) => row[at] ?? '').filter((cell) => cell !== '');
    const use = uses.get(at);
    if (use?.role === 'value' && !headings.some(isCurrencyHeading)) {
      const [only = currency, other] = currenciesOf(heading, cells);
      return { heading, ...use, unit: other ? '' : only };
    }
    if (use) return { heading, ...use };
    if (isCurrencyHeading(heading)) return { heading, role: 'label', field: 'unit' };
    const known = templateUse(heading);
    const isPlace = /^(company|department|location|category|sub_category)$/.test(`${known?.field}`);
    if (known && isPlace) return { heading, ...known };
    return { heading, role: cells.every((cell) => anyQuantity(cell)) ? 'ignored' : 'label' };
  });
}

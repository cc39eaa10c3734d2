import type { Download } from '../../../contract/endpoint';
import { BYTE_ORDER_MARK, csvLine } from '../../../contract/safe-csv';
import {
  entryMessages,
  MOST_INVITED,
  problemsIn,
  SUPPLIER_COLUMNS,
  type SupplierColumn,
} from '../../../contract/supplier-entries';
import { supplierMessages as messages, type CheckedEntries } from '../../../contract/suppliers';
import { Refusal } from '../../platform/errors';
import { readHeadings, type ListFile, type TextRow } from '../list-files';

export const SUPPLIER_FILE: ListFile<SupplierColumn> = {
  columns: SUPPLIER_COLUMNS,
  otherNames: {
    name: ['Supplier', 'Supplier name', 'Company', 'Company name', 'Vendor', 'Vendor name'],
    email: ['Email address', 'Contact email', 'Supplier email', 'Mail'],
    sector: ['Industry'],
    region: ['Country'],
    isin: [],
    website: ['URL', 'Web'],
  },
  required: ['name', 'email'],
  mostRows: MOST_INVITED,
  tooManyRows: entryMessages.tooMany,
  tooLarge: messages.tooLarge,
};

export function supplierTemplate(): Download {
  return {
    fileName: 'supplier-entry-template.csv',
    contentType: 'text/csv; charset=utf-8',
    content: BYTE_ORDER_MARK + csvLine(Object.values(SUPPLIER_COLUMNS)),
  };
}

/** Mail programs copy an address as `Name <address>`, and spreadsheets as a link. */
function bareAddress(cell: string): string {
  const inside = /^[^<>@]*<([^<>]+)>$/.exec(cell)?.[1] ?? cell;
  return inside.toLowerCase().replace(/^mailto:/, '');
}

export function checkEntries([headings, ...rows]: TextRow[]): CheckedEntries {
  const { positions, ignored } = readHeadings(SUPPLIER_FILE, headings?.cells ?? []);
  if (rows.length === 0) throw new Refusal(messages.noRows);
  const entries = rows.map(({ number, cells }) => {
    const cell = (column: SupplierColumn): string => cells[positions.get(column) ?? -1] ?? '';
    return {
      row: number,
      name: cell('name'),
      email: bareAddress(cell('email')),
      sector: cell('sector'),
      region: cell('region'),
      isin: cell('isin').toUpperCase(),
      website: cell('website'),
    };
  });
  const slipped = rows
    .filter(({ cells }) => cells.slice(headings?.cells.length).some(Boolean))
    .map(({ number }) => ({ row: number, column: '', reason: messages.extraCells }));
  const problems = [...slipped, ...problemsIn(entries)].sort((a, b) => a.row - b.row);
  const faulty = new Set(problems.map(({ row }) => row));
  return { suppliers: entries.filter(({ row }) => !faulty.has(row)), problems, ignored };
}

import Papa from 'papaparse';
import type { StandardCode } from '../../../../contract/catalogue';
import { TEMPLATE_HEADINGS } from '../../../../contract/data-set-mapping';
import { checkLines, decimalOf } from '../../../../contract/raw-checks';
import {
  linesOf,
  type FileSchema,
  type Line,
  type RawDocument,
} from '../../../../contract/raw-documents';

export const METHOD_HEADING = 'Method';
const MORE_HEADINGS = [
  'End_Date',
  'Supplier',
  METHOD_HEADING,
  'Document',
  'Reference',
  'Item',
  'Description',
  'Meter',
  'Tax',
] as const;
type Heading = (typeof TEMPLATE_HEADINGS | typeof MORE_HEADINGS)[number];
export type TemplateRow = Partial<Record<Heading, string>>;

const CODES = new Map<string, StandardCode>([
  ['Electricity', 'energy.electricity'],
  ['Gas', 'energy.gas'],
  ['Water', 'water.use'],
  ['Wastewater', 'wastewater'],
]);
const TAX = { Net: 'Before tax', Total: 'With tax', Usage: '' };

const plain = (text: string): string | undefined => decimalOf(text)?.toFixed();

export const methodOf = ({ kind }: RawDocument): 'billed' | 'spend' =>
  kind === 'bill' ? 'billed' : 'spend';

function billRows(document: RawDocument, lines: Line[]): TemplateRow[] {
  const { From, To, Meter, Net, Total, Currency } = document;
  const shared = { Date: From, End_Date: To, Meter, Segment: 'environment' };
  const used = lines.map(({ Item, Description, Quantity, Unit }) => ({
    ...shared,
    Indicator: Item,
    Indicator_Code: CODES.get(Item),
    Description,
    Data: plain(Quantity),
    Data_Unit: Unit,
  }));
  if (!Net && !Total) return used;
  const [first, other] = new Set(lines.map(({ Item }) => Item.replace('Wastewater', 'Water')));
  const cost = {
    ...shared,
    Indicator: `${other ? 'Utility' : first} cost`,
    Data: plain(Net || Total),
    Data_Unit: Currency,
    Data_Type: 'currency',
    Tax: TAX[Net ? 'Net' : 'Total'],
  };
  return [...used, cost];
}

function spendRows(document: RawDocument, lines: Line[]): TemplateRow[] {
  const { agrees, against } = checkLines(document, lines);
  const isKnown = agrees && against && decimalOf(document.Tax);
  return lines.map(({ SubmissionDate, SupplierName, Item, Description, Total }) => ({
    Date: SubmissionDate || document.SubmissionDate,
    Supplier: SupplierName || document.SupplierName,
    Indicator: 'Spend',
    Indicator_Code: 'spend',
    Data: plain(Total),
    Data_Unit: document.Currency,
    Data_Type: 'currency',
    Item,
    Description,
    Tax: isKnown ? TAX[against.field] : '',
  }));
}

/** The records that the documents give. `Document` leads each back to its file and page. */
export function templateRows(
  schema: FileSchema,
  files: { id: number; file_name: string }[],
): TemplateRow[] {
  const { documents } = schema.properties;
  return documents
    .filter(({ leftOut }) => !leftOut)
    .flatMap((document) => {
      const name = files.find(({ id }) => id === document.fileId)?.file_name;
      const [page = 1] = document.pages;
      const shares = documents.filter(({ fileId }) => fileId === document.fileId).length > 1;
      const shared = {
        Document: shares || page > 1 ? `${name}, page ${page}` : name,
        Method: methodOf(document),
        Reference: document.Reference,
        Supplier: document.SupplierName,
        Location: document.Site,
      };
      const rowsOf = document.kind === 'bill' ? billRows : spendRows;
      return rowsOf(document, linesOf(schema, document)).map((row) => ({ ...shared, ...row }));
    });
}

/** Only the pipeline reads this, so text is left as it is, even where it looks like a formula. */
export function toCsv(rows: TemplateRow[]): string {
  const used = MORE_HEADINGS.filter((heading) => rows.some((row) => row[heading]));
  return Papa.unparse(rows, { columns: [...TEMPLATE_HEADINGS, ...used] });
}

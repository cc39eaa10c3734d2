import { array, boolean, number, object, string, type InferType } from 'yup';

export const FINANCIAL_COLUMNS = [
  'SubmissionDate',
  'SupplierName',
  'Item',
  'Description',
  'Quantity',
  'Price',
  'Total',
] as const;
export const LINE_COLUMNS = [...FINANCIAL_COLUMNS, 'Unit'] as const;
export type LineColumn = (typeof LINE_COLUMNS)[number];

export const DOCUMENT_FIELDS = [
  'SupplierName',
  'Reference',
  'SubmissionDate',
  'From',
  'To',
  'Site',
  'Meter',
  'Usage',
  'Currency',
  'Net',
  'Tax',
  'Total',
] as const;
export type DocumentField = (typeof DOCUMENT_FIELDS)[number];

/** What a line of a bill can be for: its `Item`. */
export const UTILITIES = ['Electricity', 'Gas', 'Water', 'Wastewater'] as const;
export type Utility = (typeof UTILITIES)[number];

export const RAW_LIMITS = { files: 24, pages: 50, megapixels: 50, lines: 2000, text: 300 };

const key = string().max(40).required();
/** Dates are ISO and numbers have a decimal point. An ambiguous date stays as it was printed. */
const cell = string().trim().max(RAW_LIMITS.text).default('');

const line = object({
  id: key,
  document: key,
  /** This and the supplier are the document's unless they differ from it. */
  SubmissionDate: cell,
  SupplierName: cell,
  Item: cell,
  Description: cell,
  Quantity: cell,
  Unit: cell,
  Price: cell,
  Total: cell,
});
export type Line = InferType<typeof line>;

const document = object({
  id: key,
  fileId: number().integer().required(),
  pages: array(number().integer().required()).max(RAW_LIMITS.pages).required(),
  kind: string()
    .oneOf(['invoice', 'bill', 'sheet'] as const)
    .required(),
  leftOut: boolean().default(false),
  SupplierName: cell,
  Reference: cell,
  SubmissionDate: cell,
  From: cell,
  To: cell,
  Site: cell,
  Meter: cell,
  /** The quantity that a bill states in all, which its lines are checked against. */
  Usage: cell,
  Currency: cell,
  Net: cell,
  Tax: cell,
  Total: cell,
});
export type RawDocument = InferType<typeof document>;

export const fileSchema = object({
  labels: array(string().max(40).required()).max(20).required(),
  dataRecords: array(line.required()).max(RAW_LIMITS.lines).required(),
  properties: object({
    documents: array(document.required())
      .max(RAW_LIMITS.files * RAW_LIMITS.pages)
      .required(),
  }),
});
export type FileSchema = InferType<typeof fileSchema>;

const margin = number().min(0).max(1).required();
/** What is cut from each side, as a fraction of the page. */
export const marginsSchema = object({ left: margin, top: margin, right: margin, bottom: margin });
export type Margins = InferType<typeof marginsSchema>;
export const WHOLE_PAGE: Margins = { left: 0, top: 0, right: 0, bottom: 0 };
/** The least of a page's width or height that a crop keeps. */
export const SMALLEST_CROP = 0.05;

export const DOUBTS = ['faint', 'derived', 'guessed', 'arithmetic'] as const;
export type Doubt = (typeof DOUBTS)[number];

/** Where a cell was read, and why it may be wrong. */
export const markSchema = object({
  /** The id of its line or document. */
  owner: key,
  column: key,
  text: string().defined(),
  place: marginsSchema.shape({ page: number().integer().required() }).optional().default(undefined),
  doubt: string().oneOf(DOUBTS),
});
export type Mark = InferType<typeof markSchema>;

export const changeSchema = object({
  document: key,
  owner: key,
  /** A column or field, or `line` for one that was added or removed. */
  column: key,
  from: string().defined(),
  to: string().defined(),
  by: string().required(),
  at: string().required(),
});
export type Change = InferType<typeof changeSchema>;

export function blankDocument(
  known: Pick<RawDocument, 'id' | 'fileId' | 'kind' | 'pages'>,
): RawDocument {
  return document.cast(known);
}

export function blankLine(id: string, document: string): Line {
  return line.cast({ id, document });
}

export function linesOf({ dataRecords }: FileSchema, { id }: RawDocument): Line[] {
  return dataRecords.filter((record) => record.document === id);
}

const INHERITED = ['SubmissionDate', 'SupplierName'] as const;

function mapInherited(
  schema: FileSchema,
  choose: (own: string, documents: string) => string,
  { properties }: FileSchema,
): FileSchema {
  const byId = new Map(properties.documents.map((one) => [one.id, one]));
  const dataRecords = schema.dataRecords.map((record) => {
    const copy = { ...record };
    for (const column of INHERITED) {
      copy[column] = choose(record[column], byId.get(record.document)?.[column] ?? '');
    }
    return copy;
  });
  return { ...schema, dataRecords };
}

/** Every line with its date and supplier, as the API gives it. */
export function spelledOut(schema: FileSchema): FileSchema {
  return mapInherited(schema, (own, documents) => own || documents, schema);
}

/** Lines that only repeat their document, as it is in `source`, follow it from now on. */
export function inheriting(schema: FileSchema, source = schema): FileSchema {
  return mapInherited(schema, (own, documents) => (own === documents ? '' : own), source);
}

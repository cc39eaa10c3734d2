import type { TemplateType, TypedField } from '../../../../contract/data-set-sources';

const mebibytes = (bytes: number): string =>
  bytes >= 2 ** 30
    ? `${+(bytes / 2 ** 30).toFixed(1)} GiB`
    : `${+(bytes / 2 ** 20).toFixed(1)} MiB`;

export const sourceWords = {
  dropHere: 'Drop a spreadsheet or a bill here',
  dropHelp: 'Laid out any way you like. Nothing counts until you confirm it.',
  only: (types: string): string => `Only ${types} will be accepted.`,
  onlyUpTo: (types: string, bytes: number): string =>
    `Only ${types} of maximum file size ${mebibytes(bytes)} will be accepted.`,
  sheetTypes: 'CSV, TSV, XLSX, XLS and ODS',
  allTypes: 'CSV, TSV, XLSX, XLS, ODS, PDF, JPG and PNG',
  mixedFiles: 'Choose one spreadsheet, or any number of PDFs and photos.',
  otherWays: 'Other ways to bring in data',
  back: 'All ways to bring in data',
  ways: {
    form: ['Type figures', 'A few values, with no file'],
    ocr: ['Scan a bill', 'PDFs and photos of bills and invoices'],
    templates: ['Use a template', 'Environment or social, ready to fill in'],
  } as const,

  formHelp: 'Enter moves on, and cells paste from a spreadsheet. Yes and no count too.',
  fields: {
    indicator: 'Indicator',
    company: 'Company',
    department: 'Department',
    location: 'Location',
    period: 'Period',
    value: 'Value',
    unit: 'Unit',
  } satisfies Record<TypedField, string>,
  examples: {
    indicator: 'Electricity',
    company: '',
    department: '',
    location: 'Optional',
    period: 'Mar 2025',
    value: '',
    unit: '',
  } satisfies Record<TypedField, string>,
  yesOrNo: 'Yes or no',
  cell: (field: string, row: number): string => `${field}, row ${row}`,
  addRow: 'Add a row',
  removeRow: (row: number): string => `Remove row ${row}`,
  tooManyRows: (most: number): string =>
    `The form takes ${most} rows. Upload more as a spreadsheet.`,
  kept: 'Draft saved',
  notKept: 'This browser cannot keep a draft, so do not reload.',
  toCorrect: (count: number): string =>
    count === 1 ? 'One cell needs correcting.' : `${count} cells need correcting.`,
  clear: 'Clear',
  clearTitle: 'Clear the form?',
  discard: 'Are you sure you want to discard the changes?',
  preview: 'Preview',

  templateTitle: 'Make a template',
  templateHelp: 'Only the figures are left to type. Rows that you leave empty are skipped.',
  templateTypes: { environment: 'Environment', social: 'Social' } satisfies Record<
    TemplateType,
    string
  >,
  templateType: 'Template',
  indicators: 'Indicators',
  download: 'Download',
  emptyTemplate: 'Download the empty template',
  dropFilled: {
    environment: 'Drop the filled template here',
    social: 'Drop your social KPIs here',
  },
};

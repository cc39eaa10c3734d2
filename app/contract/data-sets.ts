import { array, boolean, number, object, string, type InferType } from 'yup';
import { DATA_SET_STATES, type DataSetState } from '../../machines/data-set-stepper';
import { meaningSchema } from './catalogue';
import { checksSchema, otherDataSet, overlapChoiceSchema } from './data-set-checks';
import { cellEditSchema } from './data-set-corrections';
import { mappingSchema } from './data-set-mapping';
import { readingSchema } from './data-set-preview';
import { download, endpoint, idOf, nothing } from './endpoint';
import { jsonUploadSchema, LARGEST_JSON_UPLOAD } from './json-upload';
import { listed } from './listed';
import { listQuery, total } from './lists';

export const dataSetMessages = {
  notFound: 'Data set not found',
  processed: 'Your data file has been processed successfully!',
  invalidRecords: 'Please correct the invalid records and reupload',
  noRecords: 'No records found',
  openQuestion: (question: string): string => `Answer this first: ${question}`,
  notNow: (state: string): string =>
    `That cannot be done now: the data set is in the state "${state}".`,
  retracted:
    'These figures were sent back to their supplier, so they cannot be restored. Accept the next submission instead.',
  replacedSince: (name: string): string =>
    `Another data set has replaced ${name}. Withdraw that one under Data first.`,
  tooLarge: (mebibytes: number): string => `The file is larger than the limit of ${mebibytes} MiB.`,
  noSuchIndicator: (name: string): string => `The file has no indicator called "${name}".`,
  sameFile: (name: string): string =>
    `This very file was already confirmed, as ${name}. Confirming it again counts its figures twice.`,
  otherScale: {
    points: (name: string): string =>
      `"${name}" is kept in percentage points, so 0.45 in this file will read as 0.45%, not 45%.`,
    fraction: (name: string): string =>
      `"${name}" is kept as fractions, so 45 or 45% in this file will read as 4,500%. Write it as 0.45.`,
  },
  totalPlace: (kind: string, name: string): string =>
    `"${name}" will count as a ${kind} beside the others. If its rows add the others up, remove them or name them Total.`,
  unequalTotal: (name: string, row: number): string =>
    `"${name}" in row ${row} sounds like a total, but is not the sum of the other rows, so it is added to them. If it is a total, remove it or name it Total.`,
  noUnit: (names: string[]): string =>
    `The file gives no unit for ${listed(names, 3)}. Without one, the figures cannot be added to others or turned into emissions. Give the unit with the columns.`,
  notEmissions: (name: string): string =>
    `"${name}" is kept, but not added to the Emissions figure, as it seems to be a total, a duplicate or not emitted. If it is none of these, set "Counts as" to Emissions.`,
  totalEmissions: (name: string): string =>
    `"${name}" is added to the other emissions, as it is not their sum. If it includes them, clear its "Counts as".`,
  outsideRestrictions: (kind: string, name: string): string =>
    `The file has records for the ${kind} "${name}", which your account does not cover.`,
};

export const SOURCE_TYPES = ['tessera_sheet', 'tessera_social_sheet', 'ocr', 'custom'] as const;
export type SourceType = (typeof SOURCE_TYPES)[number];

/** The `status` number of each state. */
export const STATUS_NUMBERS: Record<DataSetState, number> = {
  initial: 0,
  uploading: 1,
  processing: 3,
  mapping: 4,
  pending_confirmation: 4,
  completed: 5,
  inactive: 6,
  processing_failed: 7,
  replaced: 8,
  withdrawn: 9,
};

/** What the list can be narrowed to. */
export const LISTED_STATES = ['completed', 'unfinished', 'replaced', 'withdrawn'] as const;
export type ListedState = (typeof LISTED_STATES)[number];

const params = object({ id: idOf('dataSet') });
const description = string().trim().max(500);
const optionalText = string().nullable().defined();
const optionalCount = number().integer().nullable().defined();

const namedMeaning = meaningSchema.shape({ name: string().required() });
export type NamedMeaning = InferType<typeof namedMeaning>;

const dataSet = object({
  id: idOf('dataSet'),
  fileName: string().required(),
  description: string().defined(),
  processState: string().oneOf(DATA_SET_STATES).required(),
  uploadedBy: string().required(),
  uploadedDate: string().required(),
  from: optionalText,
  to: optionalText,
  records: optionalCount,
  /** Rows of the file: all with a place in the table, those accepted, and those rejected. */
  totalCount: optionalCount,
  successCount: optionalCount,
  failedCount: optionalCount,
  status: number().integer().required(),
  /** Where the original downloads from, while it is kept. */
  fileUrl: optionalText,
  fileType: string().required(),
  /** `from` and `to` in words. */
  dateRange: optionalText,
  documentType: optionalText,
  sourceType: string().oneOf(SOURCE_TYPES).required(),
  /** Names the job that last read the file. */
  executionArn: optionalText,
  /** The data sets that it took records from, and gave records up to, with how many. */
  replaces: array(otherDataSet.required()).required(),
  replacedBy: array(otherDataSet.required()).required(),
});
export type DataSet = InferType<typeof dataSet>;

const status = dataSet.shape({
  revision: number().integer().required(),
  /** Of the job that reads the file. */
  stateMachineStatus: string()
    .oneOf(['INITIAL', 'RUNNING', 'SUCCEEDED', 'FAILED', 'TIMED_OUT', 'ABORTED'] as const)
    .required(),
  progress: number().required(),
  error: optionalText,
  totalRows: optionalCount,
  previewType: string()
    .oneOf(['valid', 'invalid'] as const)
    .nullable()
    .defined(),
  preview: readingSchema.nullable().defined(),
  /** What to check before confirming, although no row is at fault. */
  warnings: array(string().required()).required(),
  /** What each of the file's indicators means. `known` ones are in the catalogue already. */
  indicators: array(namedMeaning.shape({ known: boolean().required() }).required()).required(),
});
export type DataSetStatus = InferType<typeof status>;

const edit = object({
  revision: number().integer().required(),
  /** With `columns`, it leads on to the preview. Without, they are guessed afresh. */
  mapping: mappingSchema.optional().default(undefined),
  /** Goes back from the preview to the mapping step. */
  editMapping: boolean(),
  meanings: array(namedMeaning.required()).max(2000),
  /** Cells to read differently from the file. They add to earlier corrections. */
  corrections: array(cellEditSchema.required()).min(1).max(1000),
  description,
});
export type DataSetEdit = InferType<typeof edit>;

const confirmation = overlapChoiceSchema.shape({
  confirmType: string()
    .oneOf(['CONFIRM', 'CANCEL'] as const)
    .required(),
  /** Imports the accepted rows of a file that also has rejected ones. */
  skipRejected: boolean(),
  /** Of the preview that was checked. */
  revision: number().integer(),
});
export type Confirmation = InferType<typeof confirmation>;

const confirmDataSet = endpoint({
  method: 'POST',
  path: '/api/data-sets/confirm/:id',
  summary: 'Import the previewed records, or cancel and keep nothing.',
  access: 'manage_datasets_write',
  request: object({ params, body: confirmation }),
  response: status,
  example: { body: { confirmType: 'CONFIRM' } },
});

export const dataSetsApi = {
  listDataSets: endpoint({
    method: 'GET',
    path: '/api/data-sets',
    summary:
      'Data sets in use, unfinished, replaced or withdrawn. A restricted user gets only their own.',
    access: 'manage_datasets_read',
    request: object({
      query: listQuery(['fileName', 'uploadedDate', 'from', 'records']).shape({
        state: string().oneOf(LISTED_STATES),
      }),
    }),
    response: object({ items: array(dataSet).required(), total }),
  }),
  uploadDataSet: endpoint({
    method: 'POST',
    path: '/api/data-sets',
    summary: 'Upload a CSV file or workbook, as bytes or as base64 in JSON, and start reading it.',
    access: 'manage_datasets_write',
    upload: true,
    largestJson: LARGEST_JSON_UPLOAD,
    request: object({
      query: object({ fileName: string().trim().max(255), description }),
      body: jsonUploadSchema.optional().default(undefined),
    }),
    response: status,
    example: { query: { fileName: 'energy.csv' } },
  }),
  dataSetStatus: endpoint({
    method: 'GET',
    path: '/api/data-sets/status/:id',
    summary: "A data set's step and progress, and its preview once it has been read.",
    access: 'manage_datasets_read',
    request: object({
      params,
      // A data set is read by one job at a time, so the answer is always about the latest.
      query: object({ executionArn: string().max(200) }).optional(),
    }),
    response: status,
  }),
  updateDataSet: endpoint({
    method: 'PUT',
    path: '/api/data-sets/:id',
    summary: "Change an unconfirmed data set's mapping, meanings, cells or description.",
    access: 'manage_datasets_write',
    request: object({ params, body: edit }),
    response: status,
    example: { body: { revision: 1, mapping: { dateOrder: 'dmy' } } },
  }),
  checkDataSet: endpoint({
    method: 'GET',
    path: '/api/data-sets/checks/:id',
    summary: 'The overlaps and outliers of a data set to be confirmed or restored.',
    access: 'manage_datasets_read',
    request: object({ params }),
    response: checksSchema,
  }),
  confirmDataSet,
  putConfirmation: endpoint({ ...confirmDataSet, method: 'PUT' }),
  setReplaced: endpoint({
    method: 'PUT',
    path: '/api/data-sets/replaces/:id',
    summary: 'Name the data set that an upload will replace whole when it is confirmed, or none.',
    access: 'manage_datasets_write',
    request: object({ params, body: object({ replaces: idOf('dataSet').nullable() }) }),
    response: status,
    example: { body: { replaces: null } },
  }),
  withdrawDataSet: endpoint({
    method: 'POST',
    path: '/api/data-sets/withdraw/:id',
    summary: "Stop counting a data set's records, and bring back those that it replaced.",
    access: 'manage_datasets_write',
    request: object({ params }),
    response: status,
  }),
  restoreDataSet: endpoint({
    method: 'POST',
    path: '/api/data-sets/restore/:id',
    summary: 'Count a withdrawn or replaced data set again.',
    access: 'manage_datasets_write',
    request: object({ params, body: overlapChoiceSchema }),
    response: status,
    example: { body: { overlaps: 'keep' } },
  }),
  downloadOriginal: endpoint({
    method: 'GET',
    path: '/api/data-sets/original/:id',
    summary: 'The file as it was uploaded.',
    access: 'manage_datasets_read',
    request: object({ params }),
    response: download,
  }),
  downloadRejected: endpoint({
    method: 'GET',
    path: '/api/data-sets/rejected/:id',
    summary: 'The rejected rows with their reasons, as CSV.',
    access: 'manage_datasets_read',
    request: object({ params }),
    response: download,
  }),
  downloadTemplate: endpoint({
    method: 'GET',
    path: '/api/data-sets/template',
    summary: 'The empty template, as CSV.',
    access: 'manage_datasets_read',
    request: nothing,
    response: download,
  }),
};

import { array, boolean, number, object, string, type InferType } from 'yup';
import { RAW_STATUS } from '../../machines/raw-upload';
import { download, endpoint, idOf, nothing } from './endpoint';
import { listQuery, total } from './lists';
import { changeSchema, fileSchema, marginsSchema, markSchema, RAW_LIMITS } from './raw-documents';

export const rawMessages = {
  notFound: 'Upload not found',
  ocrNotice:
    'This data was extracted using OCR and may have minor inconsistencies. Please verify it manually.',
  uploadFailed: (file: string): string => `File upload failed for ${file}`,
  maxRetries: 'Max retry attempts reached. Failed to start text recognition.',
  notNow: (state: string): string => `That cannot be done now: the upload is "${state}".`,
  usedLink: 'This file has been sent already.',
  tooManyFiles: `An upload can hold at most ${RAW_LIMITS.files} files.`,
  tooManyLines: `An upload can hold at most ${RAW_LIMITS.lines} lines. Send fewer documents at a time, and a long spreadsheet through the ordinary upload.`,
  tooManyPages: (pages: number): string =>
    `The PDF has ${pages} pages, and at most ${RAW_LIMITS.pages} are read. Split it.`,
  tooLarge: (what: string, mebibytes: number): string =>
    `The ${what} is larger than the limit of ${mebibytes} MiB.`,
  hugeImage: (width: number, height: number): string =>
    `The image is ${width} × ${height} pixels, over the limit of ${RAW_LIMITS.megapixels} megapixels.`,
  empty: 'The file is empty.',
  password: 'The PDF has a password. Save a copy without one.',
  damaged: (what: string): string => `The ${what} is damaged and cannot be opened.`,
  noDocument: 'The file is not a PDF, a JPG, a PNG or a spreadsheet with the financial columns.',
  noText: 'No text was found on the chosen pages.',
  noRows: 'The file has headings, but no rows under them.',
  manyCurrencies: 'The sheet holds several currencies. Send it through the ordinary upload.',
  manySheets: 'The workbook has several sheets. Send it through the ordinary upload.',
  tooSlow: 'The file took too long to read.',
  noneUsable: 'None of the files could be read.',
  noPagesChosen: 'Choose at least one page.',
  noSuchPage: (file: string, page: number): string => `${file} has no page ${page}.`,
  cropTooSmall: (file: string, page: number): string =>
    `The margins of ${file}, page ${page}, leave almost nothing to read.`,
  unknownPart: (id: string): string => `The upload has no file or document "${id}".`,
  repeatedId: (id: string): string => `The id "${id}" is used twice.`,
  otherSubmission: 'The submissionId is not the id of this upload.',
  allLeftOut: 'Every document is left out, so there is nothing to submit.',
};

export const FILE_STATES = ['waiting', 'opening', 'ready', 'reading', 'read', 'failed'] as const;
export type FileState = (typeof FILE_STATES)[number];
export const FILE_KINDS = ['pdf', 'image', 'sheet'] as const;
export type FileKind = (typeof FILE_KINDS)[number];

const params = object({ id: idOf('rawUpload') });
const count = number().integer().required();
const optionalText = string().nullable().defined();

const page = object({
  number: count,
  /** Of its picture, in pixels. */
  width: count,
  height: count,
  chosen: boolean().required(),
  crop: marginsSchema,
});
export type RawPage = InferType<typeof page>;

const file = object({
  id: idOf('rawFile'),
  fileName: string().required(),
  kind: string().oneOf(FILE_KINDS).nullable().defined(),
  state: string().oneOf(FILE_STATES).required(),
  error: optionalText,
  pages: array(page.required()).required(),
  /** The lines that it gave. */
  records: count,
});
export type RawFile = InferType<typeof file>;

const summary = object({
  id: idOf('rawUpload'),
  /** 1 uploading, 2 uploaded, 3 processing, 4 failed, 5 text recognised, 6 parsed, 7 submitted. */
  status: number().oneOf(Object.values(RAW_STATUS)).required(),
  name: string().required(),
  uploadedBy: string().required(),
  uploadedDate: string().required(),
  dataSetId: number().integer().nullable().defined(),
});
export type RawSummary = InferType<typeof summary>;

const status = summary.shape({
  revision: count,
  description: string().defined(),
  progress: number().required(),
  error: optionalText,
  totalCount: count,
  successCount: count,
  failedCount: count,
  files: array(file.required()).required(),
  fileSchema: fileSchema.nullable().defined(),
  marks: array(markSchema.required()).required(),
  changes: array(changeSchema.required()).required(),
});
export type RawStatus = InferType<typeof status>;

const newFiles = object({
  files: array(
    object({
      fileName: string().trim().max(255).required(),
      /** The address takes only this Content-Type. The file is still read by its content. */
      fileType: string().max(200),
      /** The address takes at most this many bytes. */
      fileSize: number().integer().min(0),
    }),
  )
    .min(1)
    .max(RAW_LIMITS.files, rawMessages.tooManyFiles)
    .required(),
});
const someFiles = { body: { files: [{ fileName: 'bill.pdf', fileType: 'application/pdf' }] } };

const tickets = object({
  id: idOf('rawUpload'),
  /** In the order of `files`. Each takes one PUT, within an hour. */
  signedUrls: array(string().required()).required(),
  fileIds: array(count).required(),
  /** In bytes. */
  limits: object({ image: number().required(), document: number().required() }),
});
export type Tickets = InferType<typeof tickets>;

const edit = object({
  revision: number().integer(),
  description: string().trim().max(500),
  /** Stops the reading or drops its result, to choose pages again. */
  reopen: boolean(),
  /** Cancels its unconfirmed data set, to correct the lines again. */
  recall: boolean(),
  pages: array(
    object({
      fileId: count,
      number: count,
      chosen: boolean(),
      crop: marginsSchema.optional().default(undefined),
    }).required(),
  ).max(RAW_LIMITS.files * RAW_LIMITS.pages),
  fileSchema: fileSchema.optional().default(undefined),
});
export type RawEdit = InferType<typeof edit>;

const submission = object({
  /** Left out, the schema is submitted as it was last saved. */
  fileSchema: fileSchema.optional().default(undefined),
  /** The upload's own id, as in the path. */
  submissionId: number().integer(),
  revision: number().integer(),
});
export type Submission = InferType<typeof submission>;

export const rawUploadsApi = {
  listRawUploads: endpoint({
    method: 'GET',
    path: '/api/data-sets/raw',
    summary: 'Raw uploads that are not yet submitted, or the one behind a data set.',
    access: 'manage_datasets_read',
    request: object({
      query: listQuery(['name', 'uploadedDate']).shape({
        dataSetId: number()
          .integer()
          .min(1)
          .max(2 ** 31 - 1),
      }),
    }),
    response: object({ items: array(summary.required()).required(), total }),
  }),
  startRawUpload: endpoint({
    method: 'POST',
    path: '/api/data-sets/raw',
    summary: 'Start an upload of scans or financial sheets, and get an address for each file.',
    access: 'manage_datasets_write',
    request: object({ body: newFiles }),
    response: tickets,
    example: someFiles,
  }),
  addRawFiles: endpoint({
    method: 'POST',
    path: '/api/data-sets/raw/:id/files',
    summary: 'Get addresses for more files, or again for those that never arrived.',
    access: 'manage_datasets_write',
    request: object({ params, body: newFiles }),
    response: tickets,
    example: someFiles,
  }),
  putRawFile: endpoint({
    method: 'PUT',
    path: '/api/data-sets/raw/file',
    summary: "A signed address: it takes one file's bytes, and needs no other credentials.",
    access: 'public',
    upload: true,
    anyContentType: true,
    anyOrigin: true,
    request: object({ query: object({ signature: string().max(2000).required() }) }),
    response: nothing,
  }),
  flagRawUpload: endpoint({
    method: 'PUT',
    path: '/api/data-sets/raw/:id/flag',
    summary: 'Say that the files have been sent. One that has not arrived counts as failed.',
    access: 'manage_datasets_write',
    request: object({ params }),
    response: status,
  }),
  processRawUpload: endpoint({
    method: 'POST',
    path: '/api/data-sets/raw/process',
    summary:
      'Start reading the chosen pages. The session, not `clientName`, names the organisation.',
    access: 'manage_datasets_write',
    request: object({
      body: object({ tenantRecordId: idOf('rawUpload'), clientName: string().max(200) }),
    }),
    response: status,
  }),
  rawUploadStatus: endpoint({
    method: 'GET',
    path: '/api/data-sets/raw/:id/status',
    summary: "A raw upload's status and files, and what was extracted once it is parsed.",
    access: 'manage_datasets_read',
    request: object({ params }),
    response: status,
  }),
  rawPagePicture: endpoint({
    method: 'GET',
    path: '/api/data-sets/raw/pictures/:id',
    summary: 'One page of a file, as a JPEG.',
    access: 'manage_datasets_read',
    request: object({
      params: object({ id: idOf('rawFile') }),
      query: object({ page: count }),
    }),
    response: download,
    example: { query: { page: 1 } },
  }),
  updateRawUpload: endpoint({
    method: 'PUT',
    path: '/api/data-sets/raw/:id',
    summary: 'Choose and crop pages, or save corrections to what was extracted.',
    access: 'manage_datasets_write',
    request: object({ params, body: edit }),
    response: status,
    example: { body: { description: 'Bills for March' } },
  }),
  submitRawUpload: endpoint({
    method: 'POST',
    path: '/api/data-sets/raw/extracted/:id',
    summary:
      'Make a data set of the checked lines. It is then previewed and confirmed as any other.',
    access: 'manage_datasets_write',
    request: object({ params, body: submission }),
    response: status,
    example: { body: {} },
  }),
  cancelRawUpload: endpoint({
    method: 'DELETE',
    path: '/api/data-sets/raw/:id',
    summary: 'Cancel a raw upload that is not yet submitted, and keep nothing.',
    access: 'manage_datasets_write',
    request: object({ params }),
    response: nothing,
  }),
};

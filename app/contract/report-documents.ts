import { array, boolean, mixed, number, object, string, type InferType } from 'yup';
import { accountMessages, requiredText } from './accounts';
import { download, endpoint, idOf } from './endpoint';
import { READS_REPORTS, REPORTS } from './frameworks';
import { isoDate } from './query';
import { ofReport } from './reports';

export const DOCUMENT_FORMATS = ['docx', 'pdf'] as const;
export type DocumentFormat = (typeof DOCUMENT_FORMATS)[number];

export const documentMessages = {
  notGenerated: 'The report has not been generated yet.',
  outdated: 'The report has changed since it was generated. Generate it again.',
  notSubmitted: 'The report is being edited, so it has no fixed documents.',
  stopped: 'Generating the report was cancelled.',
  authorGone: 'The person who asked for the documents no longer has access.',
  wasteReport: (period: string): string => `Waste report, ${period}`,
};

const format = string().oneOf(DOCUMENT_FORMATS).required();

const documentStatus = object({
  /** Of the latest attempt. One that failed or was cancelled leaves the earlier files as they were. */
  state: string()
    .oneOf(['none', 'waiting', 'running', 'done', 'failed', 'cancelled'] as const)
    .required(),
  /** From 0 to 1. */
  progress: number().required(),
  error: string().nullable().defined(),
  /** When the files were made. Null while there are none. */
  generatedAt: string().nullable().defined(),
  /** There are files, and they say what the report says now. Only then can they be downloaded. */
  isCurrent: boolean().required(),
  files: array(
    object({
      format,
      fileName: string().required(),
      /** In bytes. */
      size: number().required(),
      url: string().required(),
    }),
  ).required(),
});
export type DocumentStatus = InferType<typeof documentStatus>;

const day = isoDate.required(accountMessages.required);

const wasteFields = object({
  /** A year, a name such as “Last year”, or the label of `period`. */
  reportPeriod: string().trim().max(60),
  period: object({ start: day.label('Start date'), end: day.label('End date') })
    .optional()
    .default(undefined),
  reportName: requiredText.optional().label('Report name'),
  shouldRegenerateReport: boolean(),
});
export type WasteFields = InferType<typeof wasteFields>;

const GENERATED = `${REPORTS}/generatedReport`;

export function documentUrl(reportId: number, wanted: DocumentFormat): string {
  return `${GENERATED}/${reportId}/file?format=${wanted}`;
}

export const reportDocumentsApi = {
  generate: endpoint({
    method: 'POST',
    path: `${GENERATED}/:id`,
    summary: "Start making a report's DOCX and PDF, unless the stored ones are current.",
    access: READS_REPORTS,
    request: object({
      params: ofReport,
      body: object({
        /** Accepted and ignored: the documents say what is stored, which is what was reviewed. */
        reportData: mixed().nullable(),
        shouldRegenerateReport: boolean(),
      }),
    }),
    response: object({ data: documentStatus }),
    example: { body: { shouldRegenerateReport: false } },
  }),
  generateWaste: endpoint({
    method: 'POST',
    path: `${REPORTS}/waste/generatedReport`,
    summary: "Generate the user's waste report for a period, starting one if there is none.",
    access: 'integrated_reports_write',
    request: object({ body: wasteFields }),
    response: object({ reportId: idOf('report'), data: documentStatus }),
    example: { body: { reportPeriod: '2025' } },
  }),
  status: endpoint({
    method: 'GET',
    path: `${GENERATED}/:id`,
    summary: "How far a report's documents are, and their files.",
    access: READS_REPORTS,
    request: object({ params: ofReport }),
    response: object({ data: documentStatus }),
  }),
  cancel: endpoint({
    method: 'POST',
    path: `${GENERATED}/:id/cancel`,
    summary: "Stop making a report's documents.",
    access: READS_REPORTS,
    request: object({ params: ofReport }),
    response: object({ data: documentStatus }),
  }),
  download: endpoint({
    method: 'GET',
    path: `${GENERATED}/:id/file`,
    summary: "A report's current DOCX or PDF. The download joins the report's history.",
    access: READS_REPORTS,
    request: object({ params: ofReport, query: object({ format }) }),
    response: download,
    example: { query: { format: 'pdf' } },
  }),
};

import { object, string, type InferType } from 'yup';

/** The largest file that can be sent as base64. Larger ones stream. */
export const BASE64_LIMIT = 10 * 2 ** 20;
/** Roomy, so that a file somewhat too large is refused in words about the file. */
export const LARGEST_JSON_UPLOAD = 2 * BASE64_LIMIT;

export const jsonUploadMessages = {
  notBase64: 'dataFile.data is not base64.',
  tooLarge: `A file sent as base64 can be at most ${BASE64_LIMIT / 2 ** 20} MiB. Send a larger one to POST /api/data-sets as application/octet-stream.`,
  noName: 'Give the file a name, as fileName in the query.',
};

export const jsonUploadSchema = object({
  fileName: string().trim().max(255).required(),
  dataFile: object({
    /** Not relied on: a file is read by its content. */
    contentType: string(),
    /** Base64, alone or as a data URL. */
    data: string().required(),
  }).required(),
  description: string().trim().max(500),
  documentType: string().trim().max(100),
});
export type JsonUpload = InferType<typeof jsonUploadSchema>;

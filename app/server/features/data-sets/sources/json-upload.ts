import { Readable } from 'node:stream';
import {
  BASE64_LIMIT,
  jsonUploadMessages as messages,
  type JsonUpload,
} from '../../../../contract/json-upload';
import { Refusal } from '../../../platform/errors';
import type { Upload } from '../upload';

export function decoded({ fileName, dataFile, description, documentType }: JsonUpload): Upload {
  const base64 = dataFile.data.replace(/^data:[^,]{0,200},/, '').replace(/\s/g, '');
  // Node skips what it cannot decode, which would leave a file with holes in it.
  if (/[^\w+/=-]|=[^=]/.test(base64)) throw new Refusal(messages.notBase64);
  const bytes = Buffer.from(base64, 'base64');
  if (bytes.length > BASE64_LIMIT) throw new Refusal(messages.tooLarge, 413);
  return { fileName, description, documentType, content: Readable.from([bytes]) };
}

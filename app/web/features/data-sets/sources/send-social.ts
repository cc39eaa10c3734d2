import type { Client } from '../../../../contract/client';
import { dataSetSourcesApi } from '../../../../contract/data-set-sources';
import { BASE64_LIMIT } from '../../../../contract/json-upload';
import type { SendFile } from '../send-file';
import { sourceWords as words } from './messages';

function dataUrlOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

export function socialSender(api: Client): SendFile {
  return async (file, signal, onProgress) => {
    if (file.size > BASE64_LIMIT) throw new Error(words.onlyUpTo(words.sheetTypes, BASE64_LIMIT));
    const dataFile = { contentType: file.type, data: await dataUrlOf(file) };
    onProgress(0.5);
    const body = { fileName: file.name, dataFile };
    return api(dataSetSourcesApi.uploadSocial, { body }, { signal });
  };
}

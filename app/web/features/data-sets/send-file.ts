import { toApiError, urlOf } from '../../../contract/client';
import { dataSetsApi, type DataSetStatus } from '../../../contract/data-sets';

/** Uploads with XMLHttpRequest, since fetch cannot report how much has been sent. */
export function sendFile(
  file: File,
  signal: AbortSignal,
  onProgress: (fraction: number) => void,
): Promise<DataSetStatus> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open('POST', urlOf(dataSetsApi.uploadDataSet, { query: { fileName: file.name } }));
    request.setRequestHeader('content-type', 'application/octet-stream');
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    request.onloadend = () =>
      request.status === 200
        ? resolve(JSON.parse(request.responseText))
        : reject(toApiError(request.status, request.responseText));
    signal.addEventListener('abort', () => request.abort());
    request.send(file);
  });
}

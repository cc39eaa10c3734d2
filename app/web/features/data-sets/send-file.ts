import type { Client } from '../../../contract/client';
import { dataSetsApi, type DataSetStatus } from '../../../contract/data-sets';

export type SendFile<Sent = DataSetStatus> = (
  file: File,
  signal: AbortSignal,
  onProgress: (fraction: number) => void,
) => Promise<Sent>;

export function fileSender(api: Client): SendFile {
  return (file, signal, onProgress) =>
    api(
      dataSetsApi.uploadDataSet,
      { query: { fileName: file.name } },
      { file, signal, onProgress },
    );
}

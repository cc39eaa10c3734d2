import { useLocation } from 'react-router-dom';
import { paths } from '../../ui/paths';

export interface DataPaths {
  isBeta: boolean;
  list: string;
  upload: string;
  stepper: (id: number) => string;
}

/** The same pages serve two areas, and their links stay within the one that is open. */
export function useDataPaths(): DataPaths {
  const isBeta = useLocation().pathname.startsWith(paths.betaDataSets);
  const upload = isBeta ? paths.betaUpload : paths.upload;
  const list = isBeta ? paths.betaDataSets : paths.dataSets;
  return { isBeta, list, upload, stepper: (id) => `${upload}?id=${id}` };
}

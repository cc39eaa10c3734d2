import { Callout } from '@blueprintjs/core';
import { InfoSign } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { rawUploadsApi } from '../../../../contract/raw-uploads';
import { useCall } from '../../../ui/use-call';
import { scanMessages as messages } from './messages';
import { useScanPath } from './use-raw-upload';

/** The way back from a data set to its documents. Shows nothing for any other data set. */
export function ScanSource({ dataSetId }: { dataSetId: number }): ReactNode {
  const scanPath = useScanPath();
  const [upload] =
    useCall(rawUploadsApi.listRawUploads, { query: { dataSetId } }).data?.items ?? [];
  if (!upload) return null;
  return (
    <Callout compact icon={<InfoSign />} className="scan-notice">
      <bdi>{messages.readFrom}</bdi> <Link to={scanPath(upload.id)}>{messages.seeDocuments}</Link>
    </Callout>
  );
}

import { Button } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { dataSetsApi } from '../../../../contract/data-sets';
import { rawUploadsApi } from '../../../../contract/raw-uploads';
import { LinkButton } from '../../../ui/LinkButton';
import { useServices } from '../../../ui/services';
import { useCall, useRefresh } from '../../../ui/use-call';
import { StepActions } from '../Section';
import { useDataPaths } from '../use-data-paths';
import { scanMessages as messages } from './messages';
import { useRawStep } from './use-raw-upload';

const UNCONFIRMED = ['processing', 'processing_failed', 'mapping', 'pending_confirmation'];

export function SubmittedActions({ id, dataSetId }: { id: number; dataSetId: number }): ReactNode {
  const { api } = useServices();
  const [{ stepper }, refresh] = [useDataPaths(), useRefresh()];
  const dataSet = useCall(dataSetsApi.dataSetStatus, { params: { id: dataSetId } }).data;
  const recall = useRawStep(async () => {
    const body = { recall: true };
    const status = await api(rawUploadsApi.updateRawUpload, { params: { id }, body });
    void refresh(dataSetsApi.listDataSets, dataSetsApi.dataSetStatus, rawUploadsApi.listRawUploads);
    return status;
  });
  return (
    <StepActions error={recall.error?.message}>
      {UNCONFIRMED.includes(dataSet?.processState ?? '') && (
        <Button
          text={messages.correctAgain}
          loading={recall.isPending}
          onClick={() => recall.mutate(undefined)}
        />
      )}
      <LinkButton to={stepper(dataSetId)} intent="primary" text={messages.openDataSet} />
    </StepActions>
  );
}

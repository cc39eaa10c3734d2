import { Button } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { ApiError } from '../../../../contract/client';
import { rawUploadsApi, type RawStatus } from '../../../../contract/raw-uploads';
import { Confirm } from '../../../ui/Modal';
import { useServices } from '../../../ui/services';
import { StepActions } from '../Section';
import { useDataPaths } from '../use-data-paths';
import { CancelUpload } from './CancelUpload';
import { scanMessages as messages } from './messages';
import type { Draft } from './use-draft';
import { useRawStep } from './use-raw-upload';

interface Props {
  status: RawStatus;
  draft: Draft;
  /** Shows the first thing to put right. Absent when there is none. */
  showFault?: () => void;
}

export function ReviewActions({ status: { id, changes }, draft, showFault }: Props): ReactNode {
  const { api } = useServices();
  const [navigate, { stepper }] = [useNavigate(), useDataPaths()];
  const [asking, setAsking] = useState(false);
  const [wasStopped, setStopped] = useState(false);
  const params = { id };
  const submit = useMutation({
    async mutationFn() {
      const body = { submissionId: id, revision: await draft.flush() };
      const { dataSetId } = await api(rawUploadsApi.submitRawUpload, { params, body });
      if (dataSetId) await navigate(stepper(dataSetId), { replace: true });
    },
  });
  const reopen = useRawStep(async () => {
    const body = { reopen: true, revision: await draft.flush() };
    return api(rawUploadsApi.updateRawUpload, { params, body });
  });
  const reload = useRawStep(async () => {
    const latest = await api(rawUploadsApi.rawUploadStatus, { params });
    draft.replace(latest);
    submit.reset();
    reopen.reset();
    return latest;
  });

  const error = draft.error ?? submit.error ?? reopen.error;
  const isCorrected = draft.isSaving || changes.length > 0;
  return (
    <StepActions
      error={error?.message ?? (wasStopped && showFault ? messages.putRightFirst : null)}
    >
      <span className="upload-actions-lead muted scan-saved">
        {isCorrected && !error && (draft.isSaving ? messages.saving : messages.saved)}
      </span>
      {error instanceof ApiError && error.status === 409 && (
        <Button text={messages.reload} onClick={() => reload.mutate(undefined)} />
      )}
      <CancelUpload id={id} />
      <Button
        text={messages.backToPages}
        loading={reopen.isPending}
        onClick={() => (isCorrected ? setAsking(true) : reopen.mutate(undefined))}
      />
      <Button
        intent="primary"
        text={messages.submit}
        loading={submit.isPending}
        onClick={() => {
          setStopped(Boolean(showFault));
          if (showFault) showFault();
          else submit.mutate();
        }}
      />
      {asking && (
        <Confirm
          title={messages.back}
          question={messages.backQuestion}
          action={messages.back}
          busy={reopen.isPending}
          onConfirm={() => reopen.mutate(undefined, { onSettled: () => setAsking(false) })}
          onCancel={() => setAsking(false)}
        />
      )}
    </StepActions>
  );
}

import { Button } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { RAW_STATUS } from '../../../../../machines/raw-upload';
import { rawUploadsApi, type RawStatus } from '../../../../contract/raw-uploads';
import { useServices } from '../../../ui/services';
import { Section, StepActions } from '../Section';
import { AddFiles } from './AddFiles';
import { CancelUpload } from './CancelUpload';
import { FileStates } from './FileStates';
import { scanMessages as messages } from './messages';
import { useRawStep } from './use-raw-upload';

interface Props {
  status: RawStatus;
  onFiles: (files: File[]) => void;
}

/** An upload that broke off while it was sent, or in which nothing could be read. */
export function StoppedStep({ status: { id, status, error, files }, onFiles }: Props): ReactNode {
  const { api } = useServices();
  const hasFailed = status === RAW_STATUS.failed;
  const goOn = useRawStep(() =>
    hasFailed
      ? api(rawUploadsApi.updateRawUpload, { params: { id }, body: { reopen: true } })
      : api(rawUploadsApi.flagRawUpload, { params: { id } }),
  );
  const canGoOn = files.some(
    ({ state, pages }) => pages.length > 0 || !['waiting', 'failed'].includes(state),
  );
  return (
    <>
      <Section
        title={error ?? messages.brokenOff}
        help={hasFailed ? messages.failedHelp : messages.brokenOffHelp}
        tone={hasFailed ? 'bad' : undefined}
      >
        <FileStates files={files} />
      </Section>
      <StepActions error={goOn.error?.message}>
        <CancelUpload id={id} />
        <AddFiles onFiles={onFiles} />
        {canGoOn && (
          <Button
            intent="primary"
            text={hasFailed ? messages.back : messages.carryOn}
            loading={goOn.isPending}
            onClick={() => goOn.mutate(undefined)}
          />
        )}
      </StepActions>
    </>
  );
}

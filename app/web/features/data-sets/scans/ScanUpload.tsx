import { Callout } from '@blueprintjs/core';
import { useEffect, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { RAW_STATUS } from '../../../../../machines/raw-upload';
import { rawUploadsApi, type RawStatus } from '../../../../contract/raw-uploads';
import { LinkButton } from '../../../ui/LinkButton';
import { Loaded } from '../../../ui/States';
import { useCall } from '../../../ui/use-call';
import { DropZone } from '../DropZone';
import { Progress } from '../Progress';
import { SCAN_TYPES } from './AddFiles';
import { scanMessages as messages } from './messages';
import { PagesStep } from './PagesStep';
import { ReadingStep } from './ReadingStep';
import { ReviewStep } from './ReviewStep';
import { StoppedStep } from './StoppedStep';
import { UnfinishedScans } from './UnfinishedScans';
import { useScanPath } from './use-raw-upload';
import { useSendFiles } from './use-send-files';

const POLL_MS = 1000;
/** Files that were dropped elsewhere go once, however often this is shown again. */
const sent = new WeakSet<File[]>();

const isReading = ({ status }: RawStatus): boolean =>
  status === RAW_STATUS.processing || status === RAW_STATUS.recognised;
const isBusy = (status: RawStatus): boolean =>
  isReading(status) || status.files.some(({ state }) => state === 'opening');

/** The upload's id is in the address and its step is on the server, so a reload resumes. */
export function ScanUpload({ files }: { files?: File[] }): ReactNode {
  const id = Number(useSearchParams()[0].get('raw'));
  const scanPath = useScanPath();
  const sender = useSendFiles();
  const call = useCall(
    rawUploadsApi.rawUploadStatus,
    { params: { id } },
    {
      enabled: id > 0 && !sender.sending,
      refetchInterval: ({ state }) => Boolean(state.data && isBusy(state.data)) && POLL_MS,
      gcTime: 0,
    },
  );
  const step = call.data?.status;
  useEffect(() => void scrollTo(0, 0), [step]);
  useEffect(() => {
    if (!files || id > 0 || sent.has(files)) return;
    sent.add(files);
    sender.send(files);
  });

  if (sender.sending) {
    return <Progress {...sender.sending} label={messages.uploading} onCancel={sender.stop} />;
  }
  return (
    <>
      {sender.error && (
        <Callout intent="danger" icon={null} role="alert" className="upload-failure">
          <strong>{messages.notSent}</strong>
          <p dir="auto">{sender.error}</p>
        </Callout>
      )}
      {id > 0 ? (
        <>
          <Loaded call={call}>
            {(status) => (
              <Step key={id} status={status} onFiles={(more) => sender.send(more, id)} />
            )}
          </Loaded>
          {call.error && (
            <p className="upload-template">
              <LinkButton to={scanPath()} text={messages.startAgain} />
            </p>
          )}
        </>
      ) : (
        <>
          <DropZone
            multiple
            title={messages.dropHere}
            help={messages.dropHelp}
            button={messages.chooseFiles}
            accept={SCAN_TYPES}
            onFiles={(chosen) => sender.send(chosen)}
          />
          <UnfinishedScans />
        </>
      )}
    </>
  );
}

function Step(props: { status: RawStatus; onFiles: (files: File[]) => void }): ReactNode {
  const { status } = props;
  if (status.fileSchema) {
    return <ReviewStep key={status.status} status={status} saved={status.fileSchema} />;
  }
  if (isReading(status)) return <ReadingStep status={status} />;
  return status.status === RAW_STATUS.uploaded ? (
    <PagesStep {...props} />
  ) : (
    <StoppedStep {...props} />
  );
}

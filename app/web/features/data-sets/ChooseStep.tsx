import { Callout } from '@blueprintjs/core';
import { useMachine } from '@xstate/react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { dataSetStepper } from '../../../../machines/data-set-stepper';
import { urlOf } from '../../../contract/client';
import { dataSetsApi } from '../../../contract/data-sets';
import { DropZone } from './DropZone';
import { messages } from './messages';
import { Progress } from './Progress';
import { sendFile } from './send-file';
import { useDataPaths } from './use-data-paths';

interface Failure {
  title: string;
  reason: string;
}

export const FILE_TYPES = '.csv,.tsv,.txt,.xlsx,.xlsm,.xls,.ods';

/** Runs the stepper until the file has reached the server, which runs it from there. */
export function ChooseStep({ failure: earlier }: { failure?: Failure }): ReactNode {
  const navigate = useNavigate();
  const paths = useDataPaths();
  const [stepper, send] = useMachine(dataSetStepper);
  const [failure, setFailure] = useState(earlier);
  const [sending, setSending] = useState({ fileName: '', progress: 0 });
  const upload = useRef<AbortController>();
  useEffect(() => () => upload.current?.abort(), []);

  async function start([file, ...others]: File[]): Promise<void> {
    if (!file) return;
    const title = messages.uploadFailed(file.name);
    if (others.length > 0) return setFailure({ title, reason: messages.oneFile });
    const { signal } = (upload.current = new AbortController());
    const onProgress = (progress: number): void => setSending({ fileName: file.name, progress });
    setFailure(undefined);
    onProgress(0);
    send({ type: 'UPLOAD' });
    try {
      const { id } = await sendFile(file, signal, onProgress);
      send({ type: 'UPLOADED' });
      await navigate(paths.stepper(id), { replace: true });
    } catch (error) {
      if (signal.aborted) return send({ type: 'CANCEL' });
      setFailure({ title, reason: error instanceof Error ? error.message : String(error) });
      send({ type: 'FAIL', readBefore: false });
    }
  }

  if (!stepper.can({ type: 'UPLOAD' })) {
    return (
      <Progress {...sending} label={messages.uploading} onCancel={() => upload.current?.abort()} />
    );
  }
  return (
    <>
      {failure && (
        <Callout intent="danger" icon={null} role="alert" className="upload-failure">
          <strong>{failure.title}</strong>
          <p dir="auto">{`${failure.reason} ${messages.nothingKept}`}</p>
        </Callout>
      )}
      <DropZone
        title={messages.dropHere}
        help={messages.dropHelp}
        accept={FILE_TYPES}
        onFiles={(files) => void start(files)}
      />
      <p className="muted upload-template">
        <bdi>{messages.fromScratch}</bdi>{' '}
        <a href={urlOf(dataSetsApi.downloadTemplate, {})} download>
          {messages.downloadTemplate}
        </a>
      </p>
    </>
  );
}

import { Callout } from '@blueprintjs/core';
import { useMachine } from '@xstate/react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { dataSetStepper } from '../../../../../machines/data-set-stepper';
import { useServices } from '../../../ui/services';
import { DropZone } from '../DropZone';
import { messages } from '../messages';
import { Progress } from '../Progress';
import { fileSender, type SendFile } from '../send-file';
import { useDataPaths } from '../use-data-paths';
import { isDocument } from './is-document';
import { sourceWords as words } from './messages';

export interface Failure {
  title: string;
  reason: string;
}

interface Props {
  title: string;
  help: string;
  /** Of an earlier file. */
  failure?: Failure;
  /** Gives the data set to go on to, or nothing if its caller shows the next step. */
  sendWith?: SendFile<{ id: number } | undefined>;
  /** Takes PDFs and pictures, which are otherwise refused. */
  onDocuments?: (files: File[]) => void;
  /** Shown under the zone while nothing is being sent. */
  children?: ReactNode;
}

export const FILE_TYPES = '.csv,.tsv,.txt,.xlsx,.xlsm,.xls,.ods';
const DOCUMENTS = '.pdf,.jpg,.jpeg,.png';

/** Runs the stepper until the file has reached the server, which runs it from there. */
export function SheetDrop(props: Props): ReactNode {
  const { api } = useServices();
  const { sendWith = fileSender(api), onDocuments } = props;
  const navigate = useNavigate();
  const paths = useDataPaths();
  const [stepper, send] = useMachine(dataSetStepper);
  const [failure, setFailure] = useState(props.failure);
  const [sending, setSending] = useState({ fileName: '', progress: 0 });
  const upload = useRef<AbortController>();
  useEffect(() => () => upload.current?.abort(), []);

  async function start(files: File[]): Promise<void> {
    const [file] = files;
    if (!file) return;
    if (onDocuments && (await Promise.all(files.map(isDocument))).every(Boolean)) {
      return onDocuments(files);
    }
    const title = messages.uploadFailed(file.name);
    if (files.length > 1) {
      return setFailure({ title, reason: onDocuments ? words.mixedFiles : messages.oneFile });
    }
    const { signal } = (upload.current = new AbortController());
    const onProgress = (progress: number): void => setSending({ fileName: file.name, progress });
    setFailure(undefined);
    onProgress(0);
    send({ type: 'UPLOAD' });
    try {
      const sent = await sendWith(file, signal, onProgress);
      send({ type: 'UPLOADED' });
      if (sent) await navigate(paths.stepper(sent.id), { replace: true });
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
        title={props.title}
        help={props.help}
        accept={onDocuments ? `${FILE_TYPES},${DOCUMENTS}` : FILE_TYPES}
        multiple={onDocuments !== undefined}
        onFiles={(files) => void start(files)}
      />
      {props.children}
    </>
  );
}

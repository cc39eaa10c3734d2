import { Callout } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { dataSetsApi, type DataSet } from '../../../../contract/data-sets';
import { Modal } from '../../../ui/Modal';
import { useServices } from '../../../ui/services';
import { FILE_TYPES } from '../sources/SheetDrop';
import { DropZone } from '../DropZone';
import { messages as shared } from '../messages';
import { Progress } from '../Progress';
import { fileSender } from '../send-file';
import { useDataPaths } from '../use-data-paths';
import { qualityMessages as messages } from './messages';

interface Props {
  dataSet: DataSet;
  onClose: () => void;
}

/** Starts an ordinary upload, which takes the data set's place when it is confirmed. */
export function ReplaceDialog({ dataSet, onClose }: Props): ReactNode {
  const { api } = useServices();
  const navigate = useNavigate();
  const paths = useDataPaths();
  const [progress, setProgress] = useState(0);
  const sending = useRef<AbortController>();
  useEffect(() => () => sending.current?.abort(), []);
  const upload = useMutation({
    async mutationFn([file, ...others]: File[]) {
      if (!file || others.length > 0) throw new Error(shared.oneFile);
      const { signal } = (sending.current = new AbortController());
      const { id } = await fileSender(api)(file, signal, setProgress);
      const body = { replaces: dataSet.id };
      return api(dataSetsApi.setReplaced, { params: { id }, body });
    },
    onSuccess({ id }) {
      onClose();
      void navigate(paths.stepper(id));
    },
  });
  return (
    <Modal title={messages.replaceTitle(dataSet.fileName)} onClose={onClose} width={560}>
      {upload.error && (
        <Callout intent="danger" icon={null} compact role="alert">
          {upload.error.message}
        </Callout>
      )}
      {upload.isPending ? (
        <Progress
          fileName={upload.variables[0]?.name ?? ''}
          label={shared.uploading}
          progress={progress}
          onCancel={onClose}
        />
      ) : (
        <DropZone
          title={messages.dropNew}
          help={messages.replaceHelp}
          accept={FILE_TYPES}
          onFiles={upload.mutate}
        />
      )}
    </Modal>
  );
}

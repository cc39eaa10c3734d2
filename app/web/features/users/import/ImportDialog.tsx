import { AnchorButton, Button, Callout, Spinner } from '@blueprintjs/core';
import { Download } from '@blueprintjs/icons';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, type ReactNode } from 'react';
import { urlOf } from '../../../../contract/client';
import { userImportApi } from '../../../../contract/user-import';
import { Modal } from '../../../ui/Modal';
import { useServices } from '../../../ui/services';
import { useRefresh } from '../../../ui/use-call';
import { DropZone } from '../../data-sets';
import { messages } from '../messages';
import { ImportPreviewTables } from './ImportPreviewTables';

export function ImportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { api, notices } = useServices();
  const refresh = useRefresh();
  const checking = useRef<AbortController>(undefined);
  useEffect(() => () => checking.current?.abort(), []);
  const check = useMutation({
    async mutationFn(chosen: File) {
      checking.current = new AbortController();
      // A copy, so that what is confirmed is what was checked, even if the file is saved again.
      const file = new Blob([await chosen.arrayBuffer()]);
      const options = { file, signal: checking.current.signal };
      return { file, preview: await api(userImportApi.check, {}, options) };
    },
  });
  const confirm = useMutation({
    mutationFn: ({ file, expected }: { file: Blob; expected: number }) =>
      api(userImportApi.confirm, { query: { expected } }, { file }),
    onSuccess({ invited }) {
      notices.success(messages.invitedAll(invited));
      void refresh();
      onClose();
    },
  });
  const startAgain = (): void => {
    check.reset();
    confirm.reset();
  };

  const error = check.error ?? confirm.error;
  const expected = check.data?.preview.people.length ?? 0;
  return (
    <Modal title={messages.fromFile} onClose={onClose} width={780}>
      {error && (
        <Callout intent="danger" icon={null} compact role="alert">
          {error.message}
        </Callout>
      )}
      {check.isPending && (
        <div className="state" role="status">
          <Spinner size={28} intent="primary" aria-label={messages.checking} />
          <p className="muted">{messages.checking}</p>
        </div>
      )}
      {!check.isPending && !check.data && (
        <DropZone
          title={messages.dropFile}
          help={messages.dropHelp}
          accept=".csv,.txt,.tsv,.xlsx"
          onFiles={([file]) => file && check.mutate(file)}
        />
      )}
      {check.data && <ImportPreviewTables preview={check.data.preview} />}
      <div className="row actions">
        {check.data ? (
          <Button text={messages.otherFile} onClick={startAgain} disabled={confirm.isPending} />
        ) : (
          <AnchorButton
            icon={<Download />}
            text={messages.template}
            href={urlOf(userImportApi.template, {})}
            download
          />
        )}
        <Button text={messages.cancel} onClick={onClose} disabled={confirm.isPending} />
        {check.data && expected > 0 && (
          <Button
            intent="primary"
            text={messages.inviteAll(expected)}
            loading={confirm.isPending}
            onClick={() => confirm.mutate({ file: check.data.file, expected })}
          />
        )}
      </div>
    </Modal>
  );
}

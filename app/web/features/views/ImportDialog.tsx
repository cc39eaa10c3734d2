import { Button, Callout, FileInput } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { ApiError } from '../../../contract/client';
import {
  LARGEST_VIEW_FILE,
  VIEW_EXISTS,
  viewFileMessages,
  viewFilesApi,
  type Existing,
} from '../../../contract/view-files';
import type { View } from '../../../contract/views';
import { Modal } from '../../ui/Modal';
import { paths } from '../../ui/paths';
import { useServices } from '../../ui/services';
import { messages } from './messages';
import { useRefreshViews } from './use-view-change';

const words = messages.importing;

/** Takes a dashboard's JSON file, asks if it is here already, and opens it. */
export default function ImportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { api, notices } = useServices();
  const navigate = useNavigate();
  const refresh = useRefreshViews();
  const [file, setFile] = useState<File>();
  const open = (view: View): void =>
    void navigate(view.page ? `/general/${view.page}` : paths.view(view));
  const send = useMutation({
    async mutationFn({ chosen, existing }: { chosen: File; existing?: Existing }) {
      if (chosen.size > LARGEST_VIEW_FILE)
        throw new Error(viewFileMessages.tooLarge(LARGEST_VIEW_FILE / 2 ** 20));
      return api(viewFilesApi.import, { query: { existing } }, { file: chosen });
    },
    onSuccess({ perspective, outcome, warnings }) {
      notices.success(words.outcomes[outcome]);
      void refresh();
      if (warnings.length === 0) open(perspective);
    },
  });
  const { data, error } = send;
  const exists = error instanceof ApiError && error.body.code === VIEW_EXISTS;

  if (data?.warnings.length) {
    return (
      <Modal title={words.title} onClose={onClose}>
        <Callout intent="warning" icon={null} compact role="alert">
          <p>{words.withWarnings}</p>
          <ul className="import-warnings">
            {data.warnings.map((warning) => (
              <li key={warning}>{warning}</li>
            ))}
          </ul>
        </Callout>
        <div className="row actions">
          <Button
            intent="primary"
            text={words.open}
            autoFocus
            onClick={() => open(data.perspective)}
          />
        </div>
      </Modal>
    );
  }
  return (
    <Modal title={words.title} onClose={onClose}>
      <p className="muted">{words.help}</p>
      <FileInput
        fill
        text={file?.name ?? words.choose}
        hasSelection={Boolean(file)}
        inputProps={{ accept: '.json,application/json', 'aria-label': words.choose }}
        onInputChange={({ currentTarget }) => {
          const [chosen] = currentTarget.files ?? [];
          // The same file can then be chosen again, once it is corrected.
          currentTarget.value = '';
          setFile(chosen);
          if (chosen) send.mutate({ chosen });
        }}
      />
      {error && (
        <Callout
          className="import-problem"
          intent={exists ? 'warning' : 'danger'}
          icon={null}
          compact
          role="alert"
        >
          <p dir="auto">{exists ? `${error.message} ${words.replaceHelp}` : error.message}</p>
        </Callout>
      )}
      <div className="row actions">
        <Button text={messages.cancel} loading={send.isPending} onClick={onClose} />
        {exists && file && (
          <>
            <Button
              text={words.keepBoth}
              onClick={() => send.mutate({ chosen: file, existing: 'keep' })}
            />
            <Button
              intent="primary"
              text={words.replace}
              onClick={() => send.mutate({ chosen: file, existing: 'replace' })}
            />
          </>
        )}
      </div>
    </Modal>
  );
}

import { Callout } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import type { RawFile } from '../../../../contract/raw-uploads';
import { scanMessages as messages } from './messages';

export function FileStates({ files }: { files: RawFile[] }): ReactNode {
  return (
    <ul className="scan-files" aria-label={messages.files}>
      {files.map(({ id, fileName, state, error }) => (
        <li key={id}>
          <div>
            <bdi className="cell-name">{fileName}</bdi>
            {error && <bdi className="cell-note">{error}</bdi>}
          </div>
          <span className="scan-badge" data-tone={state}>
            {messages.fileStates[state]}
          </span>
        </li>
      ))}
    </ul>
  );
}

/** The files that failed while the others went on. */
export function FailedFiles({ files }: { files: RawFile[] }): ReactNode {
  const failed = files.filter(({ state }) => state === 'failed');
  if (failed.length === 0) return null;
  return (
    <Callout intent="danger" icon={null} compact role="alert" className="scan-notice">
      {failed.map(({ id, fileName, error }) => (
        <p key={id} className="scan-reason">
          <bdi>{messages.skipped(fileName, error ?? '')}</bdi>
        </p>
      ))}
    </Callout>
  );
}

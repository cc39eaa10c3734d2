import { Button, FormGroup, ProgressBar } from '@blueprintjs/core';
import { Upload } from '@blueprintjs/icons';
import { useEffect, useState, type ReactNode } from 'react';
import { mediaMessages, PLAYABLE, type PlayableKind } from '../../../contract/media';
import { FileButton } from '../../ui/FileButton';
import { messages } from './messages';
import { Player } from './Player';
import type { MediaUpload } from './use-media-upload';

interface PlayableFieldProps {
  label: string;
  kind: PlayableKind;
  /** The address of what is stored now. */
  stored?: string | null;
  /** It is sent when the form is saved. */
  file?: File;
  onFile: (file: File) => void;
  upload: MediaUpload;
  error?: string;
}

/** An address for a file on this device, for as long as it is shown. */
export function useFileUrl(file?: File): string | undefined {
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    if (!file) return undefined;
    const made = URL.createObjectURL(file);
    queueMicrotask(() => setUrl(made));
    return () => URL.revokeObjectURL(made);
  }, [file]);
  return file && url;
}

export function PlayableField(props: PlayableFieldProps): ReactNode {
  const { label, kind, stored, file, onFile, upload, error } = props;
  const src = useFileUrl(file) ?? stored;
  const { progress } = upload;
  return (
    <FormGroup
      label={label}
      intent={error ? 'danger' : 'none'}
      helperText={error ? <span role="alert">{error}</span> : mediaMessages.wrongType(kind)}
    >
      <div className="playable-field" role="group" aria-label={label}>
        {src && <Player kind={kind} src={src} title={label} />}
        <div className="row">
          <FileButton
            text={src ? messages.replace : messages.choose[kind]}
            accept={PLAYABLE[kind].map((ending) => `.${ending}`).join()}
            disabled={progress !== undefined}
            icon={<Upload />}
            onFiles={([chosen]) => onFile(chosen)}
          />
          {file && <bdi className="one-line muted">{file.name}</bdi>}
        </div>
        {progress !== undefined && (
          <div className="playable-progress">
            <ProgressBar value={progress} stripes={false} aria-label={messages.uploading} />
            <span className="muted">{messages.sent(progress)}</span>
            <Button size="small" text={messages.cancel} onClick={upload.cancel} />
          </div>
        )}
      </div>
    </FormGroup>
  );
}

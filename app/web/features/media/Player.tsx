import { useState, type ReactNode } from 'react';
import type { PlayableKind } from '../../../contract/media';
import { messages } from './messages';
import './media.css';

interface PlayerProps {
  kind: PlayableKind;
  src: string;
  title: string;
  poster?: string | null;
}

export function Player({ kind, src, title, poster }: PlayerProps): ReactNode {
  const [failed, setFailed] = useState<string>();
  if (failed === src) {
    return (
      <p className="muted" role="status">
        {messages.cannotPlay}{' '}
        <a href={src} download>
          {messages.download}
        </a>
      </p>
    );
  }
  const shared = {
    className: 'player',
    src,
    controls: true,
    preload: 'metadata',
    'aria-label': title,
    onError: () => setFailed(src),
  };
  return kind === 'video' ? (
    <video {...shared} playsInline poster={poster ?? undefined} />
  ) : (
    <audio {...shared} />
  );
}

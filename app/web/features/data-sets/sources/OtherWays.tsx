import { Camera, Edit, Th } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { sourceWords as words } from './messages';

const WAYS = [
  { mode: 'form', icon: <Edit /> },
  { mode: 'ocr', icon: <Camera /> },
  { mode: 'templates', icon: <Th /> },
] as const;

export function OtherWays({ onFollow }: { onFollow: () => void }): ReactNode {
  return (
    <nav className="other-ways" aria-label={words.otherWays}>
      {WAYS.map(({ mode, icon }) => (
        <Link key={mode} className="card" to={{ search: `mode=${mode}` }} onClick={onFollow}>
          <span className="other-way-icon">{icon}</span>
          <span>
            <strong>{words.ways[mode][0]}</strong>
            <span className="muted">{words.ways[mode][1]}</span>
          </span>
        </Link>
      ))}
    </nav>
  );
}

import { Button } from '@blueprintjs/core';
import type { ReactNode } from 'react';

interface TileNoteProps {
  text: string;
  action?: { label: string; run: () => void };
  alert?: boolean;
}

/** What a tile says in place of its chart. */
export function TileNote({ text, action, alert }: TileNoteProps): ReactNode {
  return (
    <div className="tile-note" role={alert ? 'alert' : undefined}>
      <p dir="auto">{text}</p>
      {action && <Button size="small" text={action.label} onClick={action.run} />}
    </div>
  );
}

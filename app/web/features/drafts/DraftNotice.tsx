import { Button } from '@blueprintjs/core';
import { useState, type ReactNode } from 'react';
import { formatMoment } from '../../ui/moments';
import { useUser } from '../../ui/user';
import { DiscardDialog } from './DiscardDialog';
import { useKeptDraft } from './kept-draft';
import { messages } from './messages';

interface DraftNoticeProps {
  viewId: number;
  /** Opens the builder. Without it, the draft is open already. */
  onResume?: () => void;
  onDiscard?: () => void;
}

/** Says that this browser held unsaved edits when the page opened. */
export function DraftNotice({ viewId, onResume, onDiscard }: DraftNoticeProps): ReactNode {
  const { timeZone } = useUser().organisation;
  const kept = useKeptDraft(viewId);
  const [editedAt, setEditedAt] = useState(() => kept.read()?.editedAt);
  const [asking, setAsking] = useState(false);
  if (!editedAt) return null;

  const hide = (): void => setEditedAt(undefined);
  const discard = (): void => {
    kept.clear();
    hide();
    onDiscard?.();
  };
  return (
    <div className="row draft-notice" role="status">
      <p>{(onResume ? messages.waiting : messages.back)(formatMoment(editedAt, timeZone))}</p>
      <div className="row">
        <Button size="small" text={messages.discard} onClick={() => setAsking(true)} />
        <Button
          size="small"
          intent="primary"
          text={onResume ? messages.resume : messages.dismiss}
          onClick={onResume ?? hide}
        />
      </div>
      {asking && <DiscardDialog onConfirm={discard} onCancel={() => setAsking(false)} />}
    </div>
  );
}

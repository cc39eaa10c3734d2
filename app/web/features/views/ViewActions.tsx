import { Button } from '@blueprintjs/core';
import { Edit } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { editPermission, type View } from '../../../contract/views';
import { useCan } from '../../ui/user';
import { FullScreenButton } from '../dashboard';
import { BookmarkButton } from './BookmarkButton';
import { messages } from './messages';
import { ShareMenu } from './ShareMenu';
import { ViewMenu } from './ViewMenu';

interface ViewActionsProps {
  view: View;
  onEdit: () => void;
}

/** What can be done with the open dashboard. */
export function ViewActions({ view, onEdit }: ViewActionsProps): ReactNode {
  const edits = useCan(editPermission(view));
  return (
    <>
      {!view.page && <BookmarkButton view={view} />}
      <FullScreenButton />
      <ShareMenu view={view} />
      {edits && <Button icon={<Edit />} text={messages.edit} onClick={onEdit} />}
      <ViewMenu view={view} isOpen />
    </>
  );
}

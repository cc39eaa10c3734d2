import { Plus } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { FileButton } from '../../../ui/FileButton';
import { scanMessages as messages } from './messages';

export const SCAN_TYPES = '.pdf,.jpg,.jpeg,.png';

export function AddFiles({ onFiles }: { onFiles: (files: File[]) => void }): ReactNode {
  return (
    <FileButton
      icon={<Plus />}
      text={messages.addFiles}
      accept={SCAN_TYPES}
      multiple
      onFiles={onFiles}
    />
  );
}

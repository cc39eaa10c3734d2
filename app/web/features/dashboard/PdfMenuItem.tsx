import { MenuItem } from '@blueprintjs/core';
import { Download } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { messages } from './messages';
import { usePresenting } from './presenting';

/** Downloads the dashboard that is on the page, as it is shown. */
export function PdfMenuItem({ title }: { title: string }): ReactNode {
  const { store } = usePresenting();
  const open = useStore(store, (state) => state.open);
  return (
    <MenuItem
      icon={<Download />}
      text={messages.download('pdf')}
      disabled={!open}
      onClick={() => store.setState({ pdfTitle: title })}
    />
  );
}

import { Fragment, type ReactNode } from 'react';
import { Modal } from '../../ui/Modal';
import { messages } from './messages';

export function ShortcutsDialog({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Modal title={messages.shortcutsTitle} width={520} onClose={onClose}>
      <dl className="shortcuts">
        {Object.entries(messages.shortcuts).map(([keys, does]) => (
          <Fragment key={keys}>
            <dt>{does}</dt>
            <dd>
              <kbd dir="ltr">{keys}</kbd>
            </dd>
          </Fragment>
        ))}
      </dl>
      <p className="muted">{messages.shortcutsHelp}</p>
    </Modal>
  );
}

import { Button } from '@blueprintjs/core';
import { useState, type ReactNode } from 'react';
import type { ShareLink } from '../../../contract/share-links';
import type { View } from '../../../contract/views';
import { Modal } from '../../ui/Modal';
import { LinkAddresses } from './LinkAddresses';
import { LinkList } from './LinkList';
import { messages } from './messages';
import { NewLinkForm } from './NewLinkForm';

/** Makes, shows and revokes a dashboard's read-only links. */
export function LinksDialog({ view, onClose }: { view: View; onClose: () => void }): ReactNode {
  const [shown, setShown] = useState<ShareLink>();
  return (
    <Modal title={messages.title} width={600} onClose={onClose}>
      <p className="muted">{messages.help}</p>
      {shown ? (
        <>
          <LinkAddresses key={shown.id} link={shown} title={view.viewTitle} />
          <div className="row actions">
            <Button text={messages.another} onClick={() => setShown(undefined)} />
          </div>
        </>
      ) : (
        <NewLinkForm viewId={view.viewId} onMade={setShown} />
      )}
      <LinkList
        viewId={view.viewId}
        onShow={setShown}
        onRevoked={(id) => setShown((now) => (now?.id === id ? undefined : now))}
      />
    </Modal>
  );
}

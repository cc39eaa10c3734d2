import { Button, Menu, MenuItem } from '@blueprintjs/core';
import { Envelope, Link, Share } from '@blueprintjs/icons';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { editPermission, MAIL_PARAMETER, type View } from '../../../contract/views';
import { Dropdown } from '../../ui/Dropdown';
import { useCan } from '../../ui/user';
import { PdfMenuItem } from '../dashboard';
import { messages } from './messages';

const LinksDialog = lazy(async () => ({ default: (await import('../share-links')).LinksDialog }));
const SubscriptionsDialog = lazy(async () => ({
  default: (await import('../subscriptions')).SubscriptionsDialog,
}));

/** The ways to get the open dashboard to someone else. */
export function ShareMenu({ view }: { view: View }): ReactNode {
  const edits = useCan(editPermission(view));
  const [search, setSearch] = useSearchParams();
  // A mail's link to stop it leads straight to that dialog.
  const fromMail = search.has(MAIL_PARAMETER);
  const [dialog, setDialog] = useState<'links' | 'mail' | undefined>(fromMail ? 'mail' : undefined);
  function close(): void {
    setDialog(undefined);
    const others = [...search].filter(([name]) => name !== MAIL_PARAMETER);
    if (fromMail) setSearch(others, { replace: true, preventScrollReset: true });
  }
  const menu = (
    <Menu>
      <PdfMenuItem title={view.viewTitle} />
      {edits && (
        <MenuItem icon={<Link />} text={messages.shareLink} onClick={() => setDialog('links')} />
      )}
      <MenuItem icon={<Envelope />} text={messages.email} onClick={() => setDialog('mail')} />
    </Menu>
  );
  return (
    <>
      <Dropdown content={menu}>
        <Button icon={<Share />} text={messages.share} />
      </Dropdown>
      <Suspense>
        {dialog === 'links' && <LinksDialog view={view} onClose={close} />}
        {dialog === 'mail' && <SubscriptionsDialog view={view} onClose={close} />}
      </Suspense>
    </>
  );
}

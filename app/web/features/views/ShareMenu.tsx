import { Button, Menu, MenuItem } from '@blueprintjs/core';
import { Link, Share } from '@blueprintjs/icons';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { editPermission, type View } from '../../../contract/views';
import { Dropdown } from '../../ui/Dropdown';
import { useCan } from '../../ui/user';
import { PdfMenuItem } from '../dashboard';
import { messages } from './messages';

const LinksDialog = lazy(async () => ({ default: (await import('../share-links')).LinksDialog }));

/** The ways to get the open dashboard to someone else. */
export function ShareMenu({ view }: { view: View }): ReactNode {
  const edits = useCan(editPermission(view));
  const [dialog, setDialog] = useState<'links'>();
  const close = (): void => setDialog(undefined);
  const menu = (
    <Menu>
      <PdfMenuItem title={view.viewTitle} />
      {edits && (
        <MenuItem icon={<Link />} text={messages.shareLink} onClick={() => setDialog('links')} />
      )}
    </Menu>
  );
  return (
    <>
      <Dropdown content={menu}>
        <Button icon={<Share />} text={messages.share} />
      </Dropdown>
      <Suspense>{dialog === 'links' && <LinksDialog view={view} onClose={close} />}</Suspense>
    </>
  );
}

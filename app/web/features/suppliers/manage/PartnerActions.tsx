import { Button } from '@blueprintjs/core';
import { Link, Plus, Search } from '@blueprintjs/icons';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { messages } from '../messages';
import { FindDialog } from './FindDialog';
import { LinkDialog } from './LinkDialog';

// Its drop zone comes with the data screens, which are large.
const InviteDialog = lazy(async () => ({
  default: (await import('../invite/InviteDialog')).InviteDialog,
}));

/** The three ways to gain a supplier. */
export function PartnerActions(): ReactNode {
  const [dialog, setDialog] = useState<'link' | 'find' | 'invite'>();
  const close = (): void => setDialog(undefined);
  return (
    <>
      <Button
        variant="minimal"
        icon={<Link />}
        text={messages.link}
        onClick={() => setDialog('link')}
      />
      <Button icon={<Search />} text={messages.find} onClick={() => setDialog('find')} />
      <Button
        intent="primary"
        icon={<Plus />}
        text={messages.invite}
        onClick={() => setDialog('invite')}
      />
      {dialog === 'link' && <LinkDialog onClose={close} />}
      {dialog === 'find' && <FindDialog onClose={close} />}
      <Suspense>{dialog === 'invite' && <InviteDialog onClose={close} />}</Suspense>
    </>
  );
}

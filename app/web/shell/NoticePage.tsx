import { AnchorButton, Button } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { can } from '../../contract/permissions';
import { useSession, useSignOut } from '../features/accounts';
import { Doorway } from '../ui/Doorway';
import { landingOf } from '../ui/landing';
import { paths } from '../ui/paths';
import { messages } from './messages';

interface NoticePageProps {
  notice: keyof typeof messages.notices;
  /** It stands in for a screen that failed, which may work if it is loaded again. */
  reloads?: boolean;
}

/** A public page that says one thing, and shows the way back. */
export function NoticePage({ notice, reloads }: NoticePageProps): ReactNode {
  const user = useSession().data;
  const signOut = useSignOut();
  const shutOut = user && !can(user.roles, 'admin-portal-access');
  const home = user ? landingOf(user.roles) : paths.home;
  return (
    <Doorway {...messages.notices[notice]}>
      <div className="row">
        <AnchorButton role="link" intent="primary" href={home} text={messages.goTo[home]} />
        {shutOut && <Button text={messages.signOut} onClick={() => signOut()} />}
        {reloads && <Button text={messages.reload} onClick={() => location.reload()} />}
      </div>
    </Doorway>
  );
}

import { Button, Dialog } from '@blueprintjs/core';
import { useEffect, type ReactNode } from 'react';
import { accountsApi } from '../../../contract/accounts';
import { createClient } from '../../../contract/client';
import { paths } from '../../ui/paths';
import { useServices } from '../../ui/services';
import { useUser } from '../../ui/user';
import { messages } from './messages';
import { SignInForm } from './SignInForm';

/** Hides the screen but leaves it standing, so that signing in again loses nothing. */
export function ExpiredDialog(): ReactNode {
  const { session } = useServices();
  const { email, organisation } = useUser();

  // Single sign-on and a forgotten password leave the page, so they happen in another tab.
  useEffect(() => {
    const look = (): void =>
      void createClient({})(accountsApi.userInfo, {}).then(
        ({ data }) => session.send({ type: 'SIGNED_IN', user: data.user }),
        () => undefined,
      );
    addEventListener('focus', look);
    return () => removeEventListener('focus', look);
  }, [session]);

  return (
    <Dialog
      isOpen
      title={messages.expired}
      isCloseButtonShown={false}
      backdropClassName="expired-backdrop"
      portalClassName="expired-portal"
      style={{ width: 420 }}
    >
      <div className="modal-body">
        <p>{messages.workIsKept(organisation.name)}</p>
        <SignInForm
          resuming={{ username: email, organisationId: organisation.id }}
          onSignedIn={(user) => session.send({ type: 'SIGNED_IN', user })}
        />
        <div className="row form-links">
          <a href={`${paths.login}-unprotected`} target="_blank">
            {messages.otherWay}
          </a>
          <Button variant="minimal" text={messages.leave} onClick={() => location.assign('/')} />
        </div>
      </div>
    </Dialog>
  );
}

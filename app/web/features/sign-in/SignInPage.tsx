import type { ReactNode } from 'react';
import { Link, Navigate, useNavigate } from 'react-router-dom';
import type { Typed } from '../../../../machines/session';
import { setupApi } from '../../../contract/setup';
import { signInApi } from '../../../contract/sign-in';
import { Doorway } from '../../ui/Doorway';
import { paths } from '../../ui/paths';
import { useServices } from '../../ui/services';
import { Loading } from '../../ui/States';
import { useCall } from '../../ui/use-call';
import { SignInForm } from '../accounts';
import { SingleSignOn } from '../sso';
import { messages } from './messages';
import { useOnward, VisitorsOnly } from './onward';

export function SignInPage({ unprotected }: { unprotected?: boolean }): ReactNode {
  const { session } = useServices();
  const navigate = useNavigate();
  const { next, step, enter } = useOnward();
  const setup = useCall(setupApi.status, {});
  const open = useCall(signInApi.openOrganisations, {}).data?.organisations ?? [];

  function goOn(code: string | undefined, typed: Typed): void {
    if (code === 'auth/temporary-password') {
      session.send({ type: 'TEMPORARY_PASSWORD', typed });
      void navigate(step(paths.resetPassword));
    } else if (code === 'auth/unverified') {
      session.send({ type: 'UNVERIFIED', typed });
      void navigate(paths.verify);
    }
  }

  if (setup.isPending) return <Loading />;
  if (setup.data?.needed) return <Navigate to={paths.setup} replace />;
  return (
    <VisitorsOnly unprotected={unprotected}>
      <Doorway title={messages.signIn} description={messages.welcome}>
        <SignInForm onSignedIn={enter} onRefused={goOn} />
        <div className="row form-links">
          <Link to={step(paths.forgotPassword)}>{messages.forgot}</Link>
          {open.length > 0 && <Link to={paths.register}>{messages.askToJoin}</Link>}
        </div>
        <SingleSignOn next={next} />
      </Doorway>
    </VisitorsOnly>
  );
}

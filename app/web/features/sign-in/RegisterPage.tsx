import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { signInApi, signInMessages } from '../../../contract/sign-in';
import { Doorway } from '../../ui/Doorway';
import { paths } from '../../ui/paths';
import { useServices } from '../../ui/services';
import { Loaded, Loading } from '../../ui/States';
import { useCall } from '../../ui/use-call';
import { messages } from './messages';
import { BackToSignIn, VisitorsOnly } from './onward';
import { RegisterForm } from './RegisterForm';

/** An invitation opens for someone who is signed in too, since it may be to a second organisation. */
export function RegisterPage({ unprotected }: { unprotected?: boolean }): ReactNode {
  const token = useSearchParams()[0].get('invitation');
  if (token) return <Invited token={token} />;
  return (
    <VisitorsOnly unprotected={unprotected}>
      <Uninvited />
    </VisitorsOnly>
  );
}

function Invited({ token }: { token: string }): ReactNode {
  const { api } = useServices();
  const { data: offer, error } = useQuery({
    queryKey: [signInApi.invitation.path, token],
    queryFn: () => api(signInApi.invitation, { body: { token } }),
  });
  if (error) return <Closed reason={error.message} />;
  if (!offer) return <Loading />;
  return (
    <Doorway
      title={messages.joinTitle(offer.organisation)}
      description={offer.hasAccount ? messages.ownAccount : messages.newAccount}
    >
      <RegisterForm invitation={{ ...offer, token }} />
      {offer.hasAccount && <Link to={paths.forgotPassword}>{messages.forgot}</Link>}
    </Doorway>
  );
}

function Uninvited(): ReactNode {
  return (
    <Loaded call={useCall(signInApi.openOrganisations, {})}>
      {({ organisations }) =>
        organisations.length === 0 ? (
          <Closed reason={signInMessages.needsInvitation} />
        ) : (
          <Doorway title={messages.askToJoin} description={messages.request}>
            <RegisterForm organisations={organisations} />
            <BackToSignIn />
          </Doorway>
        )
      }
    </Loaded>
  );
}

function Closed({ reason }: { reason: string }): ReactNode {
  return (
    <Doorway title={messages.register} description={reason}>
      <BackToSignIn />
    </Doorway>
  );
}

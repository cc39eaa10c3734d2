import { AnchorButton, Callout } from '@blueprintjs/core';
import { Key } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { ssoApi, ssoFailures } from '../../../contract/sso';
import { useCall } from '../../ui/use-call';
import { messages } from './messages';

/** Goes under a sign-in form. It shows nothing unless the operator has set up a provider. */
export function SingleSignOn({ next }: { next: string }): ReactNode {
  const [search] = useSearchParams();
  const provider = useCall(ssoApi.status, {}).data?.provider;
  if (!provider) return null;
  const failure = Object.entries(ssoFailures).find(([code]) => code === search.get('sso'))?.[1];
  return (
    <div className="stack">
      <div className="sso-or muted">{messages.or}</div>
      {failure && (
        <Callout intent="danger" icon={null} role="alert" compact>
          {failure}
        </Callout>
      )}
      {/* A link, since the page's policy lets no form lead to another site. */}
      <AnchorButton
        role="link"
        size="large"
        icon={<Key />}
        text={messages.continueWith(provider.label)}
        href={`${provider.startUrl}?${new URLSearchParams({ next })}`}
      />
    </div>
  );
}

import type { ReactNode } from 'react';
import { securityApi } from '../../../contract/security';
import { Page } from '../../ui/Page';
import { Loaded } from '../../ui/States';
import { useCall } from '../../ui/use-call';
import { useUser } from '../../ui/user';
import { Appearance } from '../accounts';
import { Sessions, Tokens } from './credential-lists';
import { messages } from './messages';
import { PasswordSection } from './PasswordSection';
import { SecondFactorSection } from './SecondFactorSection';

export function AccountPage(): ReactNode {
  const { displayName, email } = useUser();
  return (
    <Page
      title={messages.settings}
      trail={[{ label: messages.home, to: '/' }]}
      description={`${displayName} · ${email}`}
    >
      <Appearance />
      <Loaded call={useCall(securityApi.status, {})}>
        {(status) => (
          <>
            <PasswordSection hasPassword={status.hasPassword} />
            <SecondFactorSection {...status} />
          </>
        )}
      </Loaded>
      <Sessions />
      <Tokens />
    </Page>
  );
}

import type { ReactNode } from 'react';
import { Page } from '../../ui/Page';
import { paths } from '../../ui/paths';
import { useUser } from '../../ui/user';
import { Appearance } from './Appearance';
import { messages } from './messages';

export function AccountPage(): ReactNode {
  const { displayName, email } = useUser();
  return (
    <Page
      title={messages.settings}
      trail={[{ label: messages.home, to: paths.home }]}
      description={`${displayName} · ${email}`}
    >
      <Appearance />
    </Page>
  );
}

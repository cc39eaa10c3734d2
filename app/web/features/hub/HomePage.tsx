import type { ReactNode } from 'react';
import { Page } from '../../ui/Page';
import { useUser } from '../../ui/user';
import { messages } from './messages';

export function HomePage(): ReactNode {
  const { firstName } = useUser();
  return (
    <Page title={messages.hello(firstName)} trail={[]}>
      {null}
    </Page>
  );
}

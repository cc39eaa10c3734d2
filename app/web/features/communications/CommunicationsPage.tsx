import type { ReactNode } from 'react';
import { COMMUNICATION_KINDS, communicationsApi } from '../../../contract/communications';
import { Page } from '../../ui/Page';
import { PageTabs } from '../../ui/PageTabs';
import { useCall } from '../../ui/use-call';
import { Inbox } from './Inbox';
import { messages } from './messages';

export function CommunicationsPage(): ReactNode {
  const { data } = useCall(communicationsApi.summary, {}, { staleTime: 0 });
  const tabs = COMMUNICATION_KINDS.map((kind) => ({
    name: `${kind}s`,
    label: messages.waiting(messages.lists[kind], data?.open[kind]),
    content: (
      <>
        {kind === 'feedback' && data?.averageRating && (
          <p className="muted">
            <bdi>{messages.average(data.averageRating, data.ratings)}</bdi>
          </p>
        )}
        <Inbox kind={kind} />
      </>
    ),
  }));
  return (
    <Page title={messages.title} trail={[{ label: messages.studio }]} description={messages.help}>
      <PageTabs label={messages.title} tabs={tabs} />
    </Page>
  );
}

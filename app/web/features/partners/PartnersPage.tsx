import { SegmentedControl } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { can, type Requirement } from '../../../contract/permissions';
import { PAGES } from '../../../contract/views';
import { Page } from '../../ui/Page';
import { useUser } from '../../ui/user';
import { EventsTab, NewCollectionButton } from '../events';
import { SubmissionList } from '../submissions';
import { PartnerActions, PartnerLists } from '../suppliers';
import { PartnersDashboard } from '../views';
import { messages } from './messages';

interface Tab {
  type: keyof typeof messages.tabs;
  needs: Requirement;
  content: ReactNode;
  actions?: ReactNode;
}

const TABS: Tab[] = [
  {
    type: 'dashboard',
    needs: PAGES.partners,
    content: <PartnersDashboard />,
    actions: <PartnerActions />,
  },
  {
    type: 'partners',
    needs: 'manage_suppliers',
    content: <PartnerLists submissions={<SubmissionList />} />,
    actions: <PartnerActions />,
  },
  {
    type: 'events',
    needs: 'manage_suppliers',
    content: <EventsTab />,
    actions: <NewCollectionButton />,
  },
];

export function PartnersPage(): ReactNode {
  const { roles } = useUser();
  const [search, setSearch] = useSearchParams();
  const tabs = TABS.filter(({ needs }) => can(roles, needs));
  const tab = tabs.find(({ type }) => type === search.get('type')) ?? tabs[0];
  return (
    <Page
      title={messages.partners}
      trail={[{ label: messages.management }]}
      description={messages.help}
      actions={tab?.actions}
    >
      <div>
        <SegmentedControl
          inline
          aria-label={messages.partners}
          options={tabs.map(({ type }) => ({ value: type, label: messages.tabs[type] }))}
          value={tab?.type}
          onValueChange={(type) => setSearch({ type }, { replace: true })}
        />
      </div>
      {tab?.content}
    </Page>
  );
}

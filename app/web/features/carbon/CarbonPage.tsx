import { SegmentedControl } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { carbonApi } from '../../../contract/carbon';
import { Page } from '../../ui/Page';
import { Loaded } from '../../ui/States';
import { useCall } from '../../ui/use-call';
import './carbon.css';
import { FactorsTab } from './factors/FactorsTab';
import { InventoryTab } from './inventory/InventoryTab';
import { MethodTab } from './inventory/MethodTab';
import { TargetsTab } from './inventory/TargetsTab';
import { MatchingTab } from './matching/MatchingTab';
import { ReconciliationTab } from './matching/ReconciliationTab';
import { messages } from './messages';
import { ContractsTab } from './sites/ContractsTab';
import { SitesTab } from './sites/SitesTab';
import { BookContext } from './use-book';

const TABS: Record<string, () => ReactNode> = {
  inventory: InventoryTab,
  matching: MatchingTab,
  factors: FactorsTab,
  sites: SitesTab,
  contracts: ContractsTab,
  reconciliation: ReconciliationTab,
  targets: TargetsTab,
  method: MethodTab,
} satisfies Record<keyof typeof messages.tabs, unknown>;

const OPTIONS = Object.entries(messages.tabs).map(([value, label]) => ({ value, label }));

export function CarbonPage(): ReactNode {
  const [search, setSearch] = useSearchParams();
  const book = useCall(carbonApi.book, {});
  const tab = OPTIONS.find(({ value }) => value === search.get('tab'))?.value ?? 'inventory';
  const Tab = TABS[tab] ?? InventoryTab;
  return (
    <Page
      title={messages.carbon}
      trail={[{ label: messages.management }]}
      description={
        <bdi>
          {messages.description} {book.data?.editable === false && messages.readOnly}
        </bdi>
      }
    >
      <div className="carbon-tabs">
        <SegmentedControl
          inline
          aria-label={messages.carbon}
          options={OPTIONS}
          value={tab}
          onValueChange={(value) => setSearch({ tab: value }, { replace: true })}
        />
      </div>
      <Loaded call={book}>
        {(loaded) => (
          <BookContext.Provider value={loaded}>
            <Tab />
          </BookContext.Provider>
        )}
      </Loaded>
    </Page>
  );
}

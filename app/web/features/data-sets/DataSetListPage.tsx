import { SegmentedControl } from '@blueprintjs/core';
import { Upload } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { LinkButton } from '../../ui/LinkButton';
import { Page } from '../../ui/Page';
import { useCan } from '../../ui/user';
import { catalogueMessages } from './catalogue/messages';
import { PlaceList } from './catalogue/PlaceList';
import { CoverageTab } from './coverage/CoverageTab';
import { coverageMessages } from './coverage/messages';
import { DataSetList } from './DataSetList';
import { IndicatorList } from './IndicatorList';
import { messages } from './messages';
import { optionsOf } from './options';
import { useDataPaths } from './use-data-paths';

const TABS = optionsOf({
  files: messages.dataSets,
  indicators: messages.indicators,
  coverage: coverageMessages.coverage,
  places: catalogueMessages.places,
});

export function DataSetListPage(): ReactNode {
  const paths = useDataPaths();
  const writes = useCan('manage_datasets_write');
  const [search, setSearch] = useSearchParams();
  const tab = TABS.find(({ value }) => value === search.get('tab'))?.value ?? 'files';
  return (
    <Page
      title={messages.dataSets}
      trail={[{ label: paths.isBeta ? messages.beta : messages.management }]}
      description={<bdi>{messages.listDescription}</bdi>}
      actions={
        writes && (
          <LinkButton to={paths.upload} intent="primary" icon={<Upload />} text={messages.upload} />
        )
      }
    >
      <div>
        <SegmentedControl
          inline
          aria-label={messages.dataSets}
          options={TABS}
          value={tab}
          onValueChange={(value) => setSearch({ tab: value }, { replace: true })}
        />
      </div>
      {tab === 'files' && <DataSetList writes={writes} />}
      {tab === 'indicators' && <IndicatorList writes={writes} />}
      {tab === 'coverage' && <CoverageTab />}
      {tab === 'places' && <PlaceList writes={writes} />}
    </Page>
  );
}

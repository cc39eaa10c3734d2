import { HTMLSelect } from '@blueprintjs/core';
import { Cloud } from '@blueprintjs/icons';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { inventoryApi, type ReportingYear } from '../../../../contract/inventory';
import { READS_DASHBOARDS } from '../../../../contract/permissions';
import { LinkButton } from '../../../ui/LinkButton';
import { paths } from '../../../ui/paths';
import { Empty, Loaded } from '../../../ui/States';
import { useCall } from '../../../ui/use-call';
import { useCan, useUser } from '../../../ui/user';
import { Section } from '../factors/Section';
import { useBook } from '../use-book';
import './inventory.css';
import { inventoryWords as words } from './messages';
import { DownloadButton, Report, yearTitle } from './Report';

function NoEmissions(): ReactNode {
  const hasData = useBook().indicators.length > 0;
  const uploads = useCan('manage_datasets_write');
  return (
    <div className="card">
      <Empty
        icon={<Cloud size={20} />}
        title={words.none}
        description={hasData ? words.noMatches : words.noData}
      >
        {hasData && (
          <LinkButton
            to={`${paths.carbon}?tab=matching`}
            intent="primary"
            text={words.toMatching}
          />
        )}
        {uploads && (
          <LinkButton to={paths.upload} intent={hasData ? 'none' : 'primary'} text={words.upload} />
        )}
      </Empty>
    </div>
  );
}

function OfYear({ years, usual }: { years: ReportingYear[]; usual: ReportingYear }): ReactNode {
  const { fiscalYearStart } = useUser().organisation;
  const opensRows = useCan(READS_DASHBOARDS);
  const [search, setSearch] = useSearchParams();
  const { year } = years.find((one) => String(one.year) === search.get('year')) ?? usual;
  const call = useCall(
    inventoryApi.inventory,
    { query: { year } },
    { placeholderData: keepPreviousData },
  );
  return (
    <div className="book-tab">
      <Section
        title={words.title}
        help={opensRows ? `${words.emissionsHelp} ${words.opensRows}` : words.emissionsHelp}
        action={
          <div className="row">
            <HTMLSelect
              aria-label={words.year}
              value={year}
              options={years
                .toReversed()
                .map((one) => ({ value: one.year, label: yearTitle(one, fiscalYearStart) }))}
              onChange={({ target }) => setSearch({ year: target.value }, { replace: true })}
            />
            {call.data && <DownloadButton inventory={call.data} />}
          </div>
        }
      >
        <div className="inventory" aria-busy={call.isPlaceholderData}>
          <Loaded call={call}>{(inventory) => <Report inventory={inventory} />}</Loaded>
        </div>
      </Section>
    </div>
  );
}

export function InventoryTab(): ReactNode {
  const call = useCall(inventoryApi.listYears, {});
  return (
    <Loaded call={call}>
      {({ items }) => {
        const usual = items.findLast(({ whole }) => whole) ?? items.at(-1);
        return usual ? <OfYear years={items} usual={usual} /> : <NoEmissions />;
      }}
    </Loaded>
  );
}

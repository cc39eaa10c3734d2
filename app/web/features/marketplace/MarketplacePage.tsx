import { Button } from '@blueprintjs/core';
import { Plus, Search, Shop } from '@blueprintjs/icons';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { KEEPS_CATALOGUE, marketplaceApi } from '../../../contract/marketplace';
import { Page } from '../../ui/Page';
import { Pager } from '../../ui/Pager';
import { Empty, Loaded } from '../../ui/States';
import { useCall } from '../../ui/use-call';
import { useDebounced } from '../../ui/use-debounced';
import { useCan } from '../../ui/user';
import { CatalogueDialog } from './CatalogueDialog';
import { EnrolledTotals } from './Figures';
import { Filters, type Choice } from './Filters';
import { InitiativeCard } from './InitiativeCard';
import { InitiativeDialog } from './InitiativeDialog';
import { messages } from './messages';

const EVERYTHING: Choice = { typed: '', sort: 'yearlyCut' };
const FIRST_PAGE = { page: 1, pageSize: 15 };

export function MarketplacePage(): ReactNode {
  const keepsCatalogue = useCan(KEEPS_CATALOGUE);
  const [address, setAddress] = useSearchParams();
  const [choice, setChoice] = useState(EVERYTHING);
  const [paging, setPaging] = useState(FIRST_PAGE);
  const [isAdding, setIsAdding] = useState(false);
  const { typed, ...filter } = choice;
  const filterQuery = useDebounced(typed.trim()) || undefined;
  const direction = choice.sort.startsWith('yearly') ? 'desc' : 'asc';
  const call = useCall(
    marketplaceApi.list,
    { query: { ...filter, ...paging, filterQuery, direction } },
    { placeholderData: keepPreviousData },
  );
  const isPastTheEnd = !call.isPlaceholderData && call.data?.data.length === 0 && paging.page > 1;
  if (isPastTheEnd) setPaging({ ...paging, page: paging.page - 1 });
  const isNarrowed =
    Boolean(typed || filterQuery || filter.category || filter.enrolled) || call.isPlaceholderData;
  const opened = Number(address.get('initiative'));
  const open = (id?: number): void =>
    setAddress(id ? { initiative: String(id) } : {}, { replace: true, preventScrollReset: true });
  function choose(next: Choice): void {
    setChoice(next);
    setPaging({ ...paging, page: 1 });
  }

  return (
    <Page
      title={messages.title}
      trail={[{ label: messages.insights }]}
      description={messages.description}
      actions={
        keepsCatalogue && (
          <Button icon={<Plus />} text={messages.add} onClick={() => setIsAdding(true)} />
        )
      }
    >
      <Loaded call={call}>
        {({ data, total, totals }) =>
          total === 0 && !isNarrowed ? (
            <div className="card">
              <Empty
                icon={<Shop size={20} />}
                title={messages.empty}
                description={keepsCatalogue ? messages.emptyForKeepers : messages.emptyForReaders}
              />
            </div>
          ) : (
            <>
              {totals.enrolled > 0 && <EnrolledTotals totals={totals} />}
              <Filters choice={choice} onChange={choose} />
              {total === 0 ? (
                <div className="card">
                  <Empty icon={<Search size={20} />} title={messages.noneFound}>
                    <Button text={messages.clear} onClick={() => choose(EVERYTHING)} />
                  </Empty>
                </div>
              ) : (
                <>
                  <ul className="market-grid">
                    {data.map((one) => (
                      <InitiativeCard key={one.id} initiative={one} onOpen={() => open(one.id)} />
                    ))}
                  </ul>
                  <Pager {...paging} total={total} onChange={setPaging} />
                </>
              )}
            </>
          )
        }
      </Loaded>
      {opened > 0 && <InitiativeDialog key={opened} id={opened} onClose={() => open()} />}
      {isAdding && <CatalogueDialog onClose={() => setIsAdding(false)} />}
    </Page>
  );
}

import { Button } from '@blueprintjs/core';
import { Book, Search } from '@blueprintjs/icons';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { API_OF } from '../../../../contract/content';
import { RESOURCE_TYPES, type ContentKind } from '../../../../contract/content-fields';
import { PAGE_SIZES } from '../../../../contract/lists';
import { Pager } from '../../../ui/Pager';
import { SearchBox } from '../../../ui/SearchBox';
import { Empty, Loaded } from '../../../ui/States';
import { useCall } from '../../../ui/use-call';
import { useDebounced } from '../../../ui/use-debounced';
import { messages } from '../messages';
import { TypeFilter } from '../TypeFilter';
import { Cards } from './Cards';
import { LabelFilters } from './LabelFilters';

/** Five rows of three. */
const PAGE_SIZE = 15;

interface ShelfProps {
  kind: ContentKind;
  containerId?: number;
  /** Shown above the first page, until the user narrows the list. It ends with a heading. */
  opening?: ReactNode;
}

/** Cards to search, filter and page. The choices are in the address, so Back returns to them. */
export function Shelf({ kind, containerId, opening }: ShelfProps): ReactNode {
  const [address, setAddress] = useSearchParams();
  const read = (name: string): string | undefined => address.get(name) || undefined;
  const [typed, setTyped] = useState(read('search') ?? '');
  const filter = {
    type: RESOURCE_TYPES.find((type) => type === read('type')),
    tag: read('tag'),
    language: read('language'),
    search: useDebounced(typed.trim()) || undefined,
  };
  const paging = {
    page: Math.max(1, Number.parseInt(read('page') ?? '') || 1),
    pageSize: PAGE_SIZES.find((size) => String(size) === read('pageSize')) ?? PAGE_SIZE,
  };
  const call = useCall(
    API_OF[kind].list,
    { query: { ...filter, ...paging, containerId, forMe: true } },
    { placeholderData: keepPreviousData },
  );
  const isNarrowed = Object.values(filter).some(Boolean) || paging.page > 1;

  function choose(change: Record<string, string>): void {
    const next = Object.entries({ ...Object.fromEntries(address), page: '', ...change });
    setAddress(
      next.filter(([, value]) => value),
      { replace: true, preventScrollReset: !change.page },
    );
  }
  function onSearch(search: string): void {
    setTyped(search);
    choose({ search });
  }
  function clear(): void {
    setTyped('');
    setAddress({}, { replace: true });
  }

  const empty = isNarrowed ? (
    <Empty icon={<Search size={20} />} title={messages.noneFound}>
      <Button text={messages.clear} onClick={clear} />
    </Empty>
  ) : (
    <Empty
      icon={<Book size={20} />}
      title={messages.nothingYet}
      description={messages.nothingYetHelp}
    />
  );
  return (
    <>
      <div className="row content-filters">
        <SearchBox value={typed} onChange={onSearch} />
        {kind !== 'news' && (
          <TypeFilter value={filter.type} onChange={(type) => choose({ type: type ?? '' })} />
        )}
        {kind !== 'news' && !containerId && (
          <LabelFilters tag={filter.tag} language={filter.language} onChange={choose} />
        )}
      </div>
      {!isNarrowed && opening}
      <Loaded call={call}>
        {({ data, total }) =>
          data.length === 0 ? (
            <div className="card">{empty}</div>
          ) : (
            <>
              <Cards items={data} isTopLevel={isNarrowed || !opening} />
              {total > Math.min(paging.pageSize, PAGE_SIZE) && (
                <Pager
                  {...paging}
                  total={total}
                  onChange={({ page, pageSize }) =>
                    choose({ page: String(page), pageSize: String(pageSize) })
                  }
                />
              )}
            </>
          )
        }
      </Loaded>
    </>
  );
}

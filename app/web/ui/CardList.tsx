import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { Endpoint, RequestParts } from '../../contract/endpoint';
import type { ListQuery } from '../../contract/lists';
import { FIRST_PAGE, Pager } from './Pager';
import { Loaded } from './States';
import { useCall } from './use-call';

interface CardListProps<Item> {
  label: string;
  endpoint: Endpoint<
    { query: ListQuery; params?: RequestParts['params'] },
    { data: Item[]; total: number }
  >;
  params?: RequestParts['params'];
  query?: RequestParts['query'];
  className?: string;
  empty: ReactNode;
  children: (item: Item) => ReactNode;
}

/** A list that the server pages, where a table would not suit. */
export function CardList<Item extends { id: number }>(props: CardListProps<Item>): ReactNode {
  const { label, endpoint, params, query, className = 'stack', empty, children } = props;
  const [paging, setPaging] = useState(FIRST_PAGE);
  const call = useCall(
    endpoint,
    { params, query: { ...query, ...paging } },
    { placeholderData: keepPreviousData, staleTime: 0 },
  );
  const isPastTheEnd = !call.isPlaceholderData && call.data?.data.length === 0 && paging.page > 1;
  if (isPastTheEnd) setPaging({ ...paging, page: 1 });
  return (
    <Loaded call={call}>
      {({ data, total }) =>
        total === 0 ? (
          empty
        ) : (
          <div>
            <ul className={`plain-list ${className}`} aria-label={label}>
              {data.map((item) => (
                <li key={item.id}>{children(item)}</li>
              ))}
            </ul>
            {total > Math.min(paging.pageSize, FIRST_PAGE.pageSize) && (
              <Pager {...paging} total={total} onChange={setPaging} />
            )}
          </div>
        )
      }
    </Loaded>
  );
}

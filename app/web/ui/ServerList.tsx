import { Search } from '@blueprintjs/icons';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { Endpoint, RequestParts } from '../../contract/endpoint';
import type { ListQuery } from '../../contract/lists';
import { DataTable, type Column } from './DataTable';
import { messages } from './messages';
import { FIRST_PAGE, Pager } from './Pager';
import { SearchBox } from './SearchBox';
import { Empty, Loaded } from './States';
import { useCall } from './use-call';
import { useDebounced } from './use-debounced';

type Filter = Record<string, string | undefined>;

interface ServerListProps<Output, Row> {
  label: string;
  endpoint: Endpoint<{ query: ListQuery; params?: RequestParts['params'] }, Output>;
  /** Finds the page of rows in the endpoint's answer. */
  read: (output: Output) => { items: Row[]; total: number };
  columns: Column<Row>[];
  rowKey?: (row: Row) => string | number;
  /** Shown in place of the list while there is nothing at all. */
  empty: ReactNode;
  /** More of the endpoint's query, and the controls beside the search box that set it. */
  filter?: Filter;
  /** More of the query that the user cannot change, so an answer without rows is `empty`. */
  fixed?: Filter;
  /** For an endpoint whose path has them. */
  params?: RequestParts['params'];
  controls?: ReactNode | ((search: string | undefined) => ReactNode);
  /** Changes all over the app add to it, so it is read afresh each time it is shown. */
  isLive?: boolean;
  /** What the search box holds at first. */
  firstSearch?: string;
}

/** A list that the server searches, sorts and pages. */
export function ServerList<Output, Row>(props: ServerListProps<Output, Row>): ReactNode {
  const {
    endpoint,
    read,
    empty,
    filter = {},
    fixed,
    params,
    controls,
    isLive,
    firstSearch = '',
    ...table
  } = props;
  const [typed, setTyped] = useState(firstSearch);
  const [order, setOrder] = useState<ListQuery>({});
  const [paging, setPaging] = useState(FIRST_PAGE);
  const narrowing = Object.values(filter).join('');
  const [narrowedBy, setNarrowedBy] = useState(narrowing);
  if (narrowedBy !== narrowing) {
    setNarrowedBy(narrowing);
    setPaging({ ...paging, page: 1 });
  }
  const search = useDebounced(typed.trim()) || undefined;
  const query = { ...fixed, ...filter, search, ...order, ...paging };
  const call = useCall(
    endpoint,
    { query, params },
    { placeholderData: keepPreviousData, ...(isLive && { staleTime: 0 }) },
  );

  const shown = call.data && read(call.data);
  const pastTheEnd = !call.isPlaceholderData && shown?.items.length === 0 && paging.page > 1;
  if (pastTheEnd) setPaging({ ...paging, page: paging.page - 1 });
  const nothingYet =
    shown?.total === 0 && !typed && !search && !narrowing && !call.isPlaceholderData;
  if (nothingYet) return <div className="card">{empty}</div>;

  const onSearch = (text: string): void => {
    setTyped(text);
    setPaging({ ...paging, page: 1 });
  };
  return (
    <div className="card">
      <div className="list-search">
        <SearchBox value={typed} onChange={onSearch} />
        {typeof controls === 'function' ? controls(search) : controls}
      </div>
      <Loaded call={call}>
        {() =>
          shown?.total ? (
            <>
              <DataTable {...table} rows={shown.items} order={order} onOrder={setOrder} />
              <Pager {...paging} total={shown.total} onChange={setPaging} />
            </>
          ) : (
            <Empty icon={<Search size={20} />} title={messages.noRecords} />
          )
        }
      </Loaded>
    </div>
  );
}

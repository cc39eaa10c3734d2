import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { PENDING_STATUS, suppliersApi } from '../../../../contract/suppliers';
import { useCall } from '../../../ui/use-call';
import { RunningBatches } from '../invite/BatchProgress';
import { messages } from '../messages';
import { SupplierList } from './SupplierList';

const LISTS = ['attached', 'invited', 'approvals', 'submissions', 'detached'] as const;

/** The Partners tab. `submissions` is its list of data submissions. */
export function PartnerLists({ submissions }: { submissions: ReactNode }): ReactNode {
  const [search] = useSearchParams();
  const list = LISTS.find((name) => name === search.get('list')) ?? 'attached';
  const query = { status: PENDING_STATUS, pageSize: 1 };
  const waiting = useCall(suppliersApi.approvals, { query }, { staleTime: 0 }).data?.total ?? 0;
  return (
    <>
      <RunningBatches />
      <nav className="partner-lists" aria-label={messages.whichList}>
        {LISTS.map((name) => (
          <Link
            key={name}
            to={`?type=partners&list=${name}`}
            replace
            aria-current={name === list && 'page'}
          >
            {messages.lists[name]}
            {name === 'approvals' && waiting > 0 && (
              <span className="partner-count">{waiting}</span>
            )}
          </Link>
        ))}
      </nav>
      {list === 'submissions' ? submissions : <SupplierList key={list} list={list} />}
    </>
  );
}

import { Callout } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { carbonApi } from '../../../../contract/carbon';
import type { DataSetStatus } from '../../../../contract/data-sets';
import { LARGEST_PAGE } from '../../../../contract/lists';
import { paths } from '../../../ui/paths';
import { useCall } from '../../../ui/use-call';
import './emissions.css';
import { emissionWords as words } from './messages';

interface Props {
  status: DataSetStatus;
  /** Why the factors that were ticked could not be saved. */
  failure?: string;
}

/** Points to Matching while some of a data set's activity has no emissions. */
export function Uncalculated({ status, failure }: Props): ReactNode {
  const { data } = useCall(
    carbonApi.listOpen,
    { query: { pageSize: LARGEST_PAGE } },
    { gcTime: 0 },
  );
  const ours = new Set(status.indicators.map(({ name }) => name.toLowerCase()));
  const open = (data?.items ?? []).filter(
    ({ indicator, from, to }) =>
      ours.has(indicator.name.toLowerCase()) &&
      from <= (status.to ?? to) &&
      to >= (status.from ?? from),
  );
  const names = [...new Set(open.map(({ indicator }) => indicator.name))];
  if (!failure && names.length === 0) return null;
  const lacksYears = !failure && open.every(({ problem }) => problem === 'noYear');
  return (
    <Callout
      className="offer-open"
      intent={failure ? 'danger' : 'none'}
      role={failure ? 'alert' : undefined}
      icon={null}
    >
      <bdi>
        {failure ? words.notAccepted(failure) : words.uncalculated(names)}{' '}
        <Link to={`${paths.carbon}?tab=${lacksYears ? 'factors' : 'matching'}`}>
          {lacksYears ? words.importYears : words.matching}
        </Link>
      </bdi>
    </Callout>
  );
}

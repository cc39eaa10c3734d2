import { Callout } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Query } from 'tessera-esg/registry';
import { queryApi } from '../../../../contract/query';
import { paths } from '../../../ui/paths';
import { useServices } from '../../../ui/services';
import './emissions.css';
import { emissionWords as words } from './messages';

interface Props {
  dataSetId: number;
  /** Why the factors that were ticked could not be saved. */
  failure?: string;
}

/** Points to Matching while some of a data set's activity has no emissions. */
export function Uncalculated({ dataSetId, failure }: Props): ReactNode {
  const { runQuery } = useServices();
  const query: Query = {
    measures: ['emissions.co2e'],
    filters: [{ member: 'esg.dataSet', operator: 'equals', values: [String(dataSetId)] }],
  };
  const { data } = useQuery({
    queryKey: [queryApi.run.path, query],
    queryFn: ({ signal }) => runQuery(query, signal),
    gcTime: 0,
  });
  const names = data?.emissions?.uncalculated ?? [];
  if (!failure && names.length === 0) return null;
  return (
    <Callout
      className="offer-open"
      intent={failure ? 'danger' : 'none'}
      role={failure ? 'alert' : undefined}
      icon={null}
    >
      <bdi>
        {failure ? words.notAccepted(failure) : words.uncalculated(names)}{' '}
        <Link to={`${paths.carbon}?tab=matching`}>{words.matching}</Link>
      </bdi>
    </Callout>
  );
}

import { keepPreviousData, type UseQueryResult } from '@tanstack/react-query';
import type { DateRange, Filter } from 'tessera-esg/registry';
import { queryApi, type Fields } from '../../../contract/query';
import type { LabelledFilter } from '../../../contract/views';
import { useServices } from '../../ui/services';
import { useCall } from '../../ui/use-call';

/** The one data set that a dashboard's own filters limit it to, if they do. */
export function dataSetOf(fixed: Filter[]): number | undefined {
  const [dataSet] = fixed.flatMap((filter) => {
    const limited =
      'member' in filter && filter.member === 'esg.dataSet' && filter.operator === 'equals';
    return limited && filter.values?.length === 1 ? [Number(filter.values[0])] : [];
  });
  return dataSet;
}

/** What a dashboard can show: the fields of its one data set, if it is limited to one, in these dates. */
export function useFields(
  fixed: LabelledFilter[],
  { dates, enabled = true }: { dates?: DateRange | null; enabled?: boolean } = {},
): UseQueryResult<Fields> {
  const dataSet = dataSetOf(fixed.map(({ filter }) => filter));
  const { chartsOnly } = useServices();
  return useCall(
    queryApi.fields,
    { query: { dataSet, from: dates?.[0], to: dates?.[1] } },
    { placeholderData: keepPreviousData, enabled: enabled && !chartsOnly },
  );
}

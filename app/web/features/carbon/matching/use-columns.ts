import { queryApi, type GroupingField } from '../../../../contract/query';
import { useCall } from '../../../ui/use-call';

/** These follow from the indicator or from the factor, so they cannot choose one. */
const DERIVED = /^esg\.(kpi|kpiCode|source|scope3Category|comparisonSet)$/;

export interface Columns {
  titleOf(member: string): string;
  /** Those that an indicator's records have values in, with how many. */
  of(indicator: number): GroupingField[];
}

/** The columns that a rule can test. */
export function useColumns(): Columns {
  const { data } = useCall(queryApi.fields, { query: {} });
  const titleOf = (member: string): string =>
    data?.groupings.find((one) => one.member === member)?.title ?? member.replace(/^esg\./, '');
  return {
    titleOf,
    of(indicator) {
      const field = data?.measures.find(
        ({ measure }) =>
          typeof measure !== 'string' && 'indicator' in measure && measure.indicator === indicator,
      );
      return (field?.groupings ?? [])
        .filter(({ member }) => !DERIVED.test(member))
        .map((one) => ({ ...one, title: titleOf(one.member) }));
    },
  };
}

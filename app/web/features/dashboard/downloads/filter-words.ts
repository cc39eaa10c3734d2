import { isTimeGrouping, type Filter } from 'tessera-esg/registry';
import type { Fields } from '../../../../contract/query';
import { groupingTitle } from '../../../../contract/suggestions';
import type { LabelledFilter } from '../../../../contract/views';
import { messages as dashboardMessages } from '../messages';
import { pickedMembers, picksOf } from '../../../../contract/scope';
import { messages } from './messages';

const NO_FIELDS: Fields = { measures: [], groupings: [], dateRange: null };

/** One phrase for each member, such as `Location: North, South`. */
export function filterWords(picks: LabelledFilter[], fields: Fields | undefined): string[] {
  return pickedMembers(picks).map((member) => {
    const title = isTimeGrouping(member)
      ? dashboardMessages.date
      : groupingTitle(fields ?? NO_FIELDS, member);
    return messages.filter(title, [...new Set(picksOf(picks, member).map(({ label }) => label))]);
  });
}

/** Whether a pick is among a query's filters, alone or as one alternative. */
export function isApplied(pick: LabelledFilter, filters: Filter[]): boolean {
  return filters.some(
    (filter) => filter === pick.filter || ('or' in filter && isApplied(pick, filter.or)),
  );
}

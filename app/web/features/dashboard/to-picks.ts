import type { Filter } from 'tessera-esg/registry';
import { memberOfFilter, pickedMembers, picksOf } from '../../../contract/scope';
import { sameMember } from '../../../contract/suggestions';
import type { LabelledFilter } from '../../../contract/views';
import { messages } from './messages';

/** Stored filters as picks, so that `toFilters` gives the same meaning back. */
export function toPicks(filters: Filter[]): LabelledFilter[] {
  const whole = filters.map((filter) => ({ label: describe(filter), filter }));
  return pickedMembers(whole).flatMap((member) => {
    const [only, ...others] = picksOf(whole, member).map(({ filter }) => filter);
    if (!only) return [];
    const sameMemberOr =
      'or' in only && only.or.every((each) => sameMember(memberOfFilter(each), member));
    const parts =
      others.length > 0 ? [{ and: [only, ...others] }] : sameMemberOr ? only.or : [only];
    return parts.map((filter) => ({ label: describe(filter), filter }));
  });
}

function describe(filter: Filter): string {
  if (!('member' in filter))
    return ('and' in filter ? filter.and : filter.or).map(describe).join(', ');
  const words: Record<string, string> = { equals: '', in: '', ...messages.operators };
  const values = filter.values?.map((value) => value ?? messages.none).join(', ') ?? '';
  return `${words[filter.operator] ?? filter.operator} ${values}`.trim();
}

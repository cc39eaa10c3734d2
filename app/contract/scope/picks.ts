import type { DateRange, Filter } from 'tessera-esg/registry';
import { sameMember } from '../suggestions';
import type { LabelledFilter } from '../views';

/** One chosen value. Picks of one member are alternatives, and all members must match. */
export interface Pick extends LabelledFilter {
  /** The key of the chart whose mark it is. It narrows every chart but that one. */
  from?: string;
  /** For a date: the periods that its chart was drilled into, the outermost first. */
  within?: DateRange[];
}

/** By the tag that they are sent to. */
export type Picks = ReadonlyMap<string, Pick[]>;
export const NO_PICKS: Picks = new Map();
/** The tag of the picks that filter the whole dashboard. */
export const EVERYONE = '';

export function memberOfFilter(filter: Filter): string {
  if ('member' in filter) return filter.member;
  const [first] = 'and' in filter ? filter.and : filter.or;
  return first ? memberOfFilter(first) : '';
}

export function picksOf(picks: Pick[], member: string): Pick[] {
  return picks.filter(({ filter }) => sameMember(memberOfFilter(filter), member));
}

export function pickedMembers(picks: LabelledFilter[], first: string[] = []): string[] {
  const all = [...first, ...picks.map(({ filter }) => memberOfFilter(filter))];
  return all.filter((member, at) => all.findIndex((other) => sameMember(member, other)) === at);
}

export function replacePicks(picks: Pick[], member: string, chosen: Pick[]): Pick[] {
  const old = picksOf(picks, member);
  return [...picks.filter((pick) => !old.includes(pick)), ...chosen];
}

export function toFilters(picks: LabelledFilter[]): Filter[] {
  return pickedMembers(picks).flatMap((member) => {
    const filters = picksOf(picks, member).map(({ filter }) => filter);
    return filters.length > 1 ? [{ or: filters }] : filters;
  });
}

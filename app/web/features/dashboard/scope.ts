import {
  followsRange,
  frameOf,
  type Picks,
  type QueryScope,
  type ShownRange,
} from '../../../contract/scope';
import type { Dashboard as Content } from '../../../contract/views';
import type { ActiveRange } from '../date-range';

/** On the page, a chart can also change the dates. */
export interface Scope extends QueryScope {
  range: ActiveRange;
}

/** What a dashboard adds to the queries of all its charts. */
export function scopeOf<Range extends ShownRange>(
  { viewCharts, filters }: Pick<Content, 'viewCharts' | 'filters'>,
  range: Range,
  picks: Picks,
): QueryScope & { range: Range } {
  return {
    range,
    fixed: filters.map(({ filter }) => filter),
    picks,
    ownDated: viewCharts
      .filter(({ query, options }) => !followsRange(query, frameOf(options)))
      .map(({ key }) => key),
  };
}

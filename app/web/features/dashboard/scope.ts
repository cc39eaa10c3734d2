import type { QueryScope } from '../../../contract/scope';
import type { ActiveRange } from '../date-range';

/** On the page, a chart can also change the dates. */
export interface Scope extends QueryScope {
  range: ActiveRange;
}

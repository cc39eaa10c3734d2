import { currencySign, unitOf } from 'tessera-esg/registry';
import type { Book, Rule } from '../../../contract/carbon-book';
import type { Indicator } from '../../../contract/catalogue';
import type { Library } from '../factors';
import type { Days } from './days';

/** How often records come, which says how many days each stands for. */
export type Step = 'period' | 'day' | 'week' | 'month' | 'irregular';

/** Records that are accounted for alike: of one stream, site, method and scope, under one rule. */
export interface Activity {
  /** Its place in the list. */
  id: number;
  stream: number;
  indicator: Indicator;
  unit: string | null;
  location: number | null;
  method: string | null;
  scope: number | null;
  /** Where the records state their emissions or a factor: what turns that into kg. */
  own?: { column: 'value' | 'product'; toKg: number };
  /** The factor id that the records name. */
  named: string | null;
  rule?: Rule;
  days: Days;
  step: Step;
}

/** All that decides how activity is accounted for. */
export interface Policy {
  book: Book;
  library: Library;
  /** `MM-DD`. */
  yearStart: string;
}

export const isExcluded = ({ rule }: Activity): boolean => rule?.factor === null;

/** The id of the library's factor for it. A record's own factor comes first, then the id that it names. */
export const factorIdOf = ({ own, named, rule }: Activity): string | null =>
  own ? null : (named ?? rule?.factor ?? null);

export const hasFactor = (activity: Activity): boolean =>
  Boolean(activity.own ?? factorIdOf(activity));

export const isMoney = (unit: string | null): boolean => Boolean(currencySign(unit));

const EMITTING_CODES = /^(energy|water|waste|travel|freight|refrigerant)/;
const PHYSICAL = ['energy', 'volume', 'mass', 'distance', 'passengerDistance', 'freight', 'nights'];

/** Whether an inventory that lacks it is plainly incomplete. */
export const surelyEmits = ({ aggregation, code }: Indicator): boolean =>
  aggregation === 'sum' && EMITTING_CODES.test(code ?? '');

/** Whether it is worth asking for its factor. */
export function mayEmit(indicator: Indicator, unit: string | null): boolean {
  const { aggregation, code } = indicator;
  const measurable = unit !== null && (isMoney(unit) || PHYSICAL.includes(unitOf(unit).kind));
  return (
    surelyEmits(indicator) || (aggregation === 'sum' && (code ? code === 'spend' : measurable))
  );
}

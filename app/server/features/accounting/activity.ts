import { currencySign, findUnit, unitOf } from 'tessera-esg/registry';
import type { Book, Rule } from '../../../contract/carbon-book';
import type { Indicator } from '../../../contract/catalogue';
import type { Library } from '../factors';
import type { Cadence } from './cadence';
import type { Days } from './days';

/** Records that are accounted for alike: of one stream, site, method and scope, under one rule. */
export interface Activity {
  /** Its place in the list. */
  id: number;
  stream: number;
  indicator: Indicator;
  unit: string | null;
  /** Null too where its sites need not be told apart. */
  location: number | null;
  method: string | null;
  scope: number | null;
  /** Where the records state their emissions or a factor: what turns that into kg. */
  own?: { column: 'value' | 'product'; toKg: number };
  /** The factor id that the records name. */
  named: string | null;
  rule?: Rule;
  /** Set only where the supplier has figures of its own. A `figure` is one of them. */
  supplier?: { id: number; figure?: { dataSet: number; category: string | null } };
  days: Days;
  cadence: Cadence;
}

/** All that decides how activity is accounted for. */
export interface Policy {
  book: Book;
  library: Library;
  /** `MM-DD`. */
  yearStart: string;
  /** By `supplierKey()` of a name in the records, the supplier that it means. */
  supplierNames: Map<string, number>;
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

const EMITTING_NAMES =
  /\b(electric(ity)?|gas|diesel|petrol|gasoline|fuel|oil|lpg|propane|steam|water)\b/i;
const NOT_USE =
  /\b(costs?|price|spend|bills?|meters?|readings?|leaks?|spills?|incidents?|number|count|vehicles?|cars?)\b/i;

/** Whether an inventory that lacks it is plainly incomplete. Fuel in an unknown unit has no code, only its name. */
export function surelyEmits({ aggregation, code, name }: Indicator, unit: string | null): boolean {
  if (aggregation !== 'sum') return false;
  if (code) return EMITTING_CODES.test(code);
  return !findUnit(unit ?? '') && EMITTING_NAMES.test(name) && !NOT_USE.test(name);
}

/** Whether it is worth asking for its factor. */
export function mayEmit(indicator: Indicator, unit: string | null): boolean {
  const { aggregation, code } = indicator;
  const measurable = unit !== null && (isMoney(unit) || PHYSICAL.includes(unitOf(unit).kind));
  return (
    surelyEmits(indicator, unit) ||
    (aggregation === 'sum' && (code ? code === 'spend' : measurable))
  );
}

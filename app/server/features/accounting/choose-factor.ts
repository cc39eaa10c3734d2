import { findUnit, unitOf } from 'tessera-esg/registry';
import { UK, type Site } from '../../../contract/carbon-book';
import type { Indicator } from '../../../contract/catalogue';
import type { Problem } from '../../../contract/carbon';
import { setTitle, type Factor } from '../../../contract/factors';
import type { Entry, Library } from '../factors';
import type { Policy } from './activity';
import { yearOf } from './days';
import { messages } from './messages';

export interface Measured {
  indicator: Pick<Indicator, 'name' | 'code'>;
  unit: string | null;
}

export interface Choice extends Entry {
  /** The factor's units in one of the records'. */
  units: number;
  /** The year that it stands in for. */
  standsInFor?: number;
}

export interface Obstacle {
  problem: Problem;
  message: string;
}

const CALENDAR = '01-01';
const NET = /\bnet\s*(cv|calorific)|\b(ncv|lhv)\b|\(net\)/i;
const GROSS = /\bgross\s*(cv|calorific)|\b(gcv|hhv)\b|\(gross\)/i;

/** A reporting year takes the set of the year that most of it falls in, and the later of a tie. */
export function factorYearOf(day: number, { book, yearStart }: Policy): number {
  if (book.settings.factorsBy === 'activityDate') return yearOf(day, CALENDAR);
  return yearOf(day, yearStart) + Number(yearStart >= '07-01');
}

/** `kWh (Net CV)` is kWh. */
export function bareUnit(unit: string | null): string | null {
  const bare = unit?.replace(/[\s(,]*\b(net|gross|ncv|gcv|lhv|hhv)\b.*$/i, '');
  return (bare && findUnit(bare)?.symbol) || unit;
}

/** How many of `per` one unit makes, if it converts. A journey's distance is that of one passenger. */
export function unitsIn({ indicator, unit }: Measured, per: string): number | undefined {
  const [own, wanted] = [bareUnit(unit), unitOf(per)];
  if (own === null)
    return wanted.kind === 'nights' && indicator.code === 'travel.hotel' ? 1 : undefined;
  const { kind, size } = unitOf(own);
  const fits =
    kind.toLowerCase() === wanted.kind.toLowerCase() ||
    (kind === 'distance' && wanted.kind === 'passengerDistance');
  return fits ? Number(size) / Number(wanted.size) : undefined;
}

/** Of a factor's family, the one for these records. Only a fuel goes from one kind of unit to another. */
function fitted(entry: Entry, measured: Measured, library: Library): Factor | undefined {
  const { indicator, unit } = measured;
  const words = `${indicator.name} ${unit}`;
  const stated = NET.test(words) ? 'net' : GROSS.test(words) ? 'gross' : undefined;
  const calorific = stated ?? entry.factor.calorific ?? 'gross';
  const fits = (factor: Factor): boolean =>
    unitsIn(measured, factor.unit) !== undefined && (factor.calorific ?? calorific) === calorific;
  if (fits(entry.factor)) return entry.factor;
  const isFuel = indicator.code === 'energy.gas' || indicator.code === 'energy.fuel';
  if (!isFuel && unitsIn(measured, entry.factor.unit) === undefined) return undefined;
  const family = library.familyOf(entry).filter(fits);
  return family.find((factor) => factor.unit === unit) ?? family[0];
}

/** The year's own figure, or one for any year. The newest stands in for later years, and for no others. */
function entryFor(id: string, year: number, library: Library): Entry | undefined {
  const entries = library.yearsOf(id);
  const [newest] = entries;
  const own = entries.find(({ set }) => set.year === year || set.year === null);
  if (own || !newest || year < (newest.set.year ?? 0)) return own;
  const ofTheFile = newest.set.kind === 'starter' || newest.set.kind === 'official';
  const dropped = library.sets.some((set) => set.kind === 'official' && set.year === year);
  return ofTheFile && dropped ? undefined : newest;
}

export function chooseFactor(
  id: string,
  measured: Measured,
  year: number,
  library: Library,
): Choice | Obstacle {
  const name = library.yearsOf(id)[0]?.factor.name;
  if (name === undefined) return { problem: 'unknown', message: messages.unknown(id) };
  const entry = entryFor(id, year, library);
  if (!entry) return { problem: 'noYear', message: messages.noYear(name, year) };
  const factor = fitted(entry, measured, library);
  const units = factor && unitsIn(measured, factor.unit);
  if (!factor || units === undefined)
    return { problem: 'unit', message: messages.otherUnit(name, entry.factor.unit, measured.unit) };
  const { set } = entry;
  if (factor.value === null)
    return { problem: 'blank', message: messages.blank(name, setTitle(set)) };
  return { factor, set, units, ...(set.year !== null && set.year < year && { standsInFor: year }) };
}

/** Why a UK factor may not be used at a site, if it may not. */
export function obstacleAbroad(
  { factor, set }: Entry,
  country: string | null,
  allowed: Site['ukFactors'],
  isGrid: boolean,
): Obstacle | undefined {
  if (!set.uk || country === null || country === UK) return undefined;
  if (allowed === 'all' || (allowed === 'exceptGrid' && !isGrid)) return undefined;
  return { problem: 'abroad', message: messages.abroad(factor.name, country) };
}

/** The kWh in one unit of the records. It hardly changes, so the nearest year will do. */
export function energyIn(
  id: string | null,
  measured: Measured,
  year: number,
  library: Library,
): number | undefined {
  const direct = unitsIn(measured, 'kWh');
  if (direct !== undefined || id === null) return direct;
  const distance = ({ set }: Entry): number => Math.abs((set.year ?? year) - year);
  for (const entry of library.yearsOf(id).toSorted((a, b) => distance(a) - distance(b))) {
    const factor = fitted(entry, measured, library);
    const units = factor && unitsIn(measured, factor.unit);
    if (factor?.kwh && units) return factor.kwh * units;
  }
  return undefined;
}

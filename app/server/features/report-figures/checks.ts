import {
  coverageText,
  type DateRange,
  type Query,
  type QueryResult,
  type ScopedMeasure,
} from 'tessera-esg/registry';
import { countryName, UK } from '../../../contract/carbon-book';
import { activityOf, isEmissions, keyedRows, reshaped, sidesOf, type Desk } from './asking';
import { completenessOf, type Year } from './completeness';
import { words } from './messages';
import { wholeMonths } from './months';
import { profileOf, type Profile } from './series';
import { unconvertedIn } from './unconverted';

export interface Findings {
  notes: string[];
  gaps: string[];
  /** Why the two years cannot be compared. */
  unfair: string[];
}

export interface Dated {
  query: Query;
  dates: DateRange;
}

/** As for a dashboard, a hundredth more missing from one year than from the other misleads. */
const MATERIAL = 0.01;
const HAS_RECORDS = /^(esg\.(data|male|female)|emissions\.(co2e|co2eMarket|energy))$/;

export function merged(all: Partial<Findings>[]): Findings {
  const of = (part: keyof Findings): string[] => [
    ...new Set(all.flatMap((one) => one[part] ?? [])),
  ];
  return { notes: of('notes'), gaps: of('gaps'), unfair: of('unfair') };
}

function ofEmissions({ emissions = {} }: QueryResult): Findings {
  const { uncalculated, uneven, estimatedPercent, standIns = [], fallback } = emissions;
  return {
    gaps: [
      ...(uncalculated ? [words.uncalculated(uncalculated)] : []),
      ...(estimatedPercent ? [words.estimated(estimatedPercent)] : []),
    ],
    notes: [
      ...standIns.map(({ set, year }) => words.standIn(set, year)),
      ...(fallback ? [words.fallback] : []),
    ],
    unfair: uneven ? [words.why.uneven(uneven)] : [],
  };
}

/** Names are all there is to go by, so it is a warning and nothing is left out. */
function mayOverlap(names: string[]): boolean {
  const has = (pattern: RegExp): boolean => names.some((name) => pattern.test(name));
  const isByKindAndRoute =
    has(/non-?\s?hazardous/i) &&
    has(/landfill|recycl|incinerat/i) &&
    names.some((name) => /hazardous/i.test(name) && !/landfill|recycl|incinerat/i.test(name));
  return isByKindAndRoute || (has(/^total\b/i) && !names.every((name) => /^total\b/i.test(name)));
}

function ofProfile(
  { series, indicators }: Profile,
  side: ScopedMeasure,
  dates: DateRange,
): Findings {
  const all = [...series.values()];
  const once = all.filter(({ flow, amounts }) => flow === 'steady' && amounts.size === 1);
  const isLong = wholeMonths(dates).length > 1;
  const doubled = all.filter(({ isDoubled }) => isDoubled);
  const sitesOf = (what: string): string[] =>
    doubled.flatMap((one) => (one.what === what && one.site) || []);
  const isAdded = indicators.length > 1 && side.member.startsWith('esg.');
  return {
    notes: [
      ...(isAdded ? [words.addsUp(indicators)] : []),
      ...(isLong && once.length > 0
        ? [words.once([...new Set(once.map(({ what }) => what))])]
        : []),
    ],
    gaps: [
      ...doubled.map(({ what }) => words.twice(what, sitesOf(what).sort())),
      ...(isAdded && mayOverlap(indicators) ? [words.mayOverlap(indicators)] : []),
    ],
    unfair: doubled.length > 0 ? [words.why.incomplete] : [],
  };
}

function ofYears(desk: Desk, now: Year, before: Year): Findings {
  const own = completenessOf(desk, now, before);
  if (before.series.size === 0) return { notes: [], gaps: own.gaps, unfair: [] };
  const earlier = completenessOf(desk, before, now);
  const isUneven =
    Math.abs(own.shortfall - earlier.shortfall) >= MATERIAL ||
    [...before.series.values()].some(({ isDoubled }) => isDoubled);
  return {
    notes: earlier.gaps.map(words.earlier),
    gaps: own.gaps,
    unfair: isUneven ? [words.why.incomplete] : [],
  };
}

async function checkSide(
  desk: Desk,
  query: Query,
  side: ScopedMeasure,
  years?: [Dated, Dated],
): Promise<Findings> {
  if (!HAS_RECORDS.test(side.member)) return merged([]);
  const compare = isEmissions(side) ? years?.[1].dates : undefined;
  const whole = await desk.ask({ ...reshaped(query, [side]), compare });
  const coverage = { gaps: whole.coverage ? [`${coverageText(whole.coverage)}.`] : [] };
  if (!years || whole.measures[0]?.total === null) return merged([ofEmissions(whole), coverage]);
  const [now, before] = years;
  // Activity that lacks a factor is not missing as well.
  const isOpen = whole.emissions?.uncalculated ?? whole.emissions?.uneven;
  const measures = isOpen ? [side, activityOf(side)] : [side];
  const [own, earlier] = await Promise.all([
    profileOf(desk, now.query, measures),
    profileOf(desk, before.query, measures),
  ]);
  // Series by site cannot be set beside series of all sites together.
  const series = own.bySite === earlier.bySite ? earlier.series : new Map();
  const isJudged = own.bySite && earlier.bySite;
  return merged([
    ofEmissions(whole),
    ofProfile(own, side, now.dates),
    ofYears(desk, { ...now, ...own }, { ...before, series }),
    isJudged || !whole.coverage ? {} : { ...coverage, unfair: [words.why.incomplete] },
  ]);
}

async function sitesIn(desk: Desk, query: Query, side: ScopedMeasure): Promise<(string | null)[]> {
  const rows = keyedRows(await desk.ask(reshaped(query, [side], ['esg.location'])));
  return rows.flatMap(({ keys: [site = null], values: [value] }) => (value ? [site] : []));
}

export const goesByCountry = (query: Query): boolean =>
  /"\w+\.country"/.test(JSON.stringify(query));

/** What the site register leaves open, for a figure that goes by its countries or floor areas. */
async function checkSites(desk: Desk, query: Query): Promise<Partial<Findings>> {
  const [above, below] = sidesOf(query);
  if (!above) return {};
  if (below?.member === 'emissions.floorArea') {
    const filters = above.filters?.filter(
      (one) => !('member' in one && one.member === below.member),
    );
    const sites = await sitesIn(desk, query, { ...above, filters });
    const without = sites.flatMap((site) => (site && !desk.sites.get(site)?.floorArea ? site : []));
    return { gaps: without.length > 0 ? [words.noArea(without.sort())] : [] };
  }
  if (!goesByCountry(query)) return {};
  const sites = await sitesIn(desk, query, below ?? above);
  const { country } = desk.book.settings;
  const home = countryName(country ?? UK);
  const without = sites.flatMap((site) => (site && !desk.sites.get(site)?.country ? site : []));
  const said = [
    ...(without.length > 0 ? [words.noCountry(without.sort(), home)] : []),
    ...(sites.includes(null) ? [words.noSite(home)] : []),
  ];
  // Without the organisation's own country, it is only a guess.
  return country ? { notes: said } : { gaps: said };
}

function checkPeriod({ today }: Desk, [now, before]: [Dated, Dated]): Partial<Findings> {
  if (now.dates[1] > today) return { gaps: [words.unfinished], unfair: [words.why.unfinished] };
  return { unfair: before.dates[1] >= now.dates[0] ? [words.why.overlap] : [] };
}

/** What a reader should know of a figure. There are no `years` for all time. */
export async function check(desk: Desk, query: Query, years?: [Dated, Dated]): Promise<Findings> {
  const found: Partial<Findings>[] = years ? [checkPeriod(desk, years)] : [];
  // One country's part is within the whole, so checking the whole checks it too.
  const sides = goesByCountry(query) ? sidesOf(query).slice(-1) : sidesOf(query);
  for (const side of sides) {
    const names = await unconvertedIn(desk, query, side);
    found.push(await checkSide(desk, query, side, years));
    if (names.length > 0) found.push({ gaps: [words.unconverted(names)] });
  }
  return merged([...found, await checkSites(desk, query)]);
}

import type { Coverage, Filter } from 'tessera-esg/registry';
import type { Term } from '../plan/measures';
import type { Plan } from '../plan/plan';
import { momentOf, overlap, type Span } from '../plan/spans';
import type { Reader } from '../store/reader';
import { bitsBelow, countBits, highestBit, monthsByLocation, type Reporting } from './reporting';

/** Which locations a figure lacks in its last month. */
export interface Shortfall extends Coverage {
  /** Enough is missing to make a comparison mislead. */
  material: boolean;
  /** The locations that reported in the last month, and in the earlier range if there is one. */
  alike: { count: number; filter: Filter };
}

interface Site {
  id: number;
  first: number;
  last: number;
  /** Its months with records, and all months with anyone's records since its first. */
  own: number;
  since: number;
  /** How many of those latest months it has missed. */
  behind: number;
  earlier: boolean;
}

/** A month without one of these may be a month in which nothing happened. */
const OCCASIONAL = /^(incidents|spend|refrigerant|travel)/;
/** Where fewer of the months are filled in, locations do not report on a schedule. */
const REGULAR = 0.8;
/** A location silent for longer is taken to have closed. */
const MOST_BEHIND = 3;
const MATERIAL = 0.01;

const monthOf = (iso: string): number => Number(iso.slice(0, 4)) * 12 + Number(iso.slice(5, 7)) - 1;
const firstMonth = ({ from }: Span): number =>
  Number.isFinite(from) ? monthOf(momentOf(from)) : 0;
const lastMonth = ({ until }: Span): number =>
  Number.isFinite(until) ? monthOf(momentOf(until - 1)) : Infinity;

function isScheduled({ source, streams }: Term): boolean {
  return (
    (source === 'value' || source === 'emissions') &&
    streams.some(
      ({ indicator: { aggregation, code } }) =>
        (aggregation === 'sum' || aggregation === 'level') && !OCCASIONAL.test(code ?? ''),
    )
  );
}

function sitesOf({ origin, months }: Reporting, previous: Span | undefined): Site[] {
  const anyone = [...months.values()].reduce((all, own) => all | own, 0n);
  const monthsFrom = (bit: number): number => countBits(anyone >> BigInt(bit));
  const [from, to] = previous ? [firstMonth(previous), lastMonth(previous)] : [0, -1];
  const before = bitsBelow(to + 1 - origin) & ~bitsBelow(from - origin);
  return [...months].map(([id, own]) => {
    const [first, last] = [highestBit(own & -own), highestBit(own)];
    return {
      id,
      first: origin + first,
      last: origin + last,
      own: countBits(own),
      since: monthsFrom(first),
      behind: monthsFrom(last + 1),
      earlier: (own & before) !== 0n,
    };
  });
}

/** Judged on the months before the last, which is the one in question. */
function reportRegularly(sites: Site[]): boolean {
  const sum = (of: (site: Site) => number): number => sites.reduce((all, one) => all + of(one), 0);
  const due = sum(({ since, behind }) => since - Math.max(1, behind));
  return sum(({ own, behind }) => own - Number(behind === 0)) >= due * REGULAR;
}

/** Undefined where the locations that were reporting all still are, and none is new. */
export async function shortfallOf(reader: Reader, plan: Plan): Promise<Shortfall | undefined> {
  const term = plan.measures.slice(0, plan.shown).find(({ earlier }) => !earlier)?.term;
  // Facts are not reported by locations, and which of those report is nothing to a supplier.
  const applies = !reader.snapshot.cube && reader.actor.onlySupplier === undefined;
  if (!applies || !term || !isScheduled(term)) return undefined;
  const range = overlap(plan.range, term.selection.span);
  if (range.until <= range.from) return undefined;
  const until = Math.min(lastMonth(range), monthOf(plan.today));
  const reporting = await monthsByLocation(reader, term, until);
  if (reporting.months.size < 2) return undefined;

  const sites = sitesOf(reporting, plan.previous);
  const month = Math.max(...sites.map(({ last }) => last));
  const from = Math.max(firstMonth(range), Math.min(...sites.map(({ first }) => first)));
  const closed = new Set(
    reader.snapshot.policy.book.sites.flatMap((site) =>
      site.closed && monthOf(site.closed) < month ? site.location : [],
    ),
  );
  const expected = sites.filter(
    ({ id, behind, earlier }) => (behind <= MOST_BEHIND || earlier) && !closed.has(id),
  );
  if (month < from || !reportRegularly(expected)) return undefined;

  const reported = expected.filter(({ behind }) => behind === 0);
  const compared = sites.some(({ earlier }) => earlier);
  const alike = new Set(reported.filter(({ earlier }) => earlier || !compared).map(({ id }) => id));
  if (alike.size === expected.length) return undefined;
  const months = month - from + 1;
  const missing = expected.reduce((all, { behind }) => all + Math.min(behind, months), 0);
  const others = new Set(sites.map(({ id }) => id).filter((id) => !alike.has(id)));
  const values = reader.snapshot.places.filter(({ id }) => others.has(id)).map(({ name }) => name);
  return {
    month: `${Math.floor(month / 12)}-${String((month % 12) + 1).padStart(2, '0')}-01`,
    reported: reported.length,
    expected: expected.length,
    material: missing / (expected.length * months) >= MATERIAL,
    alike: { count: alike.size, filter: { member: 'esg.location', operator: 'notEquals', values } },
  };
}

import { shiftDays, type DateRange } from 'tessera-esg/registry';
import type { Site } from '../../../contract/carbon-book';
import type { Desk } from './asking';
import { words } from './messages';
import { monthsText, wholeMonths } from './months';
import type { Series } from './series';

export interface Year {
  dates: DateRange;
  series: Map<string, Series>;
}

export interface Completeness {
  gaps: string[];
  /** What is missing, at the series' own averages, as a part of what there is. */
  shortfall: number;
}

interface Lack {
  kind: 'lacks' | 'absent' | 'sparse';
  months: number[];
  amount: number;
}

/** An occasional series that starts this many months late, or ends as early, is cut short. */
const LONG_SILENCE = 3;
const MOST_GAPS = 8;

const sum = (values: Iterable<number>): number => [...values].reduce((a, b) => a + b, 0);
const monthsOf = (series?: Series): number[] => [...(series?.amounts.keys() ?? [])];
const meanOf = ({ amounts }: Series): number => sum(amounts.values()) / amounts.size;
const sizeOf = (one: Series): number =>
  one.flow === 'level' ? meanOf(one) : sum(one.amounts.values());

/** 1 for records that come monthly and 3 for quarterly. Undefined for any others. */
function stepOf(months: number[]): number | undefined {
  const steps = months.slice(1).map((month, at) => month - (months[at] ?? 0));
  const part = (step: number): number => steps.filter((one) => one === step).length / steps.length;
  if (steps.length < 2) return undefined;
  if (part(1) > 1 / 2) return 1;
  return part(3) >= 1 / 2 && steps.every((step) => step % 3 === 0) ? 3 : undefined;
}

/** The months that are over, and in which the site was inside the boundary. */
function monthsDue([from, to]: DateRange, today: string, site?: Site): number[] {
  const start = [from, site?.opened ?? from].sort()[1] ?? from;
  const [end = to] = [to, site?.closed ?? to, shiftDays(today, -1)].sort();
  return site?.share === 0 ? [] : wholeMonths([start, end]);
}

function lackOf(own: Series, other: Series | undefined, due: number[]): Lack | undefined {
  const months = monthsOf(own);
  const [first = 0, last = 0] = [months[0], months.at(-1)];
  // A few large figures beside the other year's many small ones are totals, and not months.
  const isAlike = other && own.flow !== 'level' && meanOf(own) < 2 * meanOf(other);
  const step = stepOf(months) ?? (isAlike ? stepOf(monthsOf(other)) : undefined);
  if (!step) {
    const isEven = months.length === 1 || (months.length === 2 && last - first === 6);
    const isSparse = own.flow === 'steady' && !isEven && due.some((one) => !own.amounts.has(one));
    return isSparse ? { kind: 'sparse', months, amount: 0 } : undefined;
  }
  const empty = due.filter((month) => (month - first) % step === 0 && !own.amounts.has(month));
  const [before, after] = [empty.filter((one) => one < first), empty.filter((one) => one > last)];
  if (own.flow === 'level') return { kind: 'lacks', months: after, amount: 0 };
  const isDense = months.length >= LONG_SILENCE && last - first + 1 === months.length;
  const silent = isDense
    ? [before, after].filter(({ length }) => length >= LONG_SILENCE).flat()
    : [];
  const missing = own.flow === 'steady' ? empty : silent;
  return { kind: 'lacks', months: missing, amount: missing.length * meanOf(own) };
}

function sentence(
  what: string,
  sites: string[],
  { kind, months }: Lack,
  isEarlier: boolean,
): string {
  if (kind !== 'absent') return words[kind](what, sites, monthsText(months));
  return isEarlier ? words.lacks(what, sites, words.wholeYear) : words.absent(what, sites);
}

/** What a year lacks, going by its own rhythm and by what the other year has. */
export function completenessOf(
  { today, sites }: Pick<Desk, 'today' | 'sites'>,
  year: Year,
  other: Year,
): Completeness {
  const alike = new Map<string, { what: string; lack: Lack; sites: string[] }>();
  let missing = 0;
  for (const [key, series] of new Map([...other.series, ...year.series])) {
    const { what, site, flow } = series;
    const due = monthsDue(year.dates, today, sites.get(site ?? ''));
    const absent: Lack = {
      kind: 'absent',
      months: flow === 'rare' ? [] : due,
      amount: sizeOf(series),
    };
    const lack = year.series.has(key) ? lackOf(series, other.series.get(key), due) : absent;
    if (!lack?.months.length) continue;
    missing += lack.amount;
    const same = JSON.stringify([what, lack.kind, lack.months]);
    const group = alike.get(same) ?? { what, lack, sites: [] };
    if (site) group.sites.push(site);
    alike.set(same, group);
  }
  const isEarlier = year.dates[0] < other.dates[0];
  const gaps = [...alike.values()]
    .map(({ what, lack, sites }) => sentence(what, sites.sort(), lack, isEarlier))
    .sort();
  const more = gaps.length - MOST_GAPS;
  return {
    gaps: more > 1 ? [...gaps.slice(0, MOST_GAPS), words.moreGaps(more)] : gaps,
    shortfall: missing && missing / (sum([...year.series.values()].map(sizeOf)) + missing),
  };
}

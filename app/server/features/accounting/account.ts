import type { Activity, Policy } from './activity';
import { widened } from './cadence';
import { contestsOf, isContested, type Contest, type Covers, type Dated } from './contests';
import { union, type Days } from './days';
import { energyLines } from './energy';
import { canBeFilled, fillingsOf } from './gaps';
import { chooserUnder, outcomesUnder, type Line, type Outcome } from './lines';
import { certify, marketLines, purchasesIn } from './market';
import { byYear, sitesIn, stretchesOf } from './stretches';

export const BASES = ['location', 'market', 'energy'] as const;
export type Basis = (typeof BASES)[number];

/** The records of an activity on some days. A period counts for its part within them. */
export interface Selected {
  activity: Activity;
  window: Days;
}

export interface Amount {
  value: number;
  /** Value × the records' own factor. */
  product: number;
  records: number;
}

/** What the accounts need to know of the records. */
export interface Records {
  activities: Activity[];
  /** By activity, the runs of days that its records are dated on. */
  datesOf(activities: Activity[]): Promise<Map<number, Days[]>>;
  amountsOf(selected: Selected[]): Promise<(one: Selected) => Amount>;
}

export interface Accounts {
  outcomes: Outcome[];
  lines: Record<Basis, Line[]>;
  contests: Contest[];
  covers: Covers;
  /** By the id of a batch of certificates, how many of its kWh have found a use. */
  certified: Map<string, number>;
}

/** Decides what every record counts for, on every day. It changes no record, and stores nothing. */
export async function account(records: Records, policy: Policy): Promise<Accounts> {
  const { activities } = records;
  const { settings, contracts } = policy.book;
  const contests = contestsOf(activities, policy);
  const [choose, siteOf] = [chooserUnder(policy), sitesIn(policy)];
  const asked = contests
    .filter((one) => isContested(one) || (settings.estimateGaps && canBeFilled(one)))
    .flatMap(({ members }) => members);
  const dates = await records.datesOf(asked);
  const dated: Dated = { covers: new Map(), calculable: new Map() };
  for (const activity of asked) {
    const { id, cadence, own } = activity;
    const runs = dates.get(id) ?? [];
    const site = siteOf(activity);
    const coverOf = (some: Days[]): Days[] => union(some.map((run) => widened(cadence, run)));
    const hasFigure = (days: Days): boolean =>
      Boolean(own) || !('problem' in choose({ activity, days, site }));
    dated.covers.set(id, coverOf(runs));
    dated.calculable.set(id, coverOf(runs.flatMap((run) => byYear(run, policy)).filter(hasFigure)));
  }
  const fillings = settings.estimateGaps ? fillingsOf(contests, dated) : [];
  const outcomes = stretchesOf(activities, { contests, dated, fillings }, policy).map(
    outcomesUnder(policy, choose),
  );

  const location = outcomes.flatMap(({ lines }) => lines);
  const purchases = purchasesIn(outcomes);
  const amountOf = await records.amountsOf(
    purchases.map(({ line }) => line.stretch).filter((one) => one.contracts.some(({ kwh }) => kwh)),
  );
  const certified = certify(purchases, contracts, (stretch) => amountOf(stretch).value);
  const market = marketLines(location, purchases, policy);
  const lines = { location, market, energy: energyLines(outcomes, policy) };
  return { outcomes, lines, contests, covers: dated.covers, certified };
}

/** In kg, or kWh for a line of energy. */
export function totalOf({ portion, rate, ofProduct }: Line, { value, product }: Amount): number {
  return (ofProduct ? product : value) * portion * (rate ?? 0);
}

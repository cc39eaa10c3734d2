import type { Activity, Policy } from './activity';
import { contestsOf, coverOf, isContested, type Contest, type Covers } from './contests';
import type { Days } from './days';
import { energyLines } from './energy';
import { canBeFilled, fillingsOf } from './gaps';
import { outcomesUnder, type Line, type Outcome } from './lines';
import { certify, marketLines, purchasesIn } from './market';
import { stretchesOf } from './stretches';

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
  const dated = contests
    .filter((one) => isContested(one) || (settings.estimateGaps && canBeFilled(one)))
    .flatMap(({ members }) => members);
  const dates = await records.datesOf(dated);
  const covers = new Map(dated.map((one) => [one.id, coverOf(one, dates.get(one.id) ?? [])]));
  const fillings = settings.estimateGaps ? fillingsOf(contests, covers) : [];
  const outcomes = stretchesOf(activities, { contests, covers, fillings }, policy).map(
    outcomesUnder(policy),
  );

  const location = outcomes.flatMap(({ lines }) => lines);
  const purchases = purchasesIn(outcomes);
  const amountOf = await records.amountsOf(
    purchases.map(({ line }) => line.stretch).filter((one) => one.contracts.some(({ kwh }) => kwh)),
  );
  const certified = certify(purchases, contracts, (stretch) => amountOf(stretch).value);
  const market = marketLines(location, purchases, policy);
  const lines = { location, market, energy: energyLines(outcomes, policy) };
  return { outcomes, lines, contests, covers, certified };
}

/** In kg, or kWh for a line of energy. */
export function totalOf({ portion, rate, ofProduct }: Line, { value, product }: Amount): number {
  return (ofProduct ? product : value) * portion * (rate ?? 0);
}

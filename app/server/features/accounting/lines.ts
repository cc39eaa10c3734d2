import { setTitle, SOURCES } from '../../../contract/factors';
import { factorIdOf, isExcluded, type Policy } from './activity';
import {
  bareUnit,
  chooseFactor,
  factorYearOf,
  obstacleAbroad,
  type Choice,
  type Obstacle,
} from './choose-factor';
import { messages } from './messages';
import { isCommuting, likelyScope, sourceOf } from './sources';
import type { Stretch } from './stretches';
import { isSpendEstimate } from './supplier-figures';

/** How a line was worked out. What is null is as the record has it. */
export interface Working {
  source: string;
  scope: number | null;
  scope3Category: number | null;
  factor: { value: number; per: string; name: string; set: string; year: number | null } | null;
  standsInFor?: number;
  /** From Scope 1 or 2 activity, so its category is not the record's. */
  derived?: boolean;
  /** A market-based line that has only the location-based factor to go by. */
  fallback?: boolean;
}

/** A part of a stretch's records, and what each of its units makes. */
export interface Line {
  stretch: Stretch;
  portion: number;
  /** In kg, or kWh for energy. Null is not yet calculated. */
  rate: number | null;
  /** The rate multiplies the record's own factor too. */
  ofProduct: boolean;
  working: Working;
}

export interface Outcome {
  stretch: Stretch;
  state: 'counted' | 'uncalculated' | 'leftOut' | 'outranked';
  /** Why it is uncalculated or left out. */
  obstacle?: Obstacle;
  /** Location-based. The first is the activity's own, and any others are derived from it. */
  lines: Line[];
  /** The lines that it would have, but for a figure from its supplier. */
  replaced?: Line[];
}

const FUEL_AND_ENERGY = 3;

export const portionInside = ({ portion, site }: Stretch): number => (portion * site.share) / 100;

export function boundaryObstacle({ outside, site }: Stretch): Obstacle | undefined {
  if (outside) return { problem: 'outside', message: messages.outsideDates };
  return site.share === 0 ? { problem: 'outside', message: messages.outsideShare } : undefined;
}

function linesWith(choice: Choice, blank: Line, { book }: Policy): Line[] {
  const { factor, set, units, standsInFor } = choice;
  const { indicator, unit } = blank.stretch.activity;
  const scope = blank.working.scope ?? factor.scope;
  // The lineage multiplies the two, so a distance must meet a factor per distance.
  const per = factor.unit === 'pkm' && bareUnit(unit) !== 'pkm' ? 'km' : factor.unit;
  const line = (value: number | null, name: string, filed: Partial<Working>): Line[] => {
    if (value === null) return [];
    const used = { value, per, name, set: setTitle(set), year: set.year };
    const working = { ...blank.working, ...filed, factor: used, standsInFor };
    return [{ ...blank, rate: value * units, working }];
  };
  const name = factor.calorific ? `${factor.name} (${factor.calorific} CV)` : factor.name;
  const scope3Category =
    blank.working.scope3Category ?? (isCommuting(indicator) ? null : factor.scope3Category);
  const own = line(factor.value, name, { scope, scope3Category });
  if (!book.settings.deriveUpstream || scope === 3) return own;
  const derived = { scope: 3, scope3Category: FUEL_AND_ENERGY, derived: true };
  return [
    ...own,
    ...line(factor.upstream, messages.upstream(name), derived),
    ...line(factor.losses, messages.losses(name), derived),
  ];
}

export type Choose = (of: Pick<Stretch, 'activity' | 'days' | 'site'>) => Choice | Obstacle;

/** Gives the function that finds the library's factor for an activity on some days. */
export function chooserUnder(policy: Policy): Choose {
  const { book, library } = policy;
  const choices = new Map<string, Choice | Obstacle>();
  return ({ activity, days, site }) => {
    const id = factorIdOf(activity);
    if (id === null) return { problem: 'noFactor', message: messages.noFactor(activity.unit) };
    const year = factorYearOf(days.from, policy);
    const key = `${activity.stream} ${year} ${id}`;
    const choice = choices.get(key) ?? chooseFactor(id, activity, year, library);
    choices.set(key, choice);
    if ('problem' in choice) return choice;
    const isGrid = choice.factor.scope === 2 || choice.factor.source === SOURCES.electricity;
    const country = site.country ?? book.settings.country;
    return obstacleAbroad(choice, country, site.ukFactors, isGrid) ?? choice;
  };
}

function unlessReported(outcome: Outcome): Outcome {
  const { stretch, lines } = outcome;
  const isFigure = stretch.activity.supplier?.figure !== undefined;
  if (!stretch.reported || !lines[0] || !(isFigure || isSpendEstimate(lines[0]))) return outcome;
  const message = isFigure ? messages.superseded : messages.replaced;
  return {
    stretch,
    state: 'leftOut',
    obstacle: { problem: 'replaced', message },
    lines: [],
    replaced: lines,
  };
}

/** Gives the function that says what becomes of a stretch. */
export function outcomesUnder(policy: Policy, choose: Choose): (stretch: Stretch) => Outcome {
  const { library } = policy;
  const byItself = (stretch: Stretch): Outcome => {
    const { activity } = stretch;
    const { rule, own } = activity;
    const obstacle: Obstacle | undefined = isExcluded(activity)
      ? { problem: 'excluded', message: rule?.reason ?? '' }
      : boundaryObstacle(stretch);
    if (obstacle) return { stretch, state: 'leftOut', obstacle, lines: [] };
    if (stretch.outranked.emissions) return { stretch, state: 'outranked', lines: [] };

    const line: Line = {
      stretch,
      portion: portionInside(stretch),
      rate: own?.toKg ?? null,
      ofProduct: own?.column === 'product',
      working: {
        source: sourceOf(activity, library),
        scope: rule?.scope ?? activity.scope,
        scope3Category: rule?.scope3Category ?? null,
        factor: null,
      },
    };
    if (own) return { stretch, state: 'counted', lines: [line] };
    const choice = choose(stretch);
    if (!('problem' in choice))
      return { stretch, state: 'counted', lines: linesWith(choice, line, policy) };
    // A figure of one scope must know what it lacks.
    const scope = line.working.scope ?? likelyScope(activity, library);
    const lines = stretch.estimated ? [] : [{ ...line, working: { ...line.working, scope } }];
    return { stretch, state: 'uncalculated', obstacle: choice, lines };
  };
  return (stretch) => unlessReported(byItself(stretch));
}

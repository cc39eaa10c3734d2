import { changeBetween } from 'tessera-esg/registry';
import type { Goal } from '../kit/goals/goals';
import { SCORE_LIMITS } from '../kit/goals/score-bands';

/** What one row draws, in its own unit. */
export interface Marks {
  goal: Goal;
  target?: number;
  comparison?: { kind: 'comparison' | 'lastYear'; amount: number };
  /** The ends of the shaded ranges, each of which starts at zero. */
  bands: number[];
}

/** One kind of comparison serves all rows, so that its mark means one thing. */
export function marksOf(goals: Goal[], compared: boolean): Marks[] {
  const kind = goals.some(({ comparison }) => comparison) ? 'comparison' : 'lastYear';
  return goals.map((goal) => {
    const target = goal.basis?.kind === 'target' ? goal.basis.amount : undefined;
    const amount = kind === 'comparison' ? likeComparison(goal) : likeLastYear(goal);
    return {
      goal,
      target,
      comparison: compared && amount !== undefined ? { kind, amount } : undefined,
      bands: bandsOf(goal, target),
    };
  });
}

/** A comparison is drawn only if it is of the same records as the bar. */
function likeComparison({ comparison, counted }: Goal): number | undefined {
  if (!comparison || counted === null) return undefined;
  const same = changeBetween(counted, comparison.covered, 'neutral').direction === 'flat';
  return same ? comparison.amount : undefined;
}

function likeLastYear({ partial, lastYear }: Goal): number | undefined {
  return partial ? undefined : lastYear;
}

/** A score has the score bands of its target. Anything else has just the range up to its target. */
function bandsOf({ score, basis }: Goal, target?: number): number[] {
  if (score !== undefined && basis) {
    return [100, ...SCORE_LIMITS].map((limit) => (basis.amount * limit) / 100);
  }
  if (basis?.kind === 'scale') return [basis.amount];
  return target !== undefined && target > 0 ? [target] : [];
}

export function extentOf({ goal, target, comparison, bands }: Marks): number[] {
  return [goal.counted ?? 0, target ?? 0, comparison?.amount ?? 0, ...bands];
}

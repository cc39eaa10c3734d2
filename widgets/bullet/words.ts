import { goalMessages } from '../kit/goals/messages';
import { amountsText, figureRow, goalNotes, goalTooltip, statusText } from '../kit/goals/words';
import type { Goal } from '../kit/goals/goals';
import type { TooltipContent } from '../kit/scene';
import type { Marks } from './marks';
import { messages } from './messages';

/** A bullet has an axis, so it needs nothing to stand in for a target. */
export function withoutStandIn(goal: Goal): Goal {
  const kind = goal.basis?.kind;
  return kind === 'lastYear' || kind === 'total'
    ? { ...goal, basis: undefined, percent: undefined }
    : goal;
}

export function detailText({ goal }: Marks): string {
  const figure =
    amountsText({ ...goal, basis: undefined }) + (goal.partial ? goalMessages.partMark : '');
  return goalMessages.joined([figure, ...(goal.side ? [statusText(goal)] : [])]);
}

export function bulletNotes(rows: Marks[], all: number): string[] {
  const withheld = rows.some(({ goal, comparison }) => goal.comparison && !comparison);
  return [
    ...goalNotes(
      rows.map(({ goal }) => goal),
      all,
    ),
    ...(withheld ? [messages.unlikeComparison] : []),
  ];
}

export function bulletTooltip({ goal, comparison }: Marks, color?: string): TooltipContent {
  const { title, rows } = goalTooltip(goal, color);
  const amount = (comparison ?? goal.comparison)?.amount;
  if (amount === undefined) return { title, rows };
  const names = { lastYear: goalMessages.basis.lastYear, comparison: goalMessages.comparison };
  const label = comparison ? names[comparison.kind] : messages.partComparison;
  return { title, rows: [...rows, figureRow(label, amount, goal.unit)] };
}

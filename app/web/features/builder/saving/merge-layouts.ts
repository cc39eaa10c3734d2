import {
  arrangementAt,
  BREAKPOINTS,
  isArranged,
  type Arrangement,
  type Box,
  type Breakpoint,
  type Chart,
  type Columns,
} from 'tessera-esg/registry';
import type { Draft } from '../draft';
import { changedSide, each, type Decide, type Place, type Versions } from './clash';

type Charts = Record<string, Chart>;

/** Rows are never a clash: a widget that both pushed down goes down by both amounts. */
function mergeBox(boxes: Versions<Box>, place: Place, decide: Decide): Box {
  const { base, mine, theirs } = boxes;
  const [x, w, h] = (['x', 'w', 'h'] as const).map((edge) => {
    const side = changedSide(each(boxes, (box) => box[edge]));
    return side && boxes[side][edge];
  });
  const y = mine.y + theirs.y - base.y;
  if (x === undefined || w === undefined || h === undefined)
    return { ...boxes[decide(place, boxes)], y };
  return { x, y, w, h };
}

/** Where each chart stands at one breakpoint. Boxes may still overlap. */
function mergeBreakpoint(
  drafts: Versions<Draft>,
  breakpoint: Breakpoint,
  decide: Decide,
): (key: string) => Box | undefined {
  const stored = each(drafts, ({ charts }): Arrangement =>
    Object.fromEntries(
      Object.entries(charts).flatMap(([key, { layouts }]) => {
        const box = layouts[breakpoint];
        return box ? [[key, box]] : [];
      }),
    ),
  );
  const arranged = each(drafts, ({ charts }) => isArranged(charts, breakpoint));
  // An arrangement that one changed outlasts the other's reset.
  const only = changedSide(stored) ?? (!arranged.mine ? 'theirs' : !arranged.theirs && 'mine');
  if (only) return (key) => stored[only][key];

  const before = arrangementAt(drafts.base.charts, breakpoint, drafts.base.columns);
  return (chartKey) => {
    const [base, mine, theirs] = [before[chartKey], stored.mine[chartKey], stored.theirs[chartKey]];
    if (!base || !mine || !theirs) return mine ?? theirs;
    const place: Place = { chartKey, part: 'layouts', field: breakpoint };
    return mergeBox({ base, mine, theirs }, place, decide);
  };
}

/** Gives the merged charts their places, compacted so that none overlaps. */
export function withMergedLayouts(
  charts: Charts,
  drafts: Versions<Draft>,
  columns: Columns,
  decide: Decide,
): Charts {
  const merged = Object.entries(charts).map(([key, chart]): [string, Chart] => [
    key,
    { ...chart, layouts: {} },
  ]);
  for (const breakpoint of BREAKPOINTS) {
    const boxOf = mergeBreakpoint(drafts, breakpoint, decide);
    const placed = merged.filter(([key, { layouts }]) => {
      const box = boxOf(key) ?? (breakpoint === 'lg' ? charts[key]?.layouts.lg : undefined);
      if (box) layouts[breakpoint] = box;
      return box;
    });
    const compacted = arrangementAt(Object.fromEntries(placed), breakpoint, columns);
    for (const [key, { layouts }] of placed) layouts[breakpoint] = compacted[key];
  }
  return Object.fromEntries(merged);
}

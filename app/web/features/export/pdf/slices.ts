export type Span = [from: number, to: number];

/** Rows that touch may overlap by this much. */
const SLACK = 0.6;

/** The places between solids: where rows meet, and midway between lines of text. */
function breaksBetween(solids: Span[]): number[] {
  const breaks: number[] = [];
  let reached: number | undefined;
  for (const [from, to] of solids.toSorted((a, b) => a[0] - b[0])) {
    if (reached !== undefined && from >= reached - SLACK) breaks.push((from + reached) / 2);
    reached = Math.max(reached ?? to, to);
  }
  return breaks;
}

/** Cuts a span into pieces no longer than `room`, between solids wherever that is possible. */
export function slices([start, end]: Span, room: number, solids: Span[]): Span[] {
  const breaks = breaksBetween(solids);
  const pieces: Span[] = [];
  let from = start;
  while (end - from > room) {
    const limit = from + room;
    const to = breaks.findLast((at) => at <= limit && at > limit - room / 2) ?? limit;
    pieces.push([from, to]);
    from = to;
  }
  return [...pieces, [from, end]];
}

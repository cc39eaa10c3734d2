/** Records of an activity file, by their places in it from 0, as runs: `0-11,24-24`. */
export type Positions = string;

export const allOf = (records: number): Positions => `0-${records - 1}`;

/** How many records lie in any of these. */
export function countOf(lists: Positions[]): number {
  const runs = lists
    .flatMap((list) => list.split(','))
    .map((run) => run.split('-').map(Number))
    .sort(([a = 0], [b = 0]) => a - b);
  let [count, reached] = [0, -1];
  for (const [first = 0, last = 0] of runs) {
    count += Math.max(0, last - Math.max(first - 1, reached));
    reached = Math.max(reached, last);
  }
  return count;
}

import type { QueryResult } from 'tessera-esg/registry';

/** What the records say about a file's labels, beyond how many values each has. */
export interface Survey {
  /** Labels that nearly all records share one value of. */
  lopsided: string[];
  pairs: Pair[];
}

export interface Pair {
  members: string[];
  /** `alike` labels say the same, and a `crossed` pair fills most of a grid. */
  relation: 'alike' | 'crossed' | 'other';
}

const NEARLY_ALL = 0.9;
const FILLED_GRID = 0.6;

const countOf = ({ values }: QueryResult['rows'][number]): number => values[0] ?? 0;
const sum = (counts: number[]): number => counts.reduce((all, count) => all + count, 0);

/** From the number of records under each value of one label. */
export function isLopsided({ rows }: QueryResult): boolean {
  const counts = rows.map(countOf);
  return counts.some((count) => count >= sum(counts) * NEARLY_ALL);
}

/** From the number of records under each combination of two labels. */
export function pairOf({ groupings, rows: all }: QueryResult): Pair {
  const members = groupings.map(({ member }) => member);
  const rows = all.filter(({ at }) =>
    at.every((position, side) => groupings[side]?.categories[position]?.value !== null),
  );
  if (rows.length === 0) return { members, relation: 'other' };
  const foretells = (side: number): boolean => {
    const commonest = new Map<number | undefined, number>();
    for (const row of rows) {
      commonest.set(row.at[side], Math.max(commonest.get(row.at[side]) ?? 0, countOf(row)));
    }
    return sum([...commonest.values()]) >= sum(rows.map(countOf)) * NEARLY_ALL;
  };
  const [forwards, backwards] = [foretells(0), foretells(1)];
  if (forwards && backwards) return { members, relation: 'alike' };
  const cells = groupings.reduce((product, { categories }) => product * categories.length, 1);
  const crossed = !forwards && !backwards && rows.length >= cells * FILLED_GRID;
  return { members, relation: crossed ? 'crossed' : 'other' };
}

export function relationOf({ pairs }: Survey, a: string, b: string): Pair['relation'] {
  const pair = pairs.find(({ members }) => members.includes(a) && members.includes(b));
  return pair?.relation ?? 'other';
}

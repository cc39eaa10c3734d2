import { groups, sum } from 'd3';
import type { Category, MeasureColumn, QueryResult } from 'tessera-esg/registry';

/** One result row: an amount that passes through a category of each grouping. */
export interface Path {
  through: Category[];
  value: number;
}

export interface Flows {
  measure: MeasureColumn;
  /** The measure's own total, and the part of it that the query left out. */
  total: number;
  leftOut: number;
  /** A name that occurs in two stages is two categories, so flows never run in a circle. */
  stages: { title: string; categories: Category[] }[];
  paths: Path[];
}

export type FlowProblem = 'empty' | 'negative' | 'notParts' | 'zero' | 'tooMany';

export const MOST_NODES = 40;

/** A result as flows from each grouping to the next, or why it has no honest ones. */
export function flowsOf(result: QueryResult, showZeros: boolean): Flows | FlowProblem {
  const { groupings, measures, rows } = result;
  const [measure] = measures;
  const all = rows.flatMap(({ at, values: [value = null] }): Path[] => {
    const through = groupings.flatMap(({ categories }, stage) => categories[at[stage] ?? -1] ?? []);
    return value === null ? [] : [{ through, value }];
  });
  if (!measure || groupings.length < 2 || all.length === 0) return 'empty';
  if (all.some(({ value }) => value < 0)) return 'negative';
  const { total, additive } = measure;
  if (!additive || total === null) return 'notParts';
  const shown = sum(all, ({ value }) => value);
  const rounding = Math.abs(total) * 1e-9;
  if (total - shown < -rounding) return 'negative';
  if (shown === 0) return 'zero';

  const paths = showZeros ? all : all.filter(({ value }) => value > 0);
  const met = new Set(paths.flatMap(({ through }) => through));
  const stages = groupings.map(({ title, categories }) => ({
    title,
    categories: categories.filter((category) => met.has(category)),
  }));
  if (stages.some(({ categories }) => categories.length > MOST_NODES)) return 'tooMany';
  return { measure, total, leftOut: total - shown > rounding ? total - shown : 0, stages, paths };
}

export interface FlowNode {
  stage: number;
  category: Category;
  value: number;
  paths: Path[];
}

export interface FlowLink {
  from: FlowNode;
  to: FlowNode;
  value: number;
  /** The category that gives it its colour. */
  tint: Category;
}

export interface Graph {
  columns: FlowNode[][];
  links: FlowLink[];
}

/** Nodes and the links between them, which are kept apart by their category in stage `tintedBy`. */
export function graphOf(
  { stages, paths }: Pick<Flows, 'stages' | 'paths'>,
  tintedBy: number,
): Graph {
  const valueOf = (some: Path[]): number => sum(some, ({ value }) => value);
  const columns = stages.map(({ categories }, stage) =>
    categories.map((category): FlowNode => {
      const own = paths.filter(({ through }) => through[stage] === category);
      return { stage, category, paths: own, value: valueOf(own) };
    }),
  );
  const tints = stages[tintedBy]?.categories ?? [];
  const links = columns.flat().flatMap((from) =>
    (columns[from.stage + 1] ?? []).flatMap((to) => {
      const shared = from.paths.filter(({ through }) => through[to.stage] === to.category);
      return groups(shared, ({ through }) => through[tintedBy] ?? from.category)
        .map(([tint, own]): FlowLink => ({ from, to, tint, value: valueOf(own) }))
        .sort((a, b) => tints.indexOf(a.tint) - tints.indexOf(b.tint));
    }),
  );
  return { columns, links: links.filter(({ value }) => value > 0) };
}

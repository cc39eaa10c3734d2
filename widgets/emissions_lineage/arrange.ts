import { sum } from 'd3';
import type { Category, QueryResult } from 'tessera-esg/registry';
import type { Flows } from '../kit/flows/flows';
import { messages } from './messages';

const isNone = ({ value, other }: Category): boolean => value === null && !other;

/** Calls (none) by what is missing, as "No scope". */
export function withNamedGaps(result: QueryResult): QueryResult {
  const groupings = result.groupings.map((grouping) => ({
    ...grouping,
    categories: grouping.categories.map((category) =>
      isNone(category) ? { ...category, label: messages.without(grouping.title) } : category,
    ),
  }));
  return { ...result, groupings };
}

/**
 * Puts the scopes in their own order, and all else beside what it flows into, so that few ribbons
 * cross. A middle column that no record has a value for is left out.
 */
export function arranged(flows: Flows): Flows {
  const blank = flows.stages.length > 2 && flows.stages[1]?.categories.every(isNone);
  const kept = <T>(list: T[]): T[] => (blank ? list.toSpliced(1, 1) : list);
  const paths = flows.paths.map((path) => ({ ...path, through: kept(path.through) }));
  const stages: Flows['stages'] = [];
  for (const [stage, { title, categories }] of [...kept(flows.stages).entries()].reverse()) {
    const next = stages[0]?.categories;
    const pull = (category: Category): number => {
      const own = paths.filter(({ through }) => through[stage] === category);
      const moment = sum(
        own,
        ({ through, value }) => value * (next?.findIndex((one) => one === through[stage + 1]) ?? 0),
      );
      const weight = sum(own, ({ value }) => value);
      return weight > 0 ? Number((moment / weight).toFixed(6)) : (next?.length ?? 0);
    };
    const sorted = categories.toSorted(
      (a, b) =>
        Number(a.value === null) - Number(b.value === null) ||
        (next ? pull(a) - pull(b) : a.label.localeCompare(b.label, 'en', { numeric: true })),
    );
    stages.unshift({ title, categories: sorted });
  }
  return { ...flows, stages, paths };
}

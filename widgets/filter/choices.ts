import type { Mark, QueryResult } from 'tessera-esg/registry';

export type Choice = Mark['categories'][number];

const collator = new Intl.Collator('en', { numeric: true });

export const keyOf = ({ filter }: Choice): string => JSON.stringify(filter);

const plain = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/**
 * Names from A with (none) and Other last, and dates in order. What is picked stays on offer, first,
 * even when other filters leave it no records.
 */
export function choicesOf(
  { groupings: [grouping], rows }: QueryResult,
  picked: Choice[],
): Choice[] {
  const present = new Set(rows.map(({ at }) => at[0]));
  const categories = grouping?.categories.filter((_, at) => present.has(at)) ?? [];
  if (!grouping?.granularity) {
    categories.sort(
      (a, b) =>
        Number(a.value === null) - Number(b.value === null) || collator.compare(a.label, b.label),
    );
  }
  const offered = new Set(categories.map(keyOf));
  return [
    ...picked.filter((choice) => !offered.has(keyOf(choice))),
    ...categories.map(({ label, filter }) => ({ label, filter })),
  ];
}

/** Whatever the case and accents. Every character is taken as itself. */
export function matching(choices: Choice[], search: string): Choice[] {
  const wanted = plain(search.trim());
  return wanted ? choices.filter(({ label }) => plain(label).includes(wanted)) : choices;
}

export function toggled(picked: Choice[], choice: Choice, multiple: boolean): Choice[] {
  const others = picked.filter((each) => keyOf(each) !== keyOf(choice));
  if (!multiple) return [choice];
  return others.length < picked.length ? others : [...picked, choice];
}

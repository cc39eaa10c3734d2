import { findUnit } from 'tessera-esg/registry';
import type { FactorQuery, ListedFactor, SetInUse, SetSummary } from '../../../contract/factor-api';
import { setTitle, type FactorSet } from '../../../contract/factors';
import { libraryOf, type Entry, type Library } from './library';
import { STARTER_SETS } from './starter';
import { unitFits } from './unit-fit';

export function summaryOf({ factors, ...label }: FactorSet): SetSummary {
  const blanks = factors.filter(({ value }) => value === null).length;
  return { ...label, factors: factors.length, blanks };
}

const newestFirst = (a: FactorSet, b: FactorSet): number => (b.year ?? 0) - (a.year ?? 0);

/** A replaced import is still listed, so that it can be removed. */
export function setsInUse(imported: FactorSet[]): SetInUse[] {
  const { sets } = libraryOf([...STARTER_SETS, ...imported]);
  return [...imported.toReversed(), ...STARTER_SETS.filter((set) => sets.includes(set))]
    .sort(newestFirst)
    .map((set) => ({ ...summaryOf(set), replaced: !sets.includes(set) }));
}

export function standInFor(
  year: number,
  sets: SetSummary[],
): { year: number; newest: number } | null {
  const official = sets.filter(({ kind }) => kind === 'starter' || kind === 'official');
  const newest = Math.max(...official.map((set) => set.year ?? 0));
  return year > newest ? { year, newest } : null;
}

function newestOfEach(entries: Entry[]): Entry[] {
  const seen = new Set<string>();
  return entries.filter(({ factor: { id, key } }) => {
    const isNew = !seen.has(id) && !seen.has(key);
    seen.add(id).add(key);
    return isNew;
  });
}

function matcher(words: string[]): (entry: Entry) => boolean {
  const units = words.map((word) => findUnit(word)?.symbol);
  return ({ factor: { name, group, id, unit, calorific, source }, set }) => {
    const text = [name, group, unit, calorific, source, set.year].join(' ').toLowerCase();
    // Part of an id is a run of digits that would match almost any number.
    const inId = (word: string): boolean => !/^\d+$/.test(word) && id.toLowerCase().includes(word);
    return words.every((word, at) => text.includes(word) || inId(word) || units[at] === unit);
  };
}

const COMMON = new Set(STARTER_SETS.flatMap(({ factors }) => factors.map(({ key }) => key)));

/** Lower is better: a published figure, the words in its name, and an own or common factor. */
function rankOf({ factor, set }: Entry, words: string[]): number {
  const name = factor.name.toLowerCase();
  const faults = [
    factor.value === null,
    set.kind !== 'own' && !COMMON.has(factor.key),
    words.length > 0 && !words.some((word) => name.startsWith(word)),
    words.some((word) => !name.includes(word)),
    set.kind !== 'own',
  ];
  return faults.reduce((rank, fault) => rank * 2 + Number(fault), 0);
}

const collator = new Intl.Collator('en', { numeric: true });

function ordered(entries: Entry[], { sort, direction }: FactorQuery, words: string[]): Entry[] {
  const sign = direction === 'desc' ? -1 : 1;
  if (sort === 'name') {
    return entries.sort((a, b) => sign * collator.compare(a.factor.name, b.factor.name));
  }
  if (sort === 'year') return entries.sort((a, b) => sign * newestFirst(b.set, a.set));
  if (sort === 'value') {
    const blank = ({ factor }: Entry): number => Number(factor.value === null);
    const size = ({ factor }: Entry): number => factor.value ?? 0;
    return entries.sort((a, b) => blank(a) - blank(b) || sign * (size(a) - size(b)));
  }
  return entries
    .map((entry) => ({ entry, rank: rankOf(entry, words) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ entry }) => entry);
}

export function listFactors(
  library: Library,
  query: FactorQuery,
): { items: ListedFactor[]; total: number } {
  const { id, set, scope, unit, newest, search = '', page = 1, pageSize = 10 } = query;
  const words = search
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  const recordUnit = unit ? (findUnit(unit)?.symbol ?? unit) : null;
  const all =
    id === undefined
      ? library.sets
          .toReversed()
          .sort(newestFirst)
          .flatMap((each) => each.factors.map((factor) => ({ factor, set: each })))
      : library.yearsOf(id);
  const inSet = all.filter((entry) => set === undefined || entry.set.id === set);
  const found = (newest ? newestOfEach(inSet) : inSet)
    .filter(({ factor }) => scope === undefined || factor.scope === scope)
    .filter(({ factor }) => unit === undefined || unitFits(recordUnit, factor.unit))
    .filter(matcher(words));

  const items = ordered(found, query, words)
    .slice((page - 1) * pageSize, page * pageSize)
    .map((entry) => ({
      ...entry.factor,
      set: entry.set.id,
      setTitle: setTitle(entry.set),
      year: entry.set.year,
    }));
  return { items, total: found.length };
}

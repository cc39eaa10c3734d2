import type { Book } from '../../../contract/carbon-book';
import type { Factor, FactorSet } from '../../../contract/factors';
import type { Scope } from '../../platform/database';
import { setsOfOwn } from './own-factors';
import { loadSets } from './sets';
import { STARTER_SETS } from './starter';

export interface Entry {
  factor: Factor;
  set: FactorSet;
}

/** The factors that an organisation can use. */
export interface Library {
  sets: FactorSet[];
  /** A factor in each year that has it, the newest first and an undated one last. */
  yearsOf(id: string): Entry[];
  /** The same thing in the other units of its set, itself included. */
  familyOf(entry: Entry): Factor[];
}

interface SetIndex {
  byId: Map<string, Factor>;
  byKey: Map<string, Factor>;
}

const indexes = new WeakMap<Factor[], SetIndex>();

function indexOf({ factors }: FactorSet): SetIndex {
  const index = indexes.get(factors) ?? {
    byId: new Map(factors.map((factor) => [factor.id, factor])),
    byKey: new Map(factors.map((factor) => [factor.key, factor])),
  };
  indexes.set(factors, index);
  return index;
}

const slotOf = ({ kind, year }: FactorSet, at: number): string =>
  kind === 'own' ? String(at) : `${kind === 'spend'} ${year}`;

/** A later set stands in place of an earlier one of its year, as an official file does of the starter. */
export function libraryOf(given: FactorSet[]): Library {
  const sets = [...new Map(given.map((set, at) => [slotOf(set, at), set])).values()];
  const known = new Map<string, Entry[]>();

  function find(id: string): Entry[] {
    const keys = sets.flatMap((set) => indexOf(set).byId.get(id)?.key ?? []);
    const byYear = new Map<number | null, Entry>();
    for (const set of sets) {
      const { byId, byKey } = indexOf(set);
      const factor = byId.get(id) ?? keys.map((key) => byKey.get(key)).find(Boolean);
      if (factor) byYear.set(set.year, { factor, set });
    }
    return [...byYear.values()].sort((a, b) => (b.set.year ?? 0) - (a.set.year ?? 0));
  }

  return {
    sets,
    yearsOf(id) {
      const entries = known.get(id) ?? find(id);
      known.set(id, entries);
      return entries;
    },
    familyOf: ({ factor, set }) => set.factors.filter(({ family }) => family === factor.family),
  };
}

export async function loadLibrary(
  scope: Scope,
  { sets, factors }: Pick<Book, 'sets' | 'factors'>,
): Promise<Library> {
  return libraryOf([...STARTER_SETS, ...(await loadSets(scope, sets)), ...setsOfOwn(factors)]);
}

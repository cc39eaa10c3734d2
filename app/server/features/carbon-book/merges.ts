import type { Book, Contract, Rule } from '../../../contract/carbon-book';

// A book is stored under the ids that it was written with, so that undoing a merge loses nothing.

/** By the id of a thing that was merged, the one that was kept. */
export interface Merges {
  indicators: Map<number, number>;
  places: Map<number, number>;
}

const same = (a: object, b: object): boolean => {
  const written = (one: object): string => JSON.stringify(one, Object.keys(one).sort());
  return written(a) === written(b);
};

const keptLocations = ({ locations }: Contract, { places }: Merges): number[] => [
  ...new Set(locations.map((id) => places.get(id) ?? id)),
];
const keptIndicator = ({ indicator }: Rule, { indicators }: Merges): number =>
  indicators.get(indicator) ?? indicator;

/** Under the ids in use now. What was decided for the kept name comes before a merged spelling's. */
export function afterMerges(book: Book, merges: Merges): Book {
  const { indicators, places } = merges;
  const sites = book.sites
    .toSorted((a, b) => Number(places.has(b.location)) - Number(places.has(a.location)))
    .map((site) => ({ ...site, location: places.get(site.location) ?? site.location }));
  return {
    ...book,
    rules: book.rules
      .toSorted((a, b) => Number(indicators.has(b.indicator)) - Number(indicators.has(a.indicator)))
      .map((rule) => ({ ...rule, indicator: keptIndicator(rule, merges) })),
    sites: [...new Map(sites.map((site) => [site.location, site])).values()],
    contracts: book.contracts.map((one) => ({ ...one, locations: keptLocations(one, merges) })),
  };
}

/** Gives back its own ids to whatever a change has left as it was in the `stored` book. */
export function beforeMerges(book: Book, stored: Book, merges: Merges): Book {
  const rules = new Map(stored.rules.map((rule) => [rule.id, rule]));
  const contracts = new Map(stored.contracts.map((contract) => [contract.id, contract]));
  const shown = new Map(afterMerges(stored, merges).sites.map((site) => [site.location, site]));
  const own = new Set(stored.sites.map(({ location }) => location));
  const left = new Set(book.sites.map(({ location }) => location));
  return {
    ...book,
    rules: book.rules.map((rule) => {
      const was = rules.get(rule.id);
      return was && keptIndicator(was, merges) === rule.indicator
        ? { ...rule, indicator: was.indicator }
        : rule;
    }),
    contracts: book.contracts.map((contract) => {
      const was = contracts.get(contract.id);
      const isSame = was && keptLocations(was, merges).join() === contract.locations.join();
      return isSame ? { ...contract, locations: was.locations } : contract;
    }),
    sites: [
      ...stored.sites.filter(({ location }) => left.has(merges.places.get(location) ?? 0)),
      ...book.sites.filter(
        (site) => own.has(site.location) || !same(site, shown.get(site.location) ?? {}),
      ),
    ],
  };
}

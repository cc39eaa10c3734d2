import { dimensionSlots, measureSlot, type QueryResult, type Slots } from 'tessera-esg/registry';

/** For each grouping, the place in the palette that each of its values holds on a dashboard. */
export type ColorBook = ReadonlyMap<string, ReadonlyMap<string, number>>;

/** Every palette has this many colours, at least. */
const DISTINCT = 8;
/** A measure shares its colour with the indicator of the same name. */
const MEASURES = 'kpi';

/** The cubes share their dimensions. */
const pageOf = (member: string): string => member.slice(member.indexOf('.') + 1);

function isColored(slots: Slots, { groupings }: QueryResult, column: number): boolean {
  return Boolean(dimensionSlots(slots)[column]?.colored) && !groupings[column]?.granularity;
}

function colorsMeasures(slots: Slots): boolean {
  const { max = 0, colored = true } = measureSlot(slots) ?? {};
  return max > 1 && colored;
}

/** The sets of names that a chart tells apart by colour. */
function seriesOf(slots: Slots, result: QueryResult): [page: string, names: string[]][] {
  const split = result.groupings.flatMap(({ member, categories }, column): [string, string[]][] =>
    isColored(slots, result, column)
      ? [[pageOf(member), categories.flatMap(({ value }) => value ?? [])]]
      : [],
  );
  const titles = result.measures.flatMap(({ title, benchmark }) => (benchmark ? [] : title));
  const several = titles.length > 1 && colorsMeasures(slots);
  return split.length === 0 && several ? [[MEASURES, titles]] : split;
}

function firstFree(taken: Set<number>): number {
  let place = 0;
  while (taken.has(place)) place++;
  return place;
}

/** A new name takes a colour that no other has, while there is one. None is ever moved. */
export function withSeries(book: ColorBook, slots: Slots, result: QueryResult): ColorBook {
  return seriesOf(slots, result).reduce((sofar, [page, names]) => {
    const places = new Map(sofar.get(page));
    const fresh = names.filter((name) => !places.has(name));
    if (fresh.length === 0) return sofar;
    const anywhere = new Set(places.values());
    const beside = new Set(names.flatMap((name) => places.get(name) ?? []));
    for (const name of fresh) {
      const unused = firstFree(anywhere);
      const place = unused < DISTINCT ? unused : firstFree(beside);
      places.set(name, place);
      anywhere.add(place);
      beside.add(place);
    }
    return new Map(sofar).set(page, places);
  }, book);
}

/** Two series of one chart never share a colour, even if they do in the book. */
function placesFor(names: (string | null)[], page?: ReadonlyMap<string, number>): number[] {
  const wanted = names.map((name) => (name === null ? undefined : page?.get(name)));
  const taken = new Set(wanted.flatMap((place) => place ?? []));
  const used = new Set<number>();
  return wanted.map((place) => {
    const given = place === undefined || used.has(place) ? firstFree(taken) : place;
    taken.add(given);
    used.add(given);
    return given;
  });
}

/** Places in the palette: of a result's measures, and of the categories of each coloured grouping. */
export interface Places {
  measures: number[];
  groupings: (number[] | null)[];
}

export function placesIn(book: ColorBook, slots: Slots, result: QueryResult): Places {
  const titles = result.measures.map(({ title }) => title);
  const page = book.get(MEASURES);
  return {
    measures: colorsMeasures(slots)
      ? placesFor(titles, page)
      : titles.map((title) => page?.get(title) ?? 0),
    groupings: result.groupings.map(({ member, categories }, column) => {
      if (!isColored(slots, result, column)) return null;
      const values = categories.map(({ value }) => value);
      return placesFor(values, book.get(pageOf(member)));
    }),
  };
}

export function withPlaces(result: QueryResult, { measures, groupings }: Places): QueryResult {
  return {
    ...result,
    measures: result.measures.map((column, at) => ({ ...column, colorIndex: measures[at] })),
    groupings: result.groupings.map((grouping, column) => {
      const places = groupings[column];
      if (!places) return grouping;
      const categories = grouping.categories.map((one, at) => ({ ...one, colorIndex: places[at] }));
      return { ...grouping, categories };
    }),
  };
}

/** The result with the book's colours written in. */
export function colored(book: ColorBook, slots: Slots, result: QueryResult): QueryResult {
  return withPlaces(result, placesIn(book, slots, result));
}

import { groupingsOf, memberOf, type Filter, type Query } from 'tessera-esg/registry';
import { canMix, factCubeOf, membersOfMeasure } from '../../../../contract/cubes';
import { NO_DIMENSION, queryMessages as messages } from '../../../../contract/query';
import { Refusal } from '../../../platform/errors';
import type { FactCube } from '../../../platform/facts';
import { nameOf, type Dimension } from '../plan/dimensions';
import { flatten, leavesOf } from '../plan/filters';
import type { Reader } from '../store/reader';
import { mayRead } from './reader';
import { dimensionsOfCube } from './snapshot';

/** A query with the reader of its own cube. */
export interface Chosen {
  reader: Reader;
  query: Query;
  /** The titles of other cubes' dimensions, whose filters were taken out of it. */
  unfiltered: string[];
}

function cubeFor({ cubes }: Reader, query: Query): FactCube | undefined {
  const { measures = [] } = query;
  const members = measures.flatMap(membersOfMeasure);
  const [first] = members;
  const odd = first && members.find((member) => !canMix(first, member));
  if (first && odd) throw new Refusal(messages.mixedCubes(first, odd));
  const telling = first ? [first] : groupingsOf(query).map(memberOf);
  const name = telling.map(factCubeOf).find(Boolean);
  return cubes.find((cube) => cube.name === name);
}

/** Whether none of the query's measures has this dimension, although their cube does. */
function allLack(cube: FactCube, { measures = [] }: Query, { member }: Dimension): boolean {
  const own = (name: string): string => name.slice(cube.name.length + 1);
  const lacks = (name: string): boolean => {
    const measure = cube.measures[name];
    if (measure && 'ratio' in measure) return measure.ratio.every(lacks);
    return measure?.lacks?.includes(own(member ?? '')) ?? false;
  };
  return measures.length > 0 && measures.flatMap(membersOfMeasure).map(own).every(lacks);
}

/** A dashboard sends each filter to all of its widgets, so one meant for another cube is no error. */
export async function chooseCube(records: Reader, query: Query): Promise<Chosen> {
  const { actor, cubes, snapshot } = records;
  const cube = cubeFor(records, query);
  if (cube ? !mayRead(actor, cube) : actor.onlyFacts)
    throw new Refusal(messages.notYours(cube?.title), 403);
  const reader = cube ? await records.ofCube(cube) : records;

  const own = reader.snapshot.dimensions.filter((one) => !cube || !allLack(cube, query, one));
  const all = [...snapshot.dimensions, ...cubes.flatMap((one) => dimensionsOfCube(one, snapshot))];
  const lacking = (member: string): string[] => {
    const isIt = ({ name }: Dimension): boolean => name === nameOf(member);
    const found = own.some(isIt) ? undefined : all.find(isIt);
    return found ? [found.title] : [];
  };
  const [ungrouped] = groupingsOf(query).map(memberOf).flatMap(lacking);
  if (ungrouped) throw new Refusal(messages.cannotGroup(ungrouped), 400, NO_DIMENSION);

  const lackedBy = (filter: Filter): string[] =>
    leavesOf(filter).flatMap(({ member }) => lacking(member));
  const filters = flatten(query.filters ?? []);
  const unfiltered = [...new Set(filters.flatMap(lackedBy))];
  if (unfiltered.length === 0) return { reader, query, unfiltered };
  const kept = filters.filter((filter) => lackedBy(filter).length === 0);
  return { reader, query: { ...query, filters: kept }, unfiltered };
}

import { commonName } from '../../../../contract/cubes';
import type { FactCube, StoredMeasure } from '../../../platform/facts';
import type { Dimension } from '../plan/dimensions';
import type { MeasureMember } from '../plan/measures';
import type { Snapshot, Stream } from '../store/snapshot';

// Facts are read as records are: each stored measure is a stream, numbered in its cube's order.

const METHODS = {
  sum: 'sum',
  standing: 'standing',
  mean: 'weighted',
  distinct: 'distinct',
} as const;

export function storedMeasures({ measures }: FactCube): [string, StoredMeasure][] {
  return Object.entries(measures).flatMap(([name, measure]) =>
    'aggregation' in measure ? [[name, measure]] : [],
  );
}

function streamOf(measure: StoredMeasure, id: number, currency: string): Stream {
  const { title, aggregation, goodDirection = 'neutral' } = measure;
  const unit = measure.isMoney ? currency : (measure.unit ?? null);
  return {
    id,
    indicator: {
      ...{ id, name: title, unit, goodDirection, revision: 0, percentScale: 'points' },
      ...{ code: null, numerator: null, denominator: null },
      aggregation: aggregation === 'standing' ? 'level' : aggregation === 'sum' ? 'sum' : 'mean',
    },
    method: METHODS[aggregation],
    unit,
    factorUnit: null,
    comparisonSet: null,
    period: aggregation === 'standing' || Boolean(measure.periods),
  };
}

export function dimensionsOfCube(cube: FactCube, records: Snapshot): Dimension[] {
  const own = Object.entries(cube.dimensions).map(([name, title], at): Dimension => {
    const member = `${cube.name}.${name}`;
    return { name: commonName(member) ?? member, member, title, key: () => `labels[${at + 1}]` };
  });
  const places = records.dimensions
    .filter(({ name }) => cube.places?.some((kind) => kind === name))
    .map((place) => ({ ...place, member: `${cube.name}.${place.name}`, none: cube.unplaced }));
  return [...own, ...places];
}

/** The names that a query of this cube is planned with. */
export function snapshotOfCube(cube: FactCube, records: Snapshot, currency: string): Snapshot {
  const stored = storedMeasures(cube);
  const streams = stored.map(([, measure], at) => streamOf(measure, at + 1, currency));
  const named = (name: string): string => `${cube.name}.${name}`;
  const measures = new Map<string, MeasureMember>(
    Object.entries(cube.measures).map(([name, measure]) => [
      named(name),
      {
        title: measure.title,
        source: 'value',
        ...('ratio' in measure
          ? { sides: [named(measure.ratio[0]), named(measure.ratio[1])] }
          : { stream: stored.findIndex(([other]) => other === name) + 1 }),
      },
    ]),
  );
  measures.set(named('count'), { title: 'Facts', source: 'count' });
  return {
    ...records,
    shared: undefined,
    cube: { ...cube, members: measures },
    streams,
    indicators: [],
    dimensions: dimensionsOfCube(cube, records),
  };
}

import type { Aggregation } from '../../../../contract/catalogue';
import {
  between,
  chooseUnits,
  compose,
  emissionsOf,
  kindOf,
  TONNES,
  type Scale,
} from '../plan/conversions';
import type { Term } from '../plan/measures';
import type { Stream } from '../store/snapshot';
import { telling, type FoundStream } from './survey';

/** `average` is a level as one side of a ratio. */
export type Method = Aggregation | 'average' | 'count' | NonNullable<Stream['method']>;

/** How a term takes the records of a stream. Amounts add up only if all after `scale` agrees. */
export interface Reading {
  column: string;
  scale: Scale;
  method: Method;
  unit: string | null;
  comparisonSet: string | null;
  /** The id of the ratio indicator that the records are of. */
  ratioId?: number;
}

export type ReadStream = FoundStream & { reading: Reading };

const TO_POINTS: Scale = ['100', '1'];
const AS_IS: Scale = ['1', '1'];

/** Where a term's figure is not in the unit of the records: its column, and what gives the term's unit. */
export function workedOut(
  { source, treated }: Term,
  stream: Stream,
): ReturnType<typeof emissionsOf> {
  if (source === 'activity') return undefined;
  if (!treated?.has(stream.id)) return source === 'emissions' ? emissionsOf(stream) : undefined;
  return { column: 'product', scale: source === 'emissions' ? between('kgCO2e', TONNES) : AS_IS };
}

export function readStreams(term: Term, streams: FoundStream[]): ReadStream[] {
  const units = new Map([...chooseUnits(streams), ...chooseUnits(telling(streams))]);
  return streams.map((stream) => {
    const unit = term.unit ?? units.get(kindOf(stream.unit)) ?? null;
    return { ...stream, reading: readingOf(term, stream, unit) };
  });
}

function readingOf(term: Term, stream: FoundStream, unit: string | null): Reading {
  const { isSide } = term;
  const source = ['activity', 'floorArea'].includes(term.source) ? 'value' : term.source;
  const comparisonSet = source === 'comparison_value' ? stream.comparisonSet : null;
  if (source === 'count')
    return { column: 'value', scale: AS_IS, method: 'count', unit: null, comparisonSet };
  if (stream.method)
    return { column: 'value', scale: AS_IS, method: stream.method, unit, comparisonSet };
  const worked = workedOut(term, stream);
  if (worked) return { ...worked, method: 'sum', unit, comparisonSet };

  const { aggregation, percentScale } = stream.indicator;
  if (aggregation === 'share')
    return { column: source, scale: TO_POINTS, method: 'share', unit: '%', comparisonSet };
  const isFraction = stream.unit === '%' && percentScale === 'fraction';
  // A target that is set for a ratio is the same in each of its records.
  const isSet = aggregation === 'ratio' && source === 'target' && stream.targeted;
  const method = isSet ? 'mean' : aggregation;
  return {
    column: source,
    scale: compose(between(stream.unit, unit), isFraction ? TO_POINTS : AS_IS),
    method: aggregation === 'level' && isSide ? 'average' : method,
    ratioId: aggregation === 'ratio' ? stream.indicator.id : undefined,
    unit,
    comparisonSet,
  };
}

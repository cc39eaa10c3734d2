import { unitOf } from 'tessera-esg/registry';
import { catalogueMessages as messages, type Indicator } from '../../../contract/catalogue';

/** Figures that are read in a way of their own, which the other indicator's records would not fit. */
function readingOf({ aggregation, unit, percentScale }: Indicator): string {
  if (aggregation === 'share' || aggregation === 'ratio') return aggregation;
  return unit === '%' ? percentScale : 'plain';
}

/** Why one indicator cannot be a spelling of another, if it cannot. */
export function mergeProblem(
  from: Indicator,
  into: Indicator,
  all: Indicator[],
): string | undefined {
  if (from.unit !== null && unitOf(from.unit).kind !== unitOf(into.unit ?? '').kind) {
    return messages.otherKindOfUnit(from, into);
  }
  if (readingOf(from) !== readingOf(into)) return messages.readDifferently(from.name, into.name);
  if (from.code && into.code && from.code !== into.code) {
    return messages.otherCode(from.name, into.name);
  }
  const ratio = all.find(({ numerator, denominator }) =>
    [from, into].every(({ name }) => name === numerator || name === denominator),
  );
  return ratio && messages.sidesOfRatio(ratio.name);
}

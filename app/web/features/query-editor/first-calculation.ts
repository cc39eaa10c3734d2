import { unitOf, type Measure, type RatioMeasure } from 'tessera-esg/registry';
import { coded, isRatio, sideOf } from '../../../contract/calculations';
import type { Fields } from '../../../contract/query';
import { baseField } from '../../../contract/suggestions';

/** What the calculation dialog opens on: the ratio itself, or a likely one of a plain measure. */
export function firstCalculation(fields: Fields, measure: Measure): RatioMeasure | undefined {
  if (isRatio(measure)) {
    // Sides of unlike units were a rate before a ratio could say so.
    const [above, below] = [measure.numerator, measure.denominator].map((side) => {
      const unit = baseField(fields, side)?.unit;
      return unit && unitOf(unit).kind;
    });
    const unlike = above !== undefined && below !== undefined && above !== below;
    return unlike ? { ...measure, rate: true } : measure;
  }
  const own = baseField(fields, measure);
  if (own?.aggregation === 'ratio') return undefined;
  const [denominator] = [
    ...coded(fields, 'people'),
    ...coded(fields, 'floorArea'),
    ...fields.measures,
  ]
    .filter((field) => field !== own)
    .flatMap((field) => sideOf(field) ?? []);
  return denominator ? { numerator: measure, denominator, rate: true } : undefined;
}

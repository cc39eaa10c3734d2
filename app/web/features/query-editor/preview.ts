import {
  formatRange,
  formatValue,
  unitLabel,
  type Query,
  type QueryResult,
  type RatioMeasure,
} from 'tessera-esg/registry';
import type { Fields } from '../../../contract/query';
import { baseField, measureTitle } from '../../../contract/suggestions';
import { messages } from './messages';

export interface Preview {
  dates: string;
  figure: string;
  notes: string[];
  /** Why there is no figure. */
  problem?: string;
  /** No other dates or records would give one. */
  impossible?: boolean;
}

/** The ratio and then each side, which tell why it has no figure. */
export function previewQuery(ratio: RatioMeasure, records: Query): Query {
  return { ...records, measures: [ratio, ratio.numerator, ratio.denominator] };
}

export function previewOf(ratio: RatioMeasure, result: QueryResult, fields: Fields): Preview {
  const [quotient, ...columns] = result.measures;
  const sides = [ratio.numerator, ratio.denominator].map((side, at) => ({
    ...columns[at],
    title: measureTitle(fields, side),
    level: baseField(fields, side)?.aggregation === 'level',
  }));
  const preview = {
    dates: result.dateRange ? formatRange(result.dateRange) : messages.allTime,
    figure: formatValue(quotient?.total ?? null, quotient?.unit ?? null),
    notes: [],
  };
  if (!ratio.rate && quotient?.unit && quotient.unit !== '%') {
    const [part = '', whole = ''] = sides.map(({ unit }) =>
      unit ? unitLabel(unit) : messages.noUnit,
    );
    return { ...preview, problem: messages.unlikeUnits(part, whole), impossible: true };
  }
  const blank = sides.find(({ total }) => total === null);
  if (blank) {
    const say = blank.totalReason ? messages.notOneFigure : messages.noRecords;
    return { ...preview, problem: say(blank.title) };
  }
  if (quotient?.totalReason === 'zeroDivisor')
    return { ...preview, problem: messages.zeroDivisor(sides[1]?.title ?? '') };

  // By itself a level is its last value, which is not what was divided.
  const levels = new Set(sides.filter(({ level }) => level).map(({ title }) => title));
  const [above = '', below = ''] = sides.map(({ total = null, unit = null }) =>
    formatValue(total, unit),
  );
  const notes =
    levels.size > 0 ? [...levels].map(messages.averaged) : [messages.working(above, below)];
  return { ...preview, notes };
}

import {
  changeBetween,
  type Change,
  type MeasureColumn,
  type QueryResult,
} from 'tessera-esg/registry';
import { GOALS, measuresIn, type Mapping } from './goals';

export type Status = 'improving' | 'mixed' | 'worsening' | 'measured' | 'noData' | 'unmapped';

export interface Indicator extends MeasureColumn {
  /** Its position in the result. */
  measure: number;
  change?: Change;
}

export interface Goal {
  number: number;
  title: string;
  color: string;
  status: Status;
  indicators: Indicator[];
}

/** An indicator with no good direction, or nothing to compare with, counts neither way. */
function statusOf(indicators: Indicator[]): Status {
  if (indicators.length === 0) return 'unmapped';
  if (indicators.every(({ total, totalReason }) => total === null && !totalReason)) return 'noData';
  const [good, bad] = ['good', 'bad'].map((tone) =>
    indicators.some(({ change }) => change?.tone === tone),
  );
  if (good) return bad ? 'mixed' : 'improving';
  return bad ? 'worsening' : 'measured';
}

export function goalsOf({ measures, previous }: QueryResult, mapping: Mapping): Goal[] {
  const asked = measuresIn(mapping).map((measure) => JSON.stringify(measure));
  return GOALS.map(([title, color], at) => {
    const indicators = (mapping[at + 1] ?? []).flatMap((mapped): Indicator[] => {
      const measure = asked.indexOf(JSON.stringify(mapped));
      const [column, before] = [measures[measure], previous?.totals[measure]];
      if (!column) return [];
      const { total, goodDirection } = column;
      const compared = total !== null && typeof before === 'number';
      return [
        {
          ...column,
          measure,
          change: compared ? changeBetween(before, total, goodDirection) : undefined,
        },
      ];
    });
    return { number: at + 1, title, color, indicators, status: statusOf(indicators) };
  });
}

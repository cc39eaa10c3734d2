import type { ColumnMapping } from '../../../../contract/data-set-mapping';
import { groupBy } from '../group-by';
import { markRepeats } from './find-repeats';

export interface DatedFigure {
  date: string;
  indicator: string;
  unit: string;
  value: number;
}

const MOST_INDICATORS = 60;

/** The indicators as if they were columns, so that their totals are found in the same way. */
function asColumns(figures: DatedFigure[]): ColumnMapping[] {
  const series = groupBy(figures, ({ indicator, unit }) => `${indicator}\n${unit}`);
  if (series.size > MOST_INDICATORS) return [];
  const dates = [...new Set(figures.map(({ date }) => date))];
  const measured = [...series].map(([heading, own]) => {
    const { indicator = '', unit } = own[0] ?? {};
    const values = new Map(own.map(({ date, value }) => [date, value]));
    const column: ColumnMapping = { heading, role: 'value', indicator, unit };
    return { column, name: indicator.toLowerCase(), numbers: dates.map((at) => values.get(at)) };
  });
  markRepeats(measured.filter(({ name }) => !/market.based/.test(name)));
  return measured.map(({ column }) => column);
}

/** For each indicator, the totals that it is a part of: columns of the file, or other indicators. */
export function findWholes(mapped: ColumnMapping[], figures: DatedFigure[]): Map<string, string[]> {
  const wholes = new Map<string, string[]>();
  for (const columns of [mapped, asColumns(figures)]) {
    for (const { role, indicator: whole, period: within, of = [] } of columns) {
      if (role !== 'total' || !whole) continue;
      for (const { heading, indicator: part, period } of columns) {
        if (!part || (period && period !== within) || part === whole || !of.includes(heading))
          continue;
        wholes.set(part, [...new Set([...(wholes.get(part) ?? []), whole])]);
      }
    }
  }
  return wholes;
}

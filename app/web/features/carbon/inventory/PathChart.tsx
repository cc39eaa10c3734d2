import { useMemo, type ReactNode } from 'react';
import {
  DATE,
  type MeasureColumn,
  type QueryResult,
  type WidgetDefinition,
} from 'tessera-esg/registry';
import { useAppearance } from '../../../ui/appearance';
import { Loaded } from '../../../ui/States';
import { useSize } from '../../../ui/use-size';
import { useUser } from '../../../ui/user';
import { useWidgetCode } from '../../dashboard';
import { yearLabel } from '../years';
import { TONNES } from './lines';
import { targetWords as words } from './messages';
import type { PathYear } from './path';

interface Series extends Pick<MeasureColumn, 'title' | 'benchmark' | 'colorIndex'> {
  of: (year: PathYear) => number | null;
}

const SERIES: Series[] = [
  { title: words.actual, colorIndex: 0, of: ({ whole, actual }) => (whole ? actual : null) },
  { title: words.partial, colorIndex: 1, of: ({ whole, actual }) => (whole ? null : actual) },
  { title: words.path, benchmark: true, of: ({ path }) => path },
];

/** The years as a query would have answered, so that a widget can draw them. */
function resultOf(years: PathYear[], fiscalYearStart: string): QueryResult {
  const series = SERIES.filter(({ of }) => years.some((year) => of(year) !== null));
  const categories = years.map(({ year }) => ({
    value: `${year}-${fiscalYearStart}T00:00:00.000`,
    label: yearLabel(year, fiscalYearStart),
    filter: { member: DATE, operator: 'onTheDate' as const, values: [String(year)] },
  }));
  return {
    groupings: [{ member: `${DATE}.year`, title: words.year, granularity: 'year', categories }],
    measures: series.map(({ of, ...column }) => ({
      ...column,
      unit: TONNES,
      goodDirection: 'down',
      additive: !column.benchmark,
      total: null,
    })),
    rows: years.map((year, at) => ({ at: [at], values: series.map(({ of }) => of(year)) })),
    dateRange: null,
    truncated: false,
  };
}

interface Props {
  widget: WidgetDefinition;
  title: string;
  years: PathYear[];
  onChoose: (year: PathYear) => void;
}

export function PathChart({ widget, title, years, onChoose }: Props): ReactNode {
  const { fiscalYearStart } = useUser().organisation;
  const appearance = useAppearance();
  const code = useWidgetCode(widget, false);
  const [ref, size] = useSize();
  const data = useMemo(
    () => ({ main: resultOf(years, fiscalYearStart) }),
    [years, fiscalYearStart],
  );
  const bars = data.main.measures.filter(({ benchmark }) => !benchmark).length;
  // A year is whole or partial, so stacking only keeps its one bar in the middle.
  const options = widget.options.cast({ barCount: String(bars), stacked: bars > 1, barWidth: 45 });
  const choose = (label?: string): void => {
    const chosen = years.find(({ year }) => yearLabel(year, fiscalYearStart) === label);
    if (chosen) onChoose(chosen);
  };
  return (
    <div className="path-chart" ref={ref}>
      <Loaded call={code}>
        {({ View }) =>
          size && (
            <View
              {...{ title, data, options, size, ...appearance }}
              emit={(event) => 'mark' in event && choose(event.mark.categories[0]?.label)}
            />
          )
        }
      </Loaded>
    </div>
  );
}

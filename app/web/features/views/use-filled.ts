import { useMemo } from 'react';
import { filledMeasures, hasFigures, onlyFilled, totalOf } from '../../../contract/scope';
import type { View } from '../../../contract/views';
import { useResults } from '../dashboard';

/** A shipped page without the charts that have no records at all, and how many those are. */
export function useFilled(view: View): { content: View; hidden: number; isEmpty: boolean } {
  const bound = view.viewCharts.filter(hasFigures);
  const totals = useResults(
    Object.fromEntries(bound.map((chart) => [`total ${chart.key}`, totalOf(chart)])),
  );
  // As text, so that the charts keep their identity while the same ones are filled.
  const found = JSON.stringify(
    Object.fromEntries(
      bound.map((chart) => [chart.key, filledMeasures(chart, totals.data?.[`total ${chart.key}`])]),
    ),
  );
  const { content, hidden } = useMemo(() => onlyFilled(view, JSON.parse(found)), [view, found]);
  return { content, hidden, isEmpty: hidden > 0 && hidden === bound.length };
}

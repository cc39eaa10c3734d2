import type { Filter, Measure, Query, ScopedMeasure } from 'tessera-esg/registry';
import { commonName } from '../../../contract/cubes';
import { supplierViewMessages as messages } from '../../../contract/supplier-views';
import type { View } from '../../../contract/views';

const BY_WHOLE_NAME = ['equals', 'notEquals', 'in', 'notIn'];

/** The view with other suppliers' names taken out of its filters. They match none of the reader's records. */
export function withoutOthers(view: View, isOwn: (name: string) => boolean): View {
  function inFilter(filter: Filter): Filter {
    if ('and' in filter) return { and: filter.and.map(inFilter) };
    if ('or' in filter) return { or: filter.or.map(inFilter) };
    const { member, operator, values } = filter;
    if (commonName(member) !== 'supplier' || !BY_WHOLE_NAME.includes(operator) || !values)
      return filter;
    const kept = values.filter((name) => name === null || isOwn(name));
    return { ...filter, values: kept.length > 0 ? kept : [messages.anotherSupplier] };
  }
  function inFilters<Scoped extends Query | ScopedMeasure>(scoped: Scoped): Scoped {
    return scoped.filters ? { ...scoped, filters: scoped.filters.map(inFilter) } : scoped;
  }
  const inSide = (side: string | ScopedMeasure): string | ScopedMeasure =>
    typeof side === 'string' ? side : inFilters(side);
  const inMeasure = (measure: Measure): Measure =>
    typeof measure === 'string' || 'member' in measure
      ? inSide(measure)
      : {
          ...measure,
          numerator: inSide(measure.numerator),
          denominator: inSide(measure.denominator),
        };

  const viewCharts = view.viewCharts.map((chart) => {
    const measures = chart.query.measures?.map(inMeasure);
    return { ...chart, query: { ...inFilters(chart.query), ...(measures && { measures }) } };
  });
  const filters = view.filters.map((labelled) => {
    const filter = inFilter(labelled.filter);
    const isSame = JSON.stringify(filter) === JSON.stringify(labelled.filter);
    return isSame ? labelled : { label: messages.someSuppliers, filter };
  });
  return { ...view, viewCharts, filters };
}

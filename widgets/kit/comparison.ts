import { counterpartOf, type Query, type WidgetData } from 'tessera-esg/registry';
import { messages } from './messages';

/**
 * The `queries` of a widget with `showRefData`: the comparison figures follow the measures, and a
 * count says how many of the records have one.
 */
export function withRefData(
  query: Query,
  options: { showRefData: boolean },
): Record<string, Query> {
  const { measures = [], filters, timeDimensions, segments } = query;
  const references = measures.flatMap((measure) => counterpartOf(measure, 'refData') ?? []);
  if (!options.showRefData || references.length === 0) return {};
  const counts = references.flatMap(({ member, ...scope }) => {
    const count = { ...scope, member: 'esg.count' };
    const having = { member, operator: 'measureFilter' } as const;
    return [count, { ...count, filters: [...(scope.filters ?? []), having] }];
  });
  return {
    main: { ...query, measures: [...measures, ...references] },
    compared: { measures: counts, filters, timeDimensions, segments },
  };
}

/** The `footnote` of such a widget, when the two series do not cover the same records. */
export function refDataNote({ compared }: WidgetData): string | undefined {
  const [all = 0, having = 0] = [0, 1].map((side) =>
    (compared?.measures ?? []).reduce(
      (sum, { total }, at) => sum + (at % 2 === side ? (total ?? 0) : 0),
      0,
    ),
  );
  if (having === all) return undefined;
  return having === 0 ? messages.noComparisons : messages.someComparisons(having, all);
}

import {
  counterpartOf,
  formatRange,
  type Comparison,
  type Measure,
  type Query,
  type QueryResult,
  type WidgetData,
} from 'tessera-esg/registry';
import { messages } from './messages';

// What a figure is set against: a target, a comparison figure, or itself at an earlier time.

export type Counterpart = 'target' | 'refData';

export interface BenchmarkOptions {
  showRefData?: boolean;
  showTarget?: boolean;
  target?: string;
  comparison?: Comparison | 'none';
}

/** The target that the user typed. Without one, the recorded target shows. */
export function typedTarget({ showTarget = true, target }: BenchmarkOptions): number | undefined {
  return showTarget && target ? Number(target.replaceAll(',', '')) : undefined;
}

/** The recorded figures that the options ask for. */
export function counterpartsWanted(options: BenchmarkOptions): Counterpart[] {
  const recorded = options.showTarget && typedTarget(options) === undefined;
  return [
    ...(options.showRefData ? ['refData' as const] : []),
    ...(recorded ? ['target' as const] : []),
  ];
}

const COVERAGE = { refData: 'compared', target: 'targeted' };

/** For each kind, how many records there are and how many of them have such a figure. */
export function coverageQueries(query: Query, kinds: Counterpart[]): Record<string, Query> {
  const { measures = [], filters, timeDimensions, segments } = query;
  const named = kinds.flatMap((kind) => {
    const counts = measures.flatMap((measure) => {
      const counterpart = counterpartOf(measure, kind);
      const own = typeof measure === 'string' ? { member: measure } : measure;
      if (!counterpart || !('member' in own)) return [];
      return [own, counterpart].map(({ member }): Measure => ({
        ...counterpart,
        member: 'esg.count',
        filters: [...(counterpart.filters ?? []), { member, operator: 'measureFilter' }],
      }));
    });
    const counting = { measures: counts, filters, timeDimensions, segments };
    return counts.length > 0 ? [[COVERAGE[kind], counting] as const] : [];
  });
  return Object.fromEntries(named);
}

/** The `queries` of a widget that draws its benchmarks as further series, after the measures. */
export function withBenchmarks(query: Query, options: BenchmarkOptions): Record<string, Query> {
  const { measures = [] } = query;
  const kinds = counterpartsWanted(options);
  const compare = options.comparison === 'none' ? undefined : options.comparison;
  const earlier = measures.map((measure): Measure => ({
    ...(typeof measure === 'string' ? { member: measure } : measure),
    earlier: true,
  }));
  const added = [
    ...(compare ? earlier : []),
    ...kinds.flatMap((kind) =>
      measures.flatMap((measure) => {
        const counterpart = counterpartOf(measure, kind);
        const lone = kind === 'target' && measures.length === 1;
        return counterpart ? [{ ...counterpart, ...(lone && { title: messages.target }) }] : [];
      }),
    ),
  ];
  if (added.length === 0) return {};
  return {
    main: { ...query, measures: [...measures, ...added], ...(compare && { compare }) },
    ...coverageQueries(query, kinds),
  };
}

function coverageNote(counts: QueryResult | undefined, kind: Counterpart): string | undefined {
  const [all = 0, having = 0] = [0, 1].map((side) =>
    (counts?.measures ?? []).reduce(
      (sum, { total }, at) => sum + (at % 2 === side ? (total ?? 0) : 0),
      0,
    ),
  );
  if (having >= all) return undefined;
  return having === 0 ? messages.noneHave(kind) : messages.someHave(kind, having, all);
}

function earlierNote({ measures, rows, dateRange }: QueryResult): string | undefined {
  const missing = measures.some(
    ({ earlier }, at) => earlier && rows.every(({ values }) => values[at] === null),
  );
  if (!missing || rows.length === 0) return undefined;
  return dateRange ? messages.noEarlier(formatRange(dateRange)) : messages.nothingBeforeAllTime;
}

/** The `footnote` of such a widget, when a benchmark is missing or covers only some records. */
export function benchmarkNote({ main, compared, targeted }: WidgetData): string | undefined {
  const notes = [
    earlierNote(main),
    coverageNote(compared, 'refData'),
    coverageNote(targeted, 'target'),
  ];
  return notes.filter(Boolean).join(' ') || undefined;
}

/** A typed target is a bare number, so it belongs on the axis of the first measure only. */
export function targetOn(
  { series }: { series: { measure: number }[] },
  options: BenchmarkOptions,
): number | undefined {
  return series.some(({ measure }) => measure === 0) ? typedTarget(options) : undefined;
}

import {
  bindSlots,
  DATE,
  daysIn,
  defaultGranularity,
  dimensionSlots,
  GRANULARITIES,
  isTimeGrouping,
  measureSlot,
  memberOf,
  OVER_TIME,
  withGroupings,
  type DataShape,
  type Granularity,
  type Grouping,
  type Measure,
  type Query,
  type WidgetDefinition,
} from 'tessera-esg/registry';
import { commonName } from './cubes';
import type { Fields, MeasureField } from './query';
import { filterWords, lowered, rangeWords, topWords } from './title-words';
import { LONGEST_TITLE } from './views';

// How data becomes a chart with no questions asked. The builder and the server both use this.

const words = {
  overTime: 'over time',
  by: (groupings: string[]): string => `by ${groupings.join(' and ')}`,
  several: (titles: string[]): string =>
    titles.length > 2 ? `${titles[0]} and ${titles.length - 1} more` : titles.join(' and '),
};

const DAYS_IN: Partial<Record<Granularity, number>> = {
  day: 1,
  week: 7,
  month: 30.4,
  quarter: 91,
  year: 365,
};
const CANDIDATE_GROUPINGS = 5;

/** The same JSON, whatever the order of its keys. */
export function sameValue(a: unknown, b: unknown): boolean {
  const sorted = (_key: string, value: unknown): unknown =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([x], [y]) => x.localeCompare(y)))
      : value;
  return JSON.stringify(a, sorted) === JSON.stringify(b, sorted);
}

export function fieldOf(fields: Fields, measure: Measure | undefined): MeasureField | undefined {
  return fields.measures.find((field) => sameValue(field.measure, measure));
}

/** The field whose records a measure is of, whatever its filters and name. A ratio's is its numerator's. */
export function baseField(fields: Fields, measure: Measure | undefined): MeasureField | undefined {
  const source = (one: Measure): unknown[] => {
    if (typeof one === 'string') return [one, undefined];
    return 'member' in one ? [one.member, one.indicator] : source(one.numerator);
  };
  if (!measure) return undefined;
  return fields.measures.find(
    (field) =>
      (typeof field.measure === 'string' || 'member' in field.measure) &&
      sameValue(source(field.measure), source(measure)),
  );
}

export function measureTitle(fields: Fields, measure: Measure): string {
  const known = baseField(fields, measure)?.title;
  if (typeof measure === 'string') return known ?? measure;
  if ('member' in measure) {
    const name = measure.title ?? known ?? String(measure.indicator ?? measure.member);
    return [name, ...filterWords(measure.filters)].join(' ');
  }
  if (measure.title) return measure.title;
  return [measure.numerator, measure.denominator]
    .map((side) => measureTitle(fields, side))
    .join(' / ');
}

/** Cubes share dimensions, so the prefix may differ. */
export function sameMember(a: string, b: string): boolean {
  const name = (member: string): string =>
    commonName(member) ?? member.slice(member.indexOf('.') + 1);
  return name(a) === name(b);
}

export function groupingTitle(fields: Fields, member: string): string {
  const known = fields.groupings.find((field) => sameMember(field.member, member));
  return known?.title ?? member.slice(member.indexOf('.') + 1);
}

/** How many categories a grouping gives for a measure's records. */
export function categoryCount(field: MeasureField, grouping: Grouping): number {
  const member = memberOf(grouping);
  if (!isTimeGrouping(grouping)) {
    const values = field.groupings.find((each) => sameMember(each.member, member))?.values ?? 1;
    return typeof grouping === 'string' ? values : Math.min(values, grouping.top);
  }
  const asked = GRANULARITIES.find((each) => member.endsWith(`.${each}`));
  const days = Math.max(
    DAYS_IN[asked ?? defaultGranularity(field.dateRange)] ?? 1 / 24,
    DAYS_IN[field.grain] ?? 0,
  );
  return Math.max(1, Math.round(daysIn(field.dateRange) / days));
}

export function shapeOf(field: MeasureField, groupings: Grouping[], measures = 1): DataShape {
  const [first, second] = groupings;
  return {
    measures,
    groupings: groupings.length,
    time: first !== undefined && isTimeGrouping(first),
    categories: first ? categoryCount(field, first) : 0,
    series: second ? categoryCount(field, second) : 0,
    additive: field.aggregation === 'sum' || field.aggregation === 'level',
  };
}

/** A measure's groupings, those that tell the most first: a few values, not one and not hundreds. */
export function tellingGroupings(field: MeasureField): string[] {
  const dullness = ({ member, values }: MeasureField['groupings'][number]): number => {
    if (values < 2) return 100 + Number(!/\.kpi$/.test(member));
    const bookkeeping = /\.(dataSet|unit|kpiCode|comparisonSet|method|contributor)$/.test(member);
    return Math.abs(Math.log(values / 7)) + (bookkeeping ? 50 : 0);
  };
  return field.groupings.toSorted((a, b) => dullness(a) - dullness(b)).map(({ member }) => member);
}

/** A title in plain words, such as "Electricity by location". */
export function titleFor(widget: WidgetDefinition, query: Query, fields: Fields): string {
  const { measures, groupings } = bindSlots(widget.slots, query);
  const [only] = groupings;
  if (measures.length === 0) return only ? groupingTitle(fields, memberOf(only)) : widget.title;
  if (widget.starter && sameValue(widget.starter(fields)?.measures, measures)) return widget.title;
  const members = groupings.map(memberOf);
  const named = members
    .filter((member) => member !== OVER_TIME)
    .map((member) =>
      isTimeGrouping(member) ? (member.split('.')[2] ?? 'date') : groupingTitle(fields, member),
    )
    .map(lowered);
  const subject = [
    words.several(measures.map((measure) => measureTitle(fields, measure))),
    ...filterWords(query.filters),
    ...(members.includes(OVER_TIME) ? [words.overTime] : []),
    ...(named.length > 0 ? [words.by(named)] : []),
  ].join(' ');
  const dates = (query.timeDimensions ?? []).flatMap(({ dateRange }) =>
    dateRange ? rangeWords(dateRange) : [],
  );
  // Cut as `uniqueTitle` cuts it, so that a long one is still known to be automatic.
  return stemOf([subject, ...groupings.flatMap(topWords), ...dates].join(', '));
}

const stemOf = (title: string): string => title.slice(0, LONGEST_TITLE - 6).trim();

/** The title, numbered if it is taken. */
export function uniqueTitle(wanted: string, taken: string[]): string {
  const stem = stemOf(wanted);
  const isTaken = (title: string): boolean =>
    taken.some((other) => other.toLowerCase() === title.toLowerCase());
  let title = stem;
  for (let count = 2; isTaken(title); count++) title = `${stem} (${count})`;
  return title;
}

/** Ways to fill a widget's dimension slots for one measure, the best suited first. */
function groupingsFor(
  widget: WidgetDefinition,
  field: MeasureField,
  kept: Grouping[],
): Grouping[][] {
  const isKept = (member: string): boolean =>
    kept.some((each) =>
      isTimeGrouping(member) ? isTimeGrouping(each) : sameMember(memberOf(each), member),
    );
  const labels = tellingGroupings(field).slice(0, CANDIDATE_GROUPINGS);
  const pool = [OVER_TIME, ...labels, `${DATE}.quarter`].filter((member) => !isKept(member));
  const missing =
    dimensionSlots(widget.slots).filter(({ optional }) => !optional).length - kept.length;
  let ways: Grouping[][] = [kept];
  for (let slot = 0; slot < missing; slot++) {
    ways = ways.flatMap((way) =>
      pool
        .filter(
          (member) =>
            !way.includes(member) && !(isTimeGrouping(member) && way.some(isTimeGrouping)),
        )
        .map((member) => [...way, member]),
    );
  }
  const score = (way: Grouping[]): number => {
    const shape = shapeOf(field, way);
    const lone = way.filter((grouping) => categoryCount(field, grouping) < 2).length;
    const slots = dimensionSlots(widget.slots);
    const misplaced = way.filter(
      (one, at) => isTimeGrouping(one) && slots[at]?.prefers === 'category',
    );
    // Among equals, a chart that needs no Other reads best.
    return (
      widget.suits(shape) -
      lone -
      misplaced.length / 10 -
      (Math.max(shape.categories, shape.series) / 1e5) * Number(!shape.time)
    );
  };
  return ways.toSorted((a, b) => score(b) - score(a));
}

/** The query with the widget's required slots filled from the data, and nothing taken away. */
export function completeQuery(widget: WidgetDefinition, query: Query, fields: Fields): Query {
  const binding = bindSlots(widget.slots, query);
  const field =
    fieldOf(fields, binding.measures[0]) ??
    baseField(fields, binding.measures[0]) ??
    fields.measures[0];
  if (binding.complete || !field) return query;
  if (widget.starter) return startedAfresh(widget, query, fields);
  const kept = [...binding.groupings, ...binding.spare.groupings];
  const measures = binding.measures.length > 0 ? query.measures : [field.measure];
  return { ...withGroupings(query, groupingsFor(widget, field, kept)[0] ?? kept), measures };
}

/** A widget made for particular data takes that data, and keeps only the filters and dates. */
export function startedAfresh(widget: WidgetDefinition, query: Query, fields: Fields): Query {
  const { filters, timeDimensions } = withGroupings(query, []);
  return { filters, timeDimensions, ...widget.starter?.(fields) };
}

/** A first query for a widget, preferably one that the dashboard does not show yet. */
export function starterQuery(widget: WidgetDefinition, fields: Fields, shown: Query[] = []): Query {
  if (widget.starter) return widget.starter(fields) ?? {};
  if (!measureSlot(widget.slots)) return {};
  const first = widget.firstQuery?.(fields);
  if (first) return completeQuery(widget, first, fields);
  // A count of rows is easily taken for a figure, so it is only for data that has no other.
  const figures = fields.measures.filter(({ measure }) => measure !== 'esg.count');
  const candidates = (figures.length > 0 ? figures : fields.measures).slice(0, 8).flatMap((field) =>
    groupingsFor(widget, field, [])
      .filter(
        (way, at) => at === 0 || (at < 3 && way.every((each) => categoryCount(field, each) > 1)),
      )
      .map((dimensions) => ({
        query: { measures: [field.measure], dimensions },
        fit: widget.suits(shapeOf(field, dimensions)),
      })),
  );
  const best = Math.max(...candidates.map(({ fit }) => fit));
  const isShown = ({ measures, dimensions }: Query): boolean =>
    shown.some((other) =>
      sameValue([other.measures, other.dimensions ?? []], [measures, dimensions]),
    );
  const fitting = candidates.filter(({ fit }) => fit >= best * 0.9).map(({ query }) => query);
  return fitting.find((query) => !isShown(query)) ?? fitting[0] ?? {};
}

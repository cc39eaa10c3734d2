import {
  groupingsOf,
  isTimeGrouping,
  withGroupings,
  withoutFigureFilters,
  type Grouping,
  type Measure,
  type Query,
} from './query';

export interface DimensionSlot {
  role: 'dimension';
  /** The question that the binding form asks, such as "Split by". */
  label: string;
  optional: boolean;
  /** What this slot takes first when the query offers both. */
  prefers?: 'time' | 'category';
  /** Categories past this many fold into Other, unless the query sets its own number. */
  top?: number;
  /** Each category has a colour, which the host keeps the same across a dashboard. */
  colored?: boolean;
}

export interface MeasureSlot {
  role: 'measure';
  label: string;
  max: number;
  /** False when each measure is named where it is drawn, so that several may share a colour. */
  colored?: boolean;
}

/** Dimension slots fill in order, so optional ones come last. A widget has one measure slot. */
export type Slots = Record<string, DimensionSlot | MeasureSlot>;

export function dimension(settings: Partial<Omit<DimensionSlot, 'role'>> = {}): DimensionSlot {
  return { role: 'dimension', label: 'Group by', optional: false, ...settings };
}

export function measure(settings: Partial<Omit<MeasureSlot, 'role'>> = {}): MeasureSlot {
  return { role: 'measure', label: 'Show', max: 1, ...settings };
}

export function dimensionSlots(slots: Slots): DimensionSlot[] {
  return Object.values(slots).filter((slot) => slot.role === 'dimension');
}

export function measureSlot(slots: Slots): MeasureSlot | undefined {
  return Object.values(slots).find((slot) => slot.role === 'measure');
}

export interface Binding {
  measures: Measure[];
  /** One for each dimension slot that is filled, in slot order. */
  groupings: Grouping[];
  /** What the query holds beyond the slots. It is kept, so that switching type loses nothing. */
  spare: { measures: Measure[]; groupings: Grouping[] };
  /** Every required slot is filled. */
  complete: boolean;
}

/** Deals a chart's stored query out to a widget's slots. */
export function bindSlots(slots: Slots, query: Query): Binding {
  const spare = groupingsOf(query);
  const wanted = dimensionSlots(slots);
  const groupings = wanted.flatMap(({ prefers }) => {
    const preferred = spare.findIndex(
      (grouping) => prefers && isTimeGrouping(grouping) === (prefers === 'time'),
    );
    return spare.splice(Math.max(preferred, 0), 1);
  });
  const all = query.measures ?? [];
  const max = measureSlot(slots)?.max ?? 0;
  const required = wanted.filter((slot) => !slot.optional).length;
  return {
    measures: all.slice(0, max),
    groupings,
    spare: { measures: all.slice(max), groupings: spare },
    complete: groupings.length >= required && (max === 0 || all.length > 0),
  };
}

/** The query that a widget's slots ask for. Its result has the groupings in slot order. */
export function slotQuery(slots: Slots, query: Query): Query {
  const { measures, groupings, spare } = bindSlots(slots, query);
  const wanted = dimensionSlots(slots);
  const folded = groupings.map((grouping, position) => {
    const top = wanted[position]?.top;
    const foldable = typeof grouping === 'string' && !isTimeGrouping(grouping);
    return top && foldable ? { member: grouping, top } : grouping;
  });
  const hasRows = measures.length > 0 && groupings.length > 0;
  const grouped = withGroupings(hasRows ? query : withoutFigureFilters(query), folded);
  const order = grouped.order?.filter(([key]) =>
    typeof key === 'number'
      ? key < measures.length
      : measures.includes(key) || !spare.measures.includes(key),
  );
  return { ...grouped, measures, ...(order && { order: order.length > 0 ? order : undefined }) };
}

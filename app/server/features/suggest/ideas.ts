import {
  bindSlots,
  isTimeGrouping,
  memberOf,
  OVER_TIME,
  withDates,
  type DataShape,
  type Grouping,
  type Options,
  type Query,
  type Registry,
  type WidgetDefinition,
} from 'tessera-esg/registry';
import type { Fields } from '../../../contract/query';
import { categoryCount, completeQuery, shapeOf } from '../../../contract/suggestions';
import { spareGroupings, type Wish } from './wish';

/** A chart that has not been tried on the records yet. */
export interface Idea {
  widget: WidgetDefinition;
  query: Query;
  options: Options;
  /** A grouping that nobody asked for, which is worth showing only if it has several values. */
  added?: string;
}

const LEAST_FIT = 0.35;
/** A grouping with more values than these is first shown by its largest. */
const LONG_LIST = 30;
const SHORT_LIST = 10;
/** One with more than these is never split further, or added unasked. */
export const VERY_LONG_LIST = 2000;

const showsShares = (widget: WidgetDefinition, shape: DataShape): boolean =>
  widget.suits(shape) > 0 && widget.suits({ ...shape, additive: false }) === 0;

/** The options that give what was asked for, or undefined if this widget has none that would. */
function optionsFor(widget: WidgetDefinition, wish: Wish, shape: DataShape): Options | undefined {
  const asShares = wish.shares && !showsShares(widget, shape);
  const wanted = Object.entries({ ...wish.options, ...(asShares && { unitType: 'PERCENT' }) });
  // A widget with a box for a target, and no switch for it, always shows one.
  const needed = wanted.filter(
    ([name]) =>
      name !== 'showTarget' ||
      name in widget.options.fields ||
      !('target' in widget.options.fields),
  );
  const options = Object.fromEntries(needed);
  if (
    !needed.every(([name]) => name in widget.options.fields) ||
    !widget.options.isValidSync(options)
  )
    return undefined;
  const defaults = widget.options.cast({});
  return Object.fromEntries(needed.filter(([name, value]) => defaults[name] !== value));
}

function queryOf({ fields, filters, range }: Wish, dimensions: Grouping[]): Query {
  const ascending = dimensions.some((one) => typeof one !== 'string' && one.smallest);
  const query: Query = {
    measures: fields.map(({ measure }) => measure),
    dimensions,
    ...(filters.length > 0 && { filters }),
    ...(ascending && { order: [[0, 'asc']] }),
  };
  return withDates(query, range);
}

/** The widgets that suit these groupings, the best first. */
function ideasBy(wish: Wish, registry: Registry, groupings: Grouping[], exact = false): Idea[] {
  const [lead] = wish.fields;
  if (!lead) return [];
  const ordered = groupings.toSorted(
    (a, b) => Number(isTimeGrouping(b)) - Number(isTimeGrouping(a)),
  );
  const shape = { ...shapeOf(lead, ordered, wish.fields.length), exact };
  // Slices that are not the whole would be taken for it.
  const partial = groupings.some((one) => typeof one !== 'string' && one.other === false);
  const fit = (widget: WidgetDefinition): number =>
    showsShares(widget, shape)
      ? partial
        ? 0
        : widget.suits(shape) + Number(wish.shares)
      : widget.suits(shape);
  return registry
    .suggest(shape)
    .filter((widget) => fit(widget) >= LEAST_FIT)
    .sort((a, b) => fit(b) - fit(a))
    .flatMap((widget) => {
      const options = optionsFor(widget, wish, shape);
      return options ? [{ widget, options, query: queryOf(wish, ordered) }] : [];
    });
}

/** The widget that the prompt names, if it has room for all that was asked. */
export function namedIdea(wish: Wish, fields: Fields, guessed: boolean): Idea | undefined {
  const {
    widget,
    groupings,
    fields: [lead],
  } = wish;
  if (!widget || !lead) return undefined;
  const asked = queryOf(wish, groupings);
  const known = { ...fields, measures: [lead, ...fields.measures] };
  const query =
    guessed && widget.starter
      ? { ...asked, ...widget.starter(fields) }
      : completeQuery(widget, asked, known);
  const { complete, spare, groupings: bound } = bindSlots(widget.slots, query);
  const shape = shapeOf(lead, bound, wish.fields.length);
  const misleads =
    !shape.additive && showsShares(widget, { ...shape, time: false, additive: true });
  const options = optionsFor(widget, wish, shape);
  const fits = complete && spare.measures.length + spare.groupings.length === 0 && !misleads;
  return fits && options ? { widget, query, options } : undefined;
}

/** What was asked for in its best widget, and then other views of the same figures. */
export function ideasOf(wish: Wish, registry: Registry): Idea[] {
  const {
    groupings,
    fields: [lead, second],
  } = wish;
  if (!lead) return [];
  const best = (by: Grouping[], added?: string): Idea[] =>
    ideasBy(wish, registry, by)
      .slice(0, 1)
      .map((idea) => ({ ...idea, added }));
  const shortened = (grouping: Grouping): Grouping =>
    typeof grouping === 'string' &&
    !isTimeGrouping(grouping) &&
    categoryCount(lead, grouping) > LONG_LIST
      ? { member: memberOf(grouping), top: SHORT_LIST, ...(!wish.shares && { other: false }) }
      : grouping;
  const isVeryLong = (one: Grouping): boolean =>
    !isTimeGrouping(one) && categoryCount(lead, one) > VERY_LONG_LIST;
  const spare = spareGroupings(wish)
    .filter((member) => !isVeryLong(member))
    .slice(0, 2);
  if (groupings.length === 0) {
    return [
      ...best([OVER_TIME], OVER_TIME),
      ...best([]),
      ...spare.flatMap((member) => best([shortened(member)], member)),
      ...(second ? ideasBy(wish, registry, [OVER_TIME], true).slice(0, 1) : []),
    ];
  }
  const asked = ideasBy(wish, registry, groupings.map(shortened));
  const exact = ideasBy(wish, registry, groupings, true).slice(0, 1);
  const further = groupings.some(isTimeGrouping) ? spare[0] : OVER_TIME;
  const simple =
    groupings.length === 1 &&
    !groupings.some(isVeryLong) &&
    !second &&
    Object.keys(wish.options).length === 0;
  return [
    ...asked.slice(0, 1),
    ...(further && simple ? best([...groupings, further].map(shortened), further) : []),
    ...exact,
    ...asked.slice(1, 3).filter(({ widget }) => widget !== exact[0]?.widget),
  ];
}

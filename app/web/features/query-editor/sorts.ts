import {
  bindSlots,
  isTimeGrouping,
  memberOf,
  widgetQueries,
  type Query,
  type SortDirection,
  type WidgetDefinition,
} from 'tessera-esg/registry';
import type { Fields } from '../../../contract/query';
import { groupingTitle, measureTitle } from '../../../contract/suggestions';
import { messages } from './messages';

export interface SortChoice {
  label: string;
  order: Query['order'];
}

/** The orders that would show in this widget. A chart's dates always run forwards. */
export function sortChoices(widget: WidgetDefinition, query: Query, fields: Fields): SortChoice[] {
  const { measures, groupings } = bindSlots(widget.slots, query);
  const sortable = groupings.filter((one) => widget.order === 'rows' || !isTimeGrouping(one));
  if (widget.order === 'own' || sortable.length === 0) return [];
  const bothWays = (
    key: string | number,
    title: string,
    kind: keyof typeof messages.sorts,
  ): SortChoice[] => {
    const ways: SortDirection[] = kind === 'figure' ? ['desc', 'asc'] : ['asc', 'desc'];
    return ways.map((way) => ({
      label: messages.sortBy(title, messages.sorts[kind][way]),
      order: [[key, way]],
    }));
  };
  return [
    ...measures.flatMap((measure, at) => bothWays(at, measureTitle(fields, measure), 'figure')),
    ...sortable
      .map(memberOf)
      .flatMap((member) =>
        isTimeGrouping(member)
          ? bothWays(member, messages.dates, 'date')
          : bothWays(member, groupingTitle(fields, member), 'label'),
      ),
  ];
}

/** A sort by a measure follows that measure, and goes when it goes. */
export function withMeasures(query: Query, measures: NonNullable<Query['measures']>): Query {
  const before = query.measures ?? [];
  const order = query.order?.flatMap(([key, way]): NonNullable<Query['order']> => {
    if (typeof key !== 'number' || measures.length >= before.length) return [[key, way]];
    const at = measures.findIndex((measure) => measure === before[key]);
    return at < 0 ? [] : [[at, way]];
  });
  return { ...query, measures, order: order?.length ? order : undefined };
}

/** Some widgets need every value of a grouping, and ask for them whatever is chosen. */
export function keepsTop(widget: WidgetDefinition, query: Query, at: number): boolean {
  const { groupings, measures } = bindSlots(widget.slots, query);
  const member = groupings[at];
  if (!member || isTimeGrouping(member) || measures.length === 0) return false;
  const cut = { member: memberOf(member), top: 1 };
  const asked = { measures, dimensions: groupings.with(at, cut) };
  const { main } = widgetQueries(widget, asked, widget.options.cast({}));
  return main?.dimensions?.includes(cut) ?? false;
}

import { WIDGET_GROUPS, type WidgetDefinition, type WidgetGroup } from 'tessera-esg/registry';

const EVERYDAY = [0, 1, 2].flatMap((groupings) =>
  [true, false].map((time) => ({
    measures: 1,
    groupings,
    time,
    categories: time ? 12 : 5,
    series: 8,
    additive: true,
  })),
);

const usefulness = (widget: WidgetDefinition): number =>
  EVERYDAY.reduce((sum, shape) => sum + widget.suits(shape), 0);

/** Widgets under their headings, with those that suit everyday data first. */
export function inGroups(
  widgets: readonly WidgetDefinition[],
): { group: WidgetGroup; widgets: WidgetDefinition[] }[] {
  const ranked = widgets.toSorted(
    (a, b) => usefulness(b) - usefulness(a) || a.title.localeCompare(b.title),
  );
  return WIDGET_GROUPS.map((group) => ({
    group,
    widgets: ranked.filter((widget) => (widget.group ?? 'More') === group),
  })).filter((section) => section.widgets.length > 0);
}

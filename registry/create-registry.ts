import { dimensionSlots, measureSlot } from './slots';
import type { DataShape, WidgetDefinition } from './widget';

export interface Registry {
  readonly widgets: readonly WidgetDefinition[];
  get(type: string): WidgetDefinition | undefined;
  /** The widgets whose slots can take this data, best first. */
  suggest(shape: DataShape): WidgetDefinition[];
}

export function createRegistry(widgets: readonly WidgetDefinition[]): Registry {
  const byType = new Map<string, WidgetDefinition>();
  for (const widget of widgets) {
    if (byType.has(widget.type)) throw new Error(`Two widgets have the type "${widget.type}".`);
    byType.set(widget.type, widget);
  }
  return {
    widgets,
    get: (type) => byType.get(type),
    suggest: (shape) =>
      widgets
        .filter((widget) => takes(widget, shape))
        .sort((a, b) => b.suits(shape) - a.suits(shape)),
  };
}

function takes({ slots }: WidgetDefinition, shape: DataShape): boolean {
  const dimensions = dimensionSlots(slots);
  return (
    shape.measures <= (measureSlot(slots)?.max ?? 0) &&
    shape.groupings <= dimensions.length &&
    shape.groupings >= dimensions.filter((slot) => !slot.optional).length
  );
}

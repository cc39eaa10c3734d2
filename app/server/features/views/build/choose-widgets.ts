import { type DataShape, type Registry, type WidgetDefinition } from 'tessera-esg/registry';
import { shapeOf } from '../../../../contract/suggestions';
import type { Idea } from './ideas';

export interface Choice extends Idea {
  shape: DataShape;
  widget: WidgetDefinition;
}

const MOST_SHARE_CHARTS = 2;

/** The best widget for each idea, with few charts of shares. */
export function chooseWidgets(ideas: Idea[], registry: Registry): Choice[] {
  const choices: Choice[] = [];
  let shareCharts = 0;
  for (const idea of ideas) {
    const { field, groupings, dates, exact } = idea;
    const shape = {
      ...shapeOf({ ...field, dateRange: dates ?? field.dateRange }, groupings),
      exact,
    };
    const showsShares = (widget: WidgetDefinition): boolean =>
      widget.suits({ ...shape, additive: false }) === 0;
    const mayShare = shareCharts < MOST_SHARE_CHARTS;
    const widget = registry.suggest(shape).find((one) => mayShare || !showsShares(one));
    if (!widget) continue;
    if (showsShares(widget)) shareCharts++;
    choices.push({ ...idea, shape, widget });
  }
  return choices;
}
